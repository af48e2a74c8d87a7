#ifndef CSP_CONSTRAINTS_LINEAR_H
#define CSP_CONSTRAINTS_LINEAR_H

#include "csp/kernel.h"

typedef struct {
    Constraint base;
    Term *terms; // each variable once, and no coefficient 0
    int term_count;
    Op op; // never OP_GE
    int64_t total;
    bool guarded;
    Literal guard;
} Linear;

extern const Kind linear_kind;

// Of one of Csp.sums. NULL unless it is an equation.
static inline const Linear *as_equation(const Constraint *sum) {
    const Linear *linear = (const Linear *)sum;
    return linear->op == OP_EQ ? linear : NULL;
}

#endif
