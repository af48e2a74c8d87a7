// --help.
#ifndef FRONTENDS_CLI_HELP_H
#define FRONTENDS_CLI_HELP_H

#include "frontends/cli/options.h"

// With VERB_NONE, an overview of the program.
void print_help(Buffer *out, Verb verb);

#endif
