// Running a search to its end, and what came of it.
#ifndef TESTS_CSP_RUN_H
#define TESTS_CSP_RUN_H

#include "csp/search.h"

typedef struct {
    Strategy strategy;
    bool pausing;
    int hard_after; // the solution after which search is made to seem hard, or 0
    bool warm;      // see feign_warm_up()
} Plan;

typedef struct {
    SearchResult end;
    int solutions, pauses;
    uint64_t digest;              // of the set of solutions, in any order
    int best, highest_bound;      // of an objective that is minimised
    uint64_t nogoods_before_hard; // see Plan
    int least_sums;               // that presolve has posted
    SearchStats stats;
} Run;

// It frees the model.
Run run(Csp *csp, Plan plan);

#endif
