// The library keeps no pointer to what it is passed, and handles can be freed in any order.
#include "tests/library/support.h"

TEST(arrays_are_copied) {
    WhittleModel *m = whittle_model_new();
    WhittleExpr *items[] = {whittle_variable(m, 0, 9), whittle_variable(m, 0, 9)};
    int64_t numbers[] = {1, 2}, table[] = {0, 1, 1, 0, 2, 0, 9, 9, 0, 5};
    // The sum rules out the row (0, 5), and the tasks (1, 0) and (9, 9).
    WhittleExpr *conditions[] = {
        whittle_allowed(m, items, 2, table, 5),
        with(m, whittle_sum(m, items, numbers, 2), WHITTLE_NE, 10),
        whittle_no_overlap(m, items, numbers, 2),
    };
    whittle_require(m, whittle_all(m, conditions, 3));
    memset(items, 0, sizeof items);
    memset(numbers, 0, sizeof numbers);
    memset(table, 0, sizeof table);
    memset(conditions, 0, sizeof conditions);
    expect_found(whittle_count(m, NULL), WHITTLE_MULTIPLE, 2, true); // (0, 1) and (2, 0)
    whittle_model_free(m);
}

TEST(text_is_copied) {
    char text[] = "task dig 3", name[] = "plan.puz", grid[] = HARD;
    WhittleModel *m = whittle_load(text, strlen(text), name, NULL);
    WhittleResult *solved = whittle_sudoku_solve(grid, NULL);
    memset(text, '?', strlen(text));
    memset(name, '?', strlen(name));
    memset(grid, '?', strlen(grid));
    assert_string_equal(whittle_name(m, 0), "start(dig)");
    assert_string_equal(whittle_result_puzzle(solved), HARD);
    expect_failed(whittle_count(m, NULL), WHITTLE_ERROR_INPUT,
                  "plan.puz:1:1: task 'dig' has no deadline, so there is no end to the schedules; "
                  "give it one, such as 'makespan <= 100'\n  task dig 3\n  ^");
    whittle_result_free(solved);
    whittle_model_free(m);
}

TEST(a_result_outlives_its_options_and_its_model) {
    WhittleOptions *options = whittle_options_new();
    WhittleModel *m = load("var x in 1..9; maximize x");
    WhittleResult *best = whittle_solve(m, options);
    whittle_options_free(options);
    whittle_variable(m, 2, 1);
    WhittleResult *failed = whittle_solve(m, NULL);
    whittle_model_free(m);
    assert_int_equal(whittle_result_status(best), WHITTLE_OPTIMAL);
    assert_int_equal(whittle_result_objective(best), 9);
    whittle_result_free(best);
    expect_failed(failed, WHITTLE_ERROR_MISUSE, "whittle_variable: the range 2..1 is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arrays_are_copied),
        cmocka_unit_test(text_is_copied),
        cmocka_unit_test(a_result_outlives_its_options_and_its_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
