// The verb `generate`: not built yet.
#include "frontends/cli/verbs.h"

int run_generate(const Options *options) {
    (void)options;
    return 2;
}
