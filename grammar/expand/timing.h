// What is worked out about tasks' times once the whole file has been read.
#ifndef GRAMMAR_EXPAND_TIMING_H
#define GRAMMAR_EXPAND_TIMING_H

#include "grammar/expand/expander.h"

typedef struct {
    int *task_of; // of each unknown, or -1
    bool *has_deadline;
} Timing;

// The task whose start the expression is, or -1.
static inline int task_in(const Timing *timing, const Expr *expr) {
    return expr->op == EXPR_UNKNOWN ? timing->task_of[expr->value] : -1;
}

// Sets the puzzle's endless_task, and fails if the objective could improve for ever.
void find_deadlines(Expander *x, Timing *timing);

#endif
