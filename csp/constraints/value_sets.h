#ifndef CSP_CONSTRAINTS_VALUE_SETS_H
#define CSP_CONSTRAINTS_VALUE_SETS_H

#include "csp/constraints/filter.h"

// The ways to fill a cage: each a set of as many values as the cage has cells.
typedef struct {
    const uint64_t *sets;
    const uint8_t *totals; // each set's sum, less `low`; NULL if they were not chosen by their sums
    int count;
    int64_t low;
} Combinations;

// Lists the sets of `size` members of `values` whose bit numbers add up to something in low..high,
// a range of at most 64; totals count from `low`. False if there are too many to be worth a list.
bool list_combinations(Csp *csp, uint64_t values, int size, int64_t low, int64_t high,
                       Combinations *combinations);

// Keeps the values that appear when the masks take different values that form a combination.
// `totals` is NULL, or the mask of the sum, and is narrowed too. *required becomes the values, of
// those not yet fixed, that every such assignment uses.
bool narrow_by_combinations(const Combinations *combinations, uint64_t *masks, int count,
                            uint64_t *totals, uint64_t *required);

// The variables are small, with one base. `total` is NO_VAR, or has the mask that `totals` index.
Filter *post_combinations(Csp *csp, const Var *vars, int count, Var total,
                          const Combinations *combinations);

// How many of the constraint's variables take the values, or 0 if it is of another kind.
int combinations_size(const Constraint *constraint);

#endif
