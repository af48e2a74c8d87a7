// The verb `grade`: not built yet.
#include "frontends/cli/verbs.h"

void grade_puzzle(Worker *worker, const Job *job, const Puzzle *puzzle) {
    (void)puzzle;
    worker_report_failure(worker, job, &(Diagnostic){0});
}
