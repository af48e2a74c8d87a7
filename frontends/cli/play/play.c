// The verb `play`: not built yet.
#include "frontends/cli/verbs.h"

int run_play(const Options *options) {
    (void)options;
    return 2;
}
