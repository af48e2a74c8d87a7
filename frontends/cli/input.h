// Feeding the pipeline: each file in turn, through a reader, less the puzzles of other shards.
#ifndef FRONTENDS_CLI_INPUT_H
#define FRONTENDS_CLI_INPUT_H

#include "frontends/cli/options.h"
#include "frontends/cli/pipeline.h"

// False if it stopped before the end of the input.
bool feed_pipeline(Pipeline *pipeline, const Options *options);

#endif
