#ifndef CSP_CONSTRAINTS_VALUE_SETS_H
#define CSP_CONSTRAINTS_VALUE_SETS_H

#include "csp/constraints/combinations.h"
#include "csp/constraints/filter.h"

// The variables are small, with one base. `total` is NO_VAR, or has the mask that `totals` index.
Filter *post_combinations(Csp *csp, const Var *vars, int count, Var total,
                          const Combinations *combinations);

// How many of the constraint's variables take the values, or 0 if it is of another kind.
int combinations_size(const Constraint *constraint);

#endif
