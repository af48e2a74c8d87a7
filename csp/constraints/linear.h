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

// NULL unless it is a sum that always equals its total.
static inline const Linear *as_equation(const Constraint *constraint) {
    const Linear *linear = (const Linear *)constraint;
    return constraint->kind == &linear_kind && linear->op == OP_EQ && !linear->guarded ? linear
                                                                                       : NULL;
}

#endif
