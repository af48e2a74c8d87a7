// From a job to a puzzle, and on to the verb.
#ifndef FRONTENDS_CLI_ANSWER_H
#define FRONTENDS_CLI_ANSWER_H

#include "frontends/cli/options.h"
#include "frontends/cli/pipeline.h"

// Answers every puzzle of the input. *whole tells whether each one got a result.
Outcomes answer_all(const Options *options, Output *output, bool *whole);

#endif
