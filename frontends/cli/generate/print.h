// Printing a puzzle that was generated.
#ifndef FRONTENDS_CLI_GENERATE_PRINT_H
#define FRONTENDS_CLI_GENERATE_PRINT_H

#include "frontends/cli/options.h"
#include "frontends/generate/generate.h"

// Unless it `leads`, a separator goes first, where the format has one.
void print_generated(Buffer *out, const Options *options, const GenerateRequest *request,
                     const Generated *puzzle, bool leads);

#endif
