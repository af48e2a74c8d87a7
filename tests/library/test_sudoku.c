// Classic grids.
#include "tests/library/support.h"

#define BLANKS "........................................................................"
#define EMPTY "........." BLANKS
#define CLASHING "77......." BLANKS

// HARD_SOLUTION without four cells whose digits can be swapped.
static void two_ways(char grid[82]) {
    memcpy(grid, HARD_SOLUTION, 82);
    for (int top = 0; top < 72; top++)
        for (int across = 1; across < 3 - top % 3; across++)
            for (int low = top + 9; low < 81; low += 9)
                if (grid[top] == grid[low + across] && grid[top + across] == grid[low]) {
                    grid[top] = grid[top + across] = grid[low] = grid[low + across] = '0';
                    return;
                }
    fail();
}

TEST(solving) {
    WhittleResult *result = whittle_sudoku_solve(HARD, NULL);
    assert_string_equal(whittle_result_puzzle(result), HARD);
    assert_string_equal(whittle_result_solution(result), HARD_SOLUTION);
    assert_int_equal(whittle_result_level(result), WHITTLE_NO_LEVEL);
    expect_found(result, WHITTLE_UNIQUE, 1, true);
    result = whittle_sudoku_solve(CLASHING, NULL);
    assert_null(whittle_result_solution(result));
    expect_found(result, WHITTLE_NONE, 0, true);
    expect_found(whittle_sudoku_solve(EMPTY, NULL), WHITTLE_MULTIPLE, 2, false);
}

TEST(counting_and_limits) {
    char grid[82];
    two_ways(grid);
    WhittleResult *result = whittle_sudoku_count(grid, NULL);
    assert_null(whittle_result_solution(result));
    assert_null(strchr(whittle_result_puzzle(result), '0'));
    expect_found(result, WHITTLE_MULTIPLE, 2, true);

    WhittleOptions *options = whittle_options_new();
    whittle_set_solution_limit(options, 1000);
    expect_found(whittle_sudoku_count(EMPTY, options), WHITTLE_MULTIPLE, 1000, false);
    whittle_set_solution_limit(options, 1);
    expect_found(whittle_sudoku_solve(HARD, options), WHITTLE_SOLVED, 1, false);
    whittle_set_solution_limit(options, 0);
    whittle_set_time_limit(options, 0.01);
    result = whittle_sudoku_count(EMPTY, options);
    assert_int_not_equal(whittle_result_status(result), WHITTLE_NONE);
    assert_false(whittle_result_count_is_exact(result));
    whittle_result_free(result);
    whittle_options_free(options);
}

static bool keep_three(void *context, WhittleResult *result) {
    char(*kept)[82] = context;
    memcpy(kept[whittle_result_count(result) - 1], whittle_result_solution(result), 82);
    return whittle_result_count(result) < 3;
}

TEST(listing) {
    char kept[3][82];
    WhittleOptions *options = whittle_options_new();
    whittle_set_on_solution(options, keep_three, kept);
    expect_found(whittle_sudoku_count(EMPTY, options), WHITTLE_MULTIPLE, 3, false);
    for (int i = 0; i < 3; i++) {
        assert_string_not_equal(kept[i], kept[(i + 1) % 3]);
        expect_found(whittle_sudoku_count(kept[i], NULL), WHITTLE_UNIQUE, 1, true);
    }
    WhittleResult *result = whittle_sudoku_solve(EMPTY, options);
    assert_string_equal(whittle_result_solution(result), kept[0]);
    whittle_result_free(result);
    whittle_options_free(options);
}

TEST(faulty_grids) {
    expect_failed(whittle_sudoku_solve(NULL, NULL), WHITTLE_ERROR_MISUSE,
                  "whittle_sudoku_solve: grid is NULL");
    expect_failed(whittle_sudoku_count("123", NULL), WHITTLE_ERROR_INPUT,
                  "whittle_sudoku_count: a grid has 81 cells, not 3");
    expect_failed(whittle_sudoku_solve(HARD HARD, NULL), WHITTLE_ERROR_INPUT,
                  "whittle_sudoku_solve: a grid has 81 cells, not 162");
    expect_failed(whittle_sudoku_solve("12x......" BLANKS, NULL), WHITTLE_ERROR_INPUT,
                  "whittle_sudoku_solve: character 3 of the grid is neither a digit nor '.'");
}

