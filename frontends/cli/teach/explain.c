// The verb `explain`: not built yet.
#include "frontends/cli/verbs.h"

void explain_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle) {
    (void)puzzle;
    worker_report_failure(worker, job, &(Diagnostic){0});
}
