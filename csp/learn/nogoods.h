// The store of learnt clauses, propagated by two watched literals.
#ifndef CSP_LEARN_NOGOODS_H
#define CSP_LEARN_NOGOODS_H

#include "csp/kernel.h"

// The glue of a clause that is part of the problem, and so is never dropped.
#define PERMANENT 0

// Gives the model a store, and its atoms.
bool nogoods_start(Csp *csp);
void nogoods_free(Nogoods *nogoods);

// Adds a clause whose first literal is open and whose others are false, the latest of them second,
// and makes the first true. Its glue is the number of levels that its literals came from.
bool nogoods_learn(Csp *csp, const Literal *literals, int count, int glue);

// Adds any clause, at the root. False on a conflict.
bool nogoods_require(Csp *csp, const Literal *literals, int count, int glue);

// Clauses that wait for the root, or for the store to be made.
typedef struct {
    VECTOR(Literal) literals;
    VECTOR(int) ends;
} Clauses;

void add_clause(Csp *csp, Clauses *clauses, const Literal *literals, int count);
void clauses_free(Clauses *clauses);

// False on a conflict.
bool nogoods_propagate(Csp *csp);

void nogood_explain(Csp *csp, int clause);

// When it is full, reduce it: at the root, with propagation done.
bool nogoods_full(const Nogoods *nogoods);
void nogoods_reduce(Csp *csp);

#endif
