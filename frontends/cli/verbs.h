// The verbs that take puzzles. Each reports once for every job.
#ifndef FRONTENDS_CLI_VERBS_H
#define FRONTENDS_CLI_VERBS_H

#include "frontends/cli/worker.h"

void solve_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle);
void count_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle);
void check_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle);

// `puzzle` is NULL for a grid.
void convert_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle);

// The number of solutions at which `solve` or `count` stops, without an objective; 0 for none.
uint64_t solution_limit(const Options *options);

// Whether bare 9x9 grids go straight to the vector path, without becoming puzzles.
bool takes_classic_runs(const Options *options);

// Solves or counts such a run.
void answer_classic_run(Worker *worker);

#endif
