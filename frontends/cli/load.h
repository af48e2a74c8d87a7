// From a job to a puzzle.
#ifndef FRONTENDS_CLI_LOAD_H
#define FRONTENDS_CLI_LOAD_H

#include "frontends/cli/worker.h"

// Starts the job's clock. NULL, with the job reported, if it has no puzzle to give.
Puzzle *load_job(Worker *worker, const Job *job);

// The read_file of LoadOptions, whose context is a Worker.
char *read_included_file(void *context, const char *path, size_t *length);

#endif
