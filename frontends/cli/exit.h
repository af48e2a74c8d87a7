// The program's exit statuses.
#ifndef FRONTENDS_CLI_EXIT_H
#define FRONTENDS_CLI_EXIT_H

#include <errno.h>

#include "frontends/cli/output.h"
#include "frontends/cli/stop.h"

// The last two are what a shell reports of a program that SIGINT or SIGPIPE killed.
enum {
    EXIT_ANSWERED = 0,
    EXIT_NO_SOLUTION = 1,
    EXIT_ERROR = 2,
    EXIT_LIMIT = 3,
    EXIT_INTERRUPTED = 130,
    EXIT_CLOSED_PIPE = 141,
};

// Ctrl-C and a failed output override the verb's own status.
static inline int status_after_closing(const Output *output, int status) {
    if (was_interrupted())
        return EXIT_INTERRUPTED;
    if (output->error)
        return output->error == EPIPE ? EXIT_CLOSED_PIPE : EXIT_ERROR;
    return status;
}

#endif
