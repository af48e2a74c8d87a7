#ifndef CSP_PRESOLVE_SUMS_H
#define CSP_PRESOLVE_SUMS_H

#include "csp/presolve/differences.h"

// Posts "the sum compares with the total" (OP_LE or OP_EQ) in a stronger form than a plain linear
// constraint. False if there is none, and then nothing is posted.
bool post_strong_sum(Differences *differences, const Term *terms, int count, Op op, int64_t total);

// The rule of 45.
void add_implied_sums(Differences *differences);

#endif