TEST(grading) {
    char grid[82] = HARD_SOLUTION;
    WhittleResult *result = whittle_sudoku_grade(grid, NULL);
    assert_int_equal(whittle_result_level(result), WHITTLE_EASY);
    assert_true(whittle_result_rating(result) == 0);
    assert_null(whittle_result_technique(result));
    expect_found(result, WHITTLE_UNIQUE, 1, true);

    grid[0] = '.';
    result = whittle_sudoku_grade(grid, NULL);
    assert_true(whittle_result_rating(result) == 1.0);
    assert_true(whittle_result_rating_is_exact(result));
    assert_non_null(whittle_result_technique(result));
    assert_string_equal(whittle_result_solution(result), HARD_SOLUTION);
    expect_found(result, WHITTLE_UNIQUE, 1, true);

    result = whittle_sudoku_grade(HARD, NULL);
    assert_int_equal(whittle_result_level(result), WHITTLE_DIABOLICAL);
    assert_true(whittle_result_rating(result) >= 9.5);
    assert_false(whittle_result_rating_is_exact(result));
    expect_found(result, WHITTLE_UNIQUE, 1, true);
}

static void expect_no_grade(WhittleResult *result) {
    assert_int_equal(whittle_result_error(result), WHITTLE_OK);
    assert_int_equal(whittle_result_level(result), WHITTLE_NO_LEVEL);
    whittle_result_free(result);
}

TEST(no_grade_without_one_solution_or_the_time) {
    expect_no_grade(whittle_sudoku_grade(EMPTY, NULL));
    expect_no_grade(whittle_sudoku_grade(CLASHING, NULL));
    WhittleOptions *options = whittle_options_new();
    whittle_set_should_stop(options, stop_at_once, NULL);
    expect_no_grade(whittle_sudoku_grade(HARD, options));
    WhittleResult *result = whittle_sudoku_generate(WHITTLE_HARD, WHITTLE_MIRROR, options);
    assert_null(whittle_result_puzzle(result));
    expect_found(result, WHITTLE_UNKNOWN, 0, false);
    whittle_options_free(options);
}

static void expect_symmetry(const char *grid, WhittleSymmetry symmetry) {
    for (int cell = 0; cell < 81; cell++) {
        int images[] = {cell, 80 - cell, cell / 9 * 9 + 8 - cell % 9, cell % 9 * 9 + cell / 9};
        assert_int_equal(grid[cell] == '.', grid[images[symmetry]] == '.');
    }
}

TEST(generating) {
    WhittleOptions *options = whittle_options_new();
    for (int i = 0; i < 4; i++) {
        WhittleLevel level = (WhittleLevel)(WHITTLE_EASY + i);
        WhittleSymmetry symmetry = (WhittleSymmetry)i;
        whittle_set_seed(options, 7);
        WhittleResult *made = whittle_sudoku_generate(level, symmetry, options);
        WhittleResult *again = whittle_sudoku_generate(level, symmetry, options);
        whittle_set_seed(options, 8);
        WhittleResult *other = whittle_sudoku_generate(level, symmetry, options);
        WhittleResult *graded = whittle_sudoku_grade(whittle_result_puzzle(made), NULL);
        assert_string_equal(whittle_result_puzzle(made), whittle_result_puzzle(again));
        assert_string_not_equal(whittle_result_puzzle(made), whittle_result_puzzle(other));
        assert_string_equal(whittle_result_solution(made), whittle_result_solution(graded));
        assert_int_equal(whittle_result_level(graded), level);
        expect_symmetry(whittle_result_puzzle(made), symmetry);
        WhittleResult *results[] = {made, again, other, graded};
        for (int j = 0; j < 4; j++)
            expect_found(results[j], WHITTLE_UNIQUE, 1, true);
    }
    whittle_options_free(options);
    expect_failed(whittle_sudoku_generate((WhittleLevel)5, WHITTLE_MIRROR, NULL),
                  WHITTLE_ERROR_MISUSE, "whittle_sudoku_generate: there is no level 5");
    expect_failed(whittle_sudoku_generate(WHITTLE_EASY, (WhittleSymmetry)-1, NULL),
                  WHITTLE_ERROR_MISUSE, "whittle_sudoku_generate: there is no symmetry -1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving),    cmocka_unit_test(counting_and_limits),
        cmocka_unit_test(listing),    cmocka_unit_test(faulty_grids),
        cmocka_unit_test(grading),    cmocka_unit_test(no_grade_without_one_solution_or_the_time),
        cmocka_unit_test(generating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
