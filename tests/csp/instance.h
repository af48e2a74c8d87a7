// A small random problem, kept as plain data so that it can be both posted and brute-forced.
#ifndef TESTS_CSP_INSTANCE_H
#define TESTS_CSP_INSTANCE_H

#include "csp/model.h"
#include "tests/support/test.h"

enum { MOST_UNKNOWNS = 16, MOST_VALUES = 8, MOST_RULES = 32, MOST_VIEWS = 7, MOST_ITEMS = 24 };

// A variable is made with min..max, which decides how the kernel stores it, and is then narrowed.
typedef struct {
    int min, max;
    int values[MOST_VALUES]; // ascending
    int count;
    Role role;
    bool by_member; // narrowed by csp_member(), not by csp_require()
} Unknown;

typedef struct RuleKind RuleKind;

// One constraint. Each kind uses the fields that it needs.
typedef struct {
    const RuleKind *kind;
    View views[MOST_VIEWS];
    int count;
    int weights[MOST_VIEWS]; // coefficients or demands
    int lengths[MOST_VIEWS];
    Literal literals[MOST_VIEWS];
    Op op;
    int64_t total;
    bool guarded; // by literals[0]
    int item_count;
    int numbers[MOST_ITEMS][MOST_VIEWS];    // tuples, moves, ranges or the sums of cases
    uint64_t masks[MOST_ITEMS][MOST_VIEWS]; // cases or value sets
    uint64_t salt;                          // picks a relation's pairs or an automaton's finals
} Rule;

typedef struct {
    Random random;
    Unknown unknowns[MOST_UNKNOWNS];
    int count;
    int witness[MOST_UNKNOWNS]; // most rules are drawn to admit it, or few instances would be
                                // solvable
    Rule rules[MOST_RULES];
    int rule_count;
    bool narrow_last; // the rules are posted while the domains are still whole
} Instance;

struct RuleKind {
    const char *name;
    // False if the instance has no variables that suit it.
    bool (*draw)(Instance *instance, Rule *rule);
    void (*post)(const Instance *instance, const Rule *rule, Csp *csp);
    // The meaning that model.h promises, written without the kernel.
    bool (*holds)(const Instance *instance, const Rule *rule, const int *values);
};

static inline int between(Instance *instance, int low, int high) {
    return random_between(&instance->random, low, high);
}

static inline bool one_in(Instance *instance, int odds) {
    return random_below(&instance->random, odds) == 0;
}

// One of the variable's own values.
static inline int some_value(Instance *instance, Var var) {
    const Unknown *unknown = &instance->unknowns[var];
    return unknown->values[between(instance, 0, unknown->count - 1)];
}

static inline int64_t value_of(const int *values, View view) {
    return (int64_t)values[view.var] + view.offset;
}

// Variables whose values lie close together. If `aligned`, all are small and have one base.
void draw_unknowns(Instance *instance, int count, bool aligned);

// The cells of a Latin square, with its rows and columns as rules, and boxes if `boxed`.
void draw_square(Instance *instance, int side, bool boxed);

// Adds a random rule of this kind, if one suits the variables.
void draw_rule(Instance *instance, const RuleKind *kind);

// Adds a rule over these variables, for the caller to complete.
Rule *add_rule(Instance *instance, const RuleKind *kind, const Var *vars, int count);

// Unknown i is variable i. NULL if csp_new() fails.
Csp *build_model(const Instance *instance);

void print_instance(const Instance *instance);

#endif
