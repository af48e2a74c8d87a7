#ifndef CSP_PRESOLVE_SUMS_H
#define CSP_PRESOLVE_SUMS_H

#include "csp/presolve/differences.h"

// Posts "the sum compares with the total" (OP_LE or OP_EQ) in a stronger form than a plain linear
// constraint. False if there is none, and then nothing is posted.
bool post_strong_sum(Differences *differences, const Term *terms, int count, Op op, int64_t total);

// The sums that follow from the houses and the cages, as a list that lasts as long as the model.
typedef struct ImpliedSum ImpliedSum;
ImpliedSum *find_implied_sums(Csp *csp);

// Posts those with at most this many open variables, and takes them off the list. False if none.
bool post_implied_sums(Differences *differences, ImpliedSum **sums, int most_open);

#endif
