// What the build writes from the tables of verbs and options, beside --help.
#ifndef FRONTENDS_CLI_MANUAL_MANUAL_H
#define FRONTENDS_CLI_MANUAL_MANUAL_H

#include "frontends/cli/help.h"

// whittle(1), in roff.
void write_page(Buffer *out);

// The part of the bash completion that holds the tables. completion.sh has the rest.
void write_completion_tables(Buffer *out);

#endif
