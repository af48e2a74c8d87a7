// The verb `render`: not built yet.
#include "frontends/cli/verbs.h"

int run_render(const Options *options) {
    (void)options;
    return 2;
}
