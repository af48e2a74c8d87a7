// Expressions over a puzzle's unknowns: what is left when loops, rules and names are expanded.
// Every one has a value for any values of the unknowns. A condition's is 1 or 0.
#ifndef GRAMMAR_EXPR_H
#define GRAMMAR_EXPR_H

#include "grammar/puzzle.h"

#define MAX_STATES 65536 // of an automaton

typedef enum {
    EXPR_CONSTANT, // value
    EXPR_UNKNOWN,  // value is its number
    EXPR_SUM,      // value, plus each argument times its weight
    EXPR_PRODUCT,
    EXPR_DIVIDE, // 0 when dividing by 0: see `defined`
    EXPR_MODULO,
    EXPR_ABS,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_ELEMENT, // args[args[0]], with an index outside the list moved to its nearer end
    // Conditions.
    EXPR_EQ,
    EXPR_NE,
    EXPR_LT,
    EXPR_LE,
    EXPR_IN, // `value` intervals, which ascend and do not touch
    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_DISTINCT,
    EXPR_ALLOWED, // `value` tuples
    // Conditions that can only be demanded, not negated or counted.
    EXPR_AUTOMATON,
    EXPR_NO_OVERLAP, // the arguments are starts
    EXPR_CUMULATIVE, // and value is the capacity
} ExprOp;

typedef struct {
    int64_t min, max;
} Interval;

typedef struct {
    int duration, demand;
} Load;

struct Expr {
    ExprOp op;
    int id;    // from 0, within its puzzle
    int count; // of arguments
    int size;  // of its tree, with shared parts counted each time
    short depth;
    bool demand_only; // it is, or is an `and` of, such a condition
    int64_t value;
    Interval range; // all of its values lie here
    const Expr *const *args;
    union {
        const int64_t *weights;
        const Interval *intervals;
        const int *tuples;
        const Automaton *automaton;
        const Load *loads;
    };
    // For a number: the condition that nothing in it divides by 0 or indexes outside a list, or
    // NULL if nothing can. The nearest comparison takes it over.
    const Expr *defined;
};

// Where expressions are made. After a fault they are all a harmless constant.
typedef struct {
    Puzzle *puzzle;
    const char *fault;
    bool out_of_memory;
} Builder;

// Zeroed memory that lasts as long as the puzzle. NULL, with the fault noted, if there is none.
void *builder_alloc(Builder *builder, int64_t count, size_t size);

const Expr *expr_constant(Builder *builder, int64_t value);
const Expr *expr_unknown(Builder *builder, int unknown);

// Completes an expression from its op, arguments, value and data, which it does not copy. Folds
// constants, and checks for overflow.
const Expr *expr_make(Builder *builder, Expr parts);

// These copy the arguments.
const Expr *expr_apply(Builder *builder, ExprOp op, const Expr *const *args, int count);
const Expr *expr_pair(Builder *builder, ExprOp op, const Expr *left, const Expr *right);
const Expr *expr_sum(Builder *builder, const Expr *const *args, const int64_t *weights, int count,
                     int64_t constant);
const Expr *expr_within(Builder *builder, const Expr *expr, int64_t min, int64_t max);

static inline bool is_condition(const Expr *expr) {
    return expr->op >= EXPR_EQ;
}

// The plain meaning, given a value for each unknown.
int64_t expr_value(const Expr *expr, const int *values);

// The range of a number, from the ranges of its arguments. False if it could overflow.
bool expr_range(const Expr *expr, const Interval *args, Interval *range);

#endif
