// The program's exit statuses.
#ifndef FRONTENDS_CLI_EXIT_H
#define FRONTENDS_CLI_EXIT_H

#include <errno.h>

#include "frontends/cli/output.h"

// The last two are what a shell reports of a program that SIGINT or SIGPIPE killed.
enum {
    EXIT_ANSWERED = 0,
    EXIT_NO_SOLUTION = 1,
    EXIT_ERROR = 2,
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130,
    EXIT_CLOSED_PIPE = 141,
};

// A failed output overrides the verb's own status. Ctrl-C overrides both, in main().
static inline int status_after_closing(const Output *output, int status) {
    if (output->error)
        return output->error == EPIPE ? EXIT_CLOSED_PIPE : EXIT_ERROR;
    return status;
}

#endif
