#include "frontends/generate/level.h"

const char *const LEVEL_NAMES[] = {"", "easy", "medium", "hard", "diabolical", NULL};
bool has_ceiling(const Setter *setter) {
    (void)setter;
    return false;
}
static int ungraded(Setter *setter) {
    if (setter->request->level != GENERATE_ANY_LEVEL)
        setter_fail(setter, GENERATE_REFUSED, "levels are not built yet");
    return 0;
}
int compare_level(Setter *setter, const Buffer *text, const int *solution) {
    (void)solution;
    (void)text;
    return ungraded(setter);
}
int compare_classic_level(Setter *setter, const uint8_t *givens, const uint8_t *solution) {
    (void)solution;
    (void)givens;
    return ungraded(setter);
}
