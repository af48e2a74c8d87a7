// Which variables are known to differ: those that share a `distinct`.
#ifndef CSP_PRESOLVE_DIFFERENCES_H
#define CSP_PRESOLVE_DIFFERENCES_H

#include "csp/constraints/filter.h"

typedef struct {
    Csp *csp;
    int var_count; // later variables differ from nothing
    int *first;    // the groups of variable v are from groups[first[v]]
    const Constraint **groups;
    // Scratch.
    uint64_t *members; // of each constraint; all zero between calls
    uint64_t *seen;
    Var *touched;
    int touched_count;
} Differences;

// False if memory runs out.
bool find_differences(Csp *csp, Differences *differences);

bool known_to_differ(const Differences *differences, Var a, Var b);

// differs[i] becomes the mask of those of the variables, at most 64, that vars[i] differs from.
void differences_among(Differences *differences, const Var *vars, int count, uint64_t *differs);

// Tells the filter which other variables differ from two or more of its first `count`.
void find_outsiders(Differences *differences, Filter *filter, int count);

#endif
