#include "tests/csp/trial.h"

#include <stdlib.h>

#include "tests/csp/rules.h"

enum { MOST_SOLUTIONS = 1 << 16 };

void expect(const Trial *trial, bool condition, const char *claim) {
    if (condition)
        return;
    print_instance(&trial->instance);
    fail_msg("seed %llu, strategy %s: expected that %s", (unsigned long long)trial->seed,
             strategy_name(trial->strategy), claim);
}

// Whether the rule can still hold, now that the variables up to `last` have values. A rule is asked
// once all of its own have; but part of a distinct is a distinct, which makes squares affordable.
static bool allows(const Instance *instance, const Rule *rule, const int *values, Var last) {
    Var needed = rule->guarded ? literal_var(rule->literals[0]) : 0;
    for (int i = 0; i < rule->count; i++)
        needed = rule->views[i].var > needed ? rule->views[i].var : needed;
    if (needed <= last)
        return needed < last || rule->kind->holds(instance, rule, values);
    for (int i = 0; rule->kind == &distinct_rule && i < rule->count; i++)
        for (int j = 0; rule->views[i].var == last && j < rule->count; j++)
            if (rule->views[j].var < last &&
                value_of(values, rule->views[i]) == value_of(values, rule->views[j]))
                return false;
    return true;
}

static void enumerate(Trial *trial, Solution *partial, Var var) {
    const Instance *instance = &trial->instance;
    if (var == instance->count) {
        assert_true(trial->solution_count < MOST_SOLUTIONS);
        trial->solutions[trial->solution_count++] = *partial;
        return;
    }
    for (int i = 0; i < instance->unknowns[var].count; i++) {
        partial->values[var] = instance->unknowns[var].values[i];
        int rule = 0;
        while (rule < instance->rule_count &&
               allows(instance, &instance->rules[rule], partial->values, var))
            rule++;
        if (rule == instance->rule_count)
            enumerate(trial, partial, var + 1);
    }
}

typedef struct {
    uint64_t key; // the position of each answer's value in its domain, as a digit
    int solution;
} Answer;

static int compare_answers(const void *left, const void *right) {
    uint64_t a = ((const Answer *)left)->key;
    uint64_t b = ((const Answer *)right)->key;
    return (a > b) - (a < b);
}

static uint64_t answer_key(const Instance *instance, const Solution *solution) {
    uint64_t key = 0;
    for (Var var = 0; var < instance->count; var++) {
        const Unknown *unknown = &instance->unknowns[var];
        key *= MOST_VALUES;
        for (int i = 0; unknown->role == ROLE_ANSWER && i < unknown->count; i++)
            key += unknown->values[i] < solution->values[var];
    }
    return key;
}

static void number_answers(Trial *trial) {
    static Answer answers[MOST_SOLUTIONS];
    for (int i = 0; i < trial->solution_count; i++)
        answers[i] = (Answer){answer_key(&trial->instance, &trial->solutions[i]), i};
    qsort(answers, (size_t)trial->solution_count, sizeof *answers, compare_answers);
    trial->answer_count = 0;
    for (int i = 0; i < trial->solution_count; i++) {
        trial->answer_count += i == 0 || answers[i].key != answers[i - 1].key;
        trial->answer_of[answers[i].solution] = trial->answer_count - 1;
    }
}

// A variable is a function of the other answers if leaving it out merges no two of them.
static void try_deriving(Trial *trial, Unknown *unknown) {
    int answers = trial->answer_count;
    if (unknown->role != ROLE_ANSWER)
        return;
    unknown->role = ROLE_DERIVED;
    number_answers(trial);
    if (trial->answer_count == answers)
        return;
    unknown->role = ROLE_ANSWER;
    number_answers(trial);
}

void brute_force(Trial *trial) {
    static Solution solutions[MOST_SOLUTIONS];
    static int answer_of[MOST_SOLUTIONS];
    Instance *instance = &trial->instance;
    trial->solutions = solutions;
    trial->answer_of = answer_of;
    enumerate(trial, &(Solution){{0}}, 0);
    number_answers(trial);
    if (one_in(instance, 2))
        try_deriving(trial, &instance->unknowns[between(instance, 0, instance->count - 1)]);
}

static int compare_solutions(const void *left, const void *right) {
    const int *a = ((const Solution *)left)->values;
    const int *b = ((const Solution *)right)->values;
    for (Var var = 0; var < MOST_UNKNOWNS; var++)
        if (a[var] != b[var])
            return a[var] < b[var] ? -1 : 1;
    return 0;
}

int find_solution(const Trial *trial, const Csp *csp) {
    Solution wanted = {{0}};
    for (Var var = 0; var < trial->instance.count; var++) {
        if (csp_min(csp, var) != csp_max(csp, var))
            return -1;
        wanted.values[var] = csp_min(csp, var);
    }
    const Solution *found = bsearch(&wanted, trial->solutions, (size_t)trial->solution_count,
                                    sizeof wanted, compare_solutions);
    return found ? (int)(found - trial->solutions) : -1;
}
