// The verb `watch`: not built yet.
#include "frontends/cli/verbs.h"

int run_watch(const Options *options) {
    (void)options;
    return 2;
}
