// Fails each allocation in turn: alone, and with all that follow it. The caller, who checks only at
// the end, must get the right answer or WHITTLE_ERROR_MEMORY. The sanitizers watch for leaks.
#include <limits.h>

#include "tests/library/support.h"
#include "tests/support/failing_memory.h"

// It returns its last result, and whether that holds the right answer.
typedef WhittleResult *Errand(const WhittleOptions *options, bool *right);

static bool runs_out(Errand *errand, long failing) {
    allowed = failing;
    WhittleOptions *options = whittle_options_new();
    whittle_set_allow_include(options, true);
    bool right = false;
    WhittleResult *result = errand(options, &right);
    WhittleError error = whittle_result_error(result);
    if (error ? error != WHITTLE_ERROR_MEMORY : !right)
        fail_msg("allocation %ld: '%s'", failing, whittle_result_message(result));
    assert_string_equal(whittle_result_message(result), error ? "out of memory" : "");
    assert_int_not_equal(whittle_result_status(result), WHITTLE_NONE);
    whittle_result_free(result);
    whittle_options_free(options);
    return error;
}

static void fail_each_allocation(Errand *errand) {
    assert_false(runs_out(errand, LONG_MAX));
    long total = LONG_MAX - allowed;
    long noticed = 0;
    for (long failing = 0; failing < total; failing++) {
        keeps_failing = false;
        noticed += runs_out(errand, failing);
        keeps_failing = true;
        noticed += runs_out(errand, failing);
    }
    allowed = -1;
    assert_true(noticed > total);
}

static WhittleResult *build(const WhittleOptions *options, bool *right) {
    WhittleModel *m = whittle_model_new();
    WhittleExpr *x[20];
    for (int i = 0; i < 20; i++) {
        x[i] = whittle_variable(m, 0, 9);
        whittle_require(m, with(m, x[i], WHITTLE_GE, 1));
    }
    const int64_t amounts[] = {2, 1, 3, 1};
    WhittleExpr *ways[] = {whittle_allowed(m, x, 2, amounts, 2), whittle_variable(m, 0, 0)};
    WhittleExpr *all[] = {
        whittle_any(m, ways, 2),
        whittle_distinct(m, x, 4),
        whittle_no_overlap(m, x, amounts, 3),
        whittle_cumulative(m, x, amounts, amounts, 4, 4),
        whittle_not(m, with(m, whittle_abs(m, whittle_min(m, x, 3)), WHITTLE_GT, 5)),
    };
    whittle_require(m, whittle_all(m, all, 5));
    WhittleExpr *parts[] = {whittle_max(m, x, 3), whittle_element(m, x, 4, x[1])};
    whittle_minimize(m, whittle_sum(m, parts, NULL, 2));
    WhittleResult *result = whittle_solve(m, options);
    *right = whittle_result_status(result) == WHITTLE_OPTIMAL &&
             whittle_result_objective(result) == 5 && whittle_value(result, x[0]) == 2;
    whittle_model_free(m);
    return result;
}

static WhittleResult *load_and_count(const WhittleOptions *options, bool *right) {
    const char *text = "include \"tests/library/included.puz\"\ntask a 2; makespan <= 3";
    WhittleModel *m = whittle_load(text, strlen(text), NULL, options);
    whittle_require(m, with(m, whittle_find(m, whittle_name(m, 4)), WHITTLE_EQ, 1));
    WhittleResult *result = whittle_count(m, options);
    *right = whittle_result_count(result) == 8 && whittle_result_count_is_exact(result);
    whittle_model_free(m);
    return result;
}

static WhittleResult *solve_grid(const WhittleOptions *options, bool *right) {
    WhittleResult *result = whittle_sudoku_solve(HARD, options);
    *right = whittle_result_status(result) == WHITTLE_UNIQUE;
    return result;
}

static WhittleResult *generate_and_grade(const WhittleOptions *options, bool *right) {
    WhittleResult *made = whittle_sudoku_generate(WHITTLE_DIABOLICAL, WHITTLE_ROTATION, options);
    if (whittle_result_error(made))
        return made;
    WhittleResult *result = whittle_sudoku_grade(whittle_result_puzzle(made), options);
    *right = whittle_result_level(result) == WHITTLE_DIABOLICAL;
    whittle_result_free(made);
    return result;
}

TEST(building) {
    fail_each_allocation(build);
}

TEST(loading) {
    fail_each_allocation(load_and_count);
}

TEST(grids) {
    fail_each_allocation(solve_grid);
    fail_each_allocation(generate_and_grade);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(building),
        cmocka_unit_test(loading),
        cmocka_unit_test(grids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
