// Stronger constraints, found from the structure of the model. None changes its solutions.
// Each step is put off until search shows that it is needed. All work at the root.
#ifndef CSP_PRESOLVE_PRESOLVE_H
#define CSP_PRESOLVE_PRESOLVE_H

#include "csp/learn/nogoods.h"

// Before the first propagation: replaces constraints by exact ones, using which variables differ.
void presolve(Csp *csp);

// Before the first guess: adds constraints that follow from the others.
void add_implied_constraints(Csp *csp);

// Before learning: adds variables that let nogoods say more in fewer literals, and lists the
// clauses that define them.
void add_intersections(Csp *csp, Clauses *clauses);

#endif
