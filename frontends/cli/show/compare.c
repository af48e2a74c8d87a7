// The verb `compare`: not built yet.
#include "frontends/cli/verbs.h"

int run_compare(const Options *options) {
    (void)options;
    return 2;
}
