// Integers beyond the kernel's range: whatever is claimed must be true of all the integers.
#include <string.h>

#include "tests/flatzinc/support.h"

#define X "var int: x :: output_var; "
#define SATISFY_IT "solve satisfy;"

static void constraints_bound_an_unbounded_variable(void **state) {
    (void)state;
    expect_solutions(X "var 1..2: b; constraint int_lin_eq([1, -600000000], [x, b], 0);"
                       "solve :: int_search([b], input_order, indomain_min) satisfy;",
                     "x=600000000|x=1200000000|complete");
    expect_solutions(X "constraint int_times(-3, 5, x);" SATISFY_IT, "x=-15|complete");
    expect_solutions(X "constraint int_times(x, x, 2);" SATISFY_IT, "complete");
    expect_solutions(X "constraint int_times(7, x, 21);" SATISFY_IT, "x=3|complete");
    expect_solutions(X "constraint int_div(x, -1, 4);" SATISFY_IT, "x=-4|complete");
    expect_solutions(X "constraint int_mod(17, 5, x);" SATISFY_IT, "x=2|complete");
    expect_solutions(X "constraint int_pow(-2, 29, x);" SATISFY_IT, "x=-536870912|complete");
    expect_solutions(X "constraint int_pow(x, 3, -27);" SATISFY_IT, "x=-3|complete");
    expect_solutions(X "constraint int_abs(x, 0);" SATISFY_IT, "x=0|complete");
    expect_solutions(X "constraint int_max(3, 8, x);" SATISFY_IT, "x=8|complete");
    expect_solutions(X "constraint array_int_element(x, [4, 7], 7);" SATISFY_IT, "x=2|complete");
    expect_solutions(X "constraint whittle_table([x], [-9]);" SATISFY_IT, "x=-9|complete");
}

static void a_long_chain_is_bounded_in_either_order(void **state) {
    (void)state;
    enum { LINKS = 200 };
    for (int backwards = 0; backwards < 2; backwards++) {
        Buffer text = {0};
        buffer_print(&text, "array [1..%d] of var int: v; var int: x :: output_var = v[%d];", LINKS,
                     LINKS);
        buffer_print(&text, "constraint int_eq(v[1], 0);");
        for (int link = 1; link < LINKS; link++) {
            int i = backwards ? LINKS - link : link;
            buffer_print(&text, "constraint int_plus(v[%d], 2, v[%d]);", i, i + 1);
        }
        buffer_print(&text, SATISFY_IT);
        expect_solutions(text.text, "x=398|complete");
        buffer_free(&text);
    }
}

static void solutions_beyond_the_range_are_not_denied(void **state) {
    (void)state;
    expect_solutions(X "constraint int_le(2000000000, x);" SATISFY_IT, "x=2000000000|incomplete");
    expect_solutions("var {1, 5000000000}: x :: output_var;" SATISFY_IT, "x=1|incomplete");
    expect_solutions(X "var {-50000, 50000}: y; constraint int_times(y, y, x);" SATISFY_IT,
                     "incomplete");
    expect_solutions(X "constraint int_pow(2, 40, x);" SATISFY_IT, "incomplete");
    expect_solutions(X "var int: y; constraint int_abs(x, y); constraint int_le(2000000000, y);"
                       "constraint int_ne(y, 2000000000);" SATISFY_IT,
                     "incomplete");
}

static void bounds_alone_can_prove_that_there_is_none(void **state) {
    (void)state;
    expect_solutions(X "constraint int_le(5000000000, x); constraint int_le(x, 7);" SATISFY_IT,
                     "complete");
    expect_solutions(X "var 1..0: empty;" SATISFY_IT, "complete");
}

static void expect_optimum(const char *text, const char *last, FznResult result) {
    Solved solved = solve_text(text, NULL, 1000);
    assert_int_equal(solved.result, result);
    assert_true(solved.solutions.length >= strlen(last));
    assert_string_equal(solved.solutions.text + solved.solutions.length - strlen(last), last);
    buffer_free(&solved.solutions);
}

static void an_optimum_is_claimed_only_if_no_better_could_lie_beyond(void **state) {
    (void)state;
    expect_optimum(X "var 0..infinity: s; constraint int_lin_le([1, -1], [s, x], -5);"
                     "constraint int_ne(s, 0); solve minimize x;",
                   "x=6\n", FZN_COMPLETE);
    expect_optimum(X "constraint int_le(0, x); solve maximize x;", "x=2000000000\n",
                   FZN_INCOMPLETE);
    expect_optimum("var 0..9: x :: output_var; var int: far;"
                   "constraint int_lin_le([1000000000, -1], [x, far], 0); solve maximize x;",
                   "x=2\n", FZN_INCOMPLETE);
}

static void sums_take_constants_of_64_bits(void **state) {
    (void)state;
    expect_solutions(
        "var 0..3: a :: output_var; var 0..3: b :: output_var;"
        "constraint int_lin_le([-1000000000, -999999999], [a, b], -5999999000);" SATISFY_IT,
        "a=3 b=3|complete");
    expect_solutions(
        "var 1..1: a :: output_var; constraint int_lt(a, 9223372036854775806);" SATISFY_IT,
        "a=1|complete");
}

static void what_cannot_be_held_is_refused(void **state) {
    (void)state;
    expect_fault("var 3000000000..3000000001: far;" SATISFY_IT,
                 "1:29: 'far' can take no value within -2000000000..2000000000, which is as far as "
                 "whittle works");
    expect_fault("var 1..2: a;\nconstraint int_max(a, -5000000000, a);" SATISFY_IT,
                 "2:12: a number here is too large: outside sums, whittle works within "
                 "-2000000000..2000000000");
    expect_fault(X "var int: y;\nconstraint int_lin_ne([4000000000, 3], [x, y], 0);" SATISFY_IT,
                 "2:12: this sum could pass 2^61: give its variables tighter bounds");
    expect_fault("constraint int_lin_eq([4000000000], [4000000000], 0);",
                 "1:12: the constants of this sum pass 64 bits");
    expect_fault("int: n = 9223372036854775808;", "1:10: this number does not fit in 64 bits");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constraints_bound_an_unbounded_variable),
        cmocka_unit_test(a_long_chain_is_bounded_in_either_order),
        cmocka_unit_test(solutions_beyond_the_range_are_not_denied),
        cmocka_unit_test(bounds_alone_can_prove_that_there_is_none),
        cmocka_unit_test(an_optimum_is_claimed_only_if_no_better_could_lie_beyond),
        cmocka_unit_test(sums_take_constants_of_64_bits),
        cmocka_unit_test(what_cannot_be_held_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
