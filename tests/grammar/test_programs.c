// Random programs, solved by the kernel under every strategy and by trying every assignment.
#include <string.h>

#include "tests/grammar/random_program.h"

// Answers are numbered by the positions of their values, with the first unknown fastest.
typedef struct {
    const Program *program;
    bool is_answer[MOST_ASSIGNMENTS];
    long count;
    int64_t best;
    long strays; // solutions that break the program, or repeat an answer without an objective
} Outcome;

static bool holds(const Program *program, const int *values, int64_t *objective) {
    bool defined = true;
    for (int i = 0; i < program->condition_count; i++)
        if (!tree_value(program->conditions[i], values, &defined))
            return false;
    *objective = program->objective ? tree_value(program->objective, values, &defined) : 0;
    return defined;
}

static int answer_number(const Program *program, const int *values) {
    int number = 0;
    for (int i = program->answers - 1; i >= 0; i--) {
        const Domain *domain = &program->domains[i];
        int position = 0;
        while (position < domain->count - 1 && domain->values[position] != values[i])
            position++;
        number = number * domain->count + position;
    }
    return number;
}

static void note(void *context, const int *values) {
    Outcome *outcome = context;
    const Program *program = outcome->program;
    int64_t objective;
    if (!holds(program, values, &objective)) {
        outcome->strays++;
        return;
    }
    if (outcome->count == 0 || (objective < outcome->best) == (program->goal == GOAL_MINIMIZE))
        outcome->best = objective;
    bool *seen = &outcome->is_answer[answer_number(program, values)];
    outcome->strays += *seen && !program->objective;
    outcome->count += !*seen;
    *seen = true;
}

static void try_everything(Outcome *outcome, int *values, int unknown) {
    const Program *program = outcome->program;
    if (unknown == program->unknowns || unknown == MOST_UNKNOWNS) {
        note(outcome, values);
        return;
    }
    for (int i = 0; i < program->domains[unknown].count; i++) {
        values[unknown] = program->domains[unknown].values[i];
        try_everything(outcome, values, unknown + 1);
    }
}

static bool agree(const Outcome *found, const Outcome *truth) {
    if (found->strays || found->best != truth->best || !found->count != !truth->count)
        return false;
    return truth->program->objective ||
           memcmp(found->is_answer, truth->is_answer, sizeof truth->is_answer) == 0;
}

typedef enum { REFUSED, UNSOLVABLE, SOLVABLE, WRONG } Verdict;

// Nested products may pass the limit on values, and be refused for that.
static Verdict judge(const Program *program, const Puzzle *puzzle) {
    Outcome truth = {.program = program};
    try_everything(&truth, (int[MOST_UNKNOWNS]){0}, 0);
    for (Strategy strategy = 0; strategy < STRATEGY_COUNT; strategy++) {
        Outcome found = {.program = program};
        Diagnostic fault;
        long count = each_solution(puzzle, strategy, note, &found, &fault);
        if (count < 0 && strstr(fault.message, "too large"))
            return REFUSED;
        if (count >= 0 && agree(&found, &truth))
            continue;
        print_error("%s: %ld answers, %ld strays, best %ld; expected %ld answers, best %ld. %s\n",
                    strategy_name(strategy), found.count, found.strays, (long)found.best,
                    truth.count, (long)truth.best, count < 0 ? fault.message : "");
        return WRONG;
    }
    return truth.count ? SOLVABLE : UNSOLVABLE;
}

static void the_kernel_agrees_with_the_source(void **state) {
    (void)state;
    static Program program;
    long verdicts[WRONG + 1] = {0};
    Seeds seeds = seeds_to_try(1500);
    for (long seed = seeds.first; seed <= seeds.last && verdicts[WRONG] < 10; seed++) {
        make_program(&program, (uint64_t)seed);
        Diagnostic fault;
        Puzzle *puzzle = try_load(program.text.chars, &fault);
        Verdict verdict = puzzle                               ? judge(&program, puzzle)
                          : strstr(fault.message, "too large") ? REFUSED
                                                               : WRONG;
        if (verdict == WRONG)
            print_error("seed %ld: %s\n%s\n", seed, puzzle ? "" : fault.message,
                        program.text.chars);
        verdicts[verdict]++;
        puzzle_free(puzzle);
    }
    assert_int_equal(verdicts[WRONG], 0);
    assert_true(verdicts[REFUSED] * 100 <= verdicts[SOLVABLE]);
    assert_true(verdicts[UNSOLVABLE] <= verdicts[SOLVABLE] + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_kernel_agrees_with_the_source)};
    return cmocka_run_group_tests(tests, open_library, close_library);
}
