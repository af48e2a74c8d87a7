// The verb `rules`.
#ifndef FRONTENDS_CLI_RULES_H
#define FRONTENDS_CLI_RULES_H

#include "frontends/cli/options.h"

// Lists the rules that the operands name, or all of them. On a fault, says why and returns false.
bool list_rules(Buffer *out, const Options *options, Style style);

#endif
