// From the words on the command line to options.
#ifndef FRONTENDS_CLI_ARGUMENTS_H
#define FRONTENDS_CLI_ARGUMENTS_H

#include "frontends/cli/options.h"

// Reorders argv, which the options then point into. On bad usage, says why and returns false.
bool parse_arguments(Options *options, int argc, char **argv);

#endif
