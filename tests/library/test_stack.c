// Calls fit the stacks that docs/library.md names. One that does not ends the suite with a signal.
#include <pthread.h>

#include "tests/library/support.h"

// AddressSanitizer pads every frame. gcc announces it by a macro, and clang by a feature.
#ifndef __has_feature
#define __has_feature(name) 0 // NOLINT(bugprone-reserved-identifier): clang's name
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { PADDING = 8 };
#else
enum { PADDING = 1 };
#endif

enum { USUAL_STACK = 128 << 10, DEEP_STACK = 4 << 20, DEPTH = 1990 };

static void expect_on_stack(size_t bytes, void *(*call)(void *), void *input,
                            WhittleStatus status) {
    pthread_attr_t attributes;
    pthread_t thread;
    void *result;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, PADDING * bytes), 0);
    pthread_attr_setguardsize(&attributes, DEEP_STACK); // so that no large frame steps over it
    assert_int_equal(pthread_create(&thread, &attributes, call, input), 0);
    pthread_join(thread, &result);
    pthread_attr_destroy(&attributes);
    assert_string_equal(whittle_result_message(result), "");
    assert_int_equal(whittle_result_status(result), status);
    whittle_result_free(result);
}

static void *grade(void *grid) {
    return whittle_sudoku_grade(grid, NULL);
}

static void *generate(void *options) {
    return whittle_sudoku_generate(WHITTLE_DIABOLICAL, WHITTLE_ROTATION, options);
}

static void *solve(void *model) {
    WhittleResult *result = whittle_solve(model, NULL);
    whittle_model_free(model);
    return result;
}

static void *load_and_solve(void *text) {
    return solve(load(text));
}

TEST(grids) {
    expect_on_stack(USUAL_STACK, grade, HARD, WHITTLE_UNIQUE);
    expect_on_stack(USUAL_STACK, generate, NULL, WHITTLE_UNIQUE);
}

TEST(ordinary_models) {
    expect_on_stack(USUAL_STACK, load_and_solve,
                    "sudoku 9; cage 12 r1c1..r1c3; thermo r2c1..r5c4; sandwich 10 row(9)\n"
                    "little_killer 30 r1c1..r9c9; little_killer 55 r1c9..r9c1",
                    WHITTLE_MULTIPLE);
    expect_on_stack(USUAL_STACK, load_and_solve,
                    "var x[1..8] in 0..64; for a, b in neighbours(x) { a < b }\n"
                    "distinct(b - a for a, b in pairs(x)); minimize x[8]",
                    WHITTLE_OPTIMAL);
    expect_on_stack(USUAL_STACK, load_and_solve,
                    "resource crew 3; resource crane 1; task a 4 uses crew 2, crane\n"
                    "task b 3 uses crew 2; task c 2 uses crew, crane after b; minimize makespan",
                    WHITTLE_OPTIMAL);
}

// An implication is two deep, a `not` in an `or`.
TEST(the_deepest_expressions) {
    for (WhittleOp op = WHITTLE_ADD; op <= WHITTLE_OR; op++) {
        WhittleModel *m = whittle_model_new();
        WhittleExpr *x = whittle_variable(m, 0, 1), *deep = x;
        for (int depth = 0; depth < DEPTH; depth++)
            deep = whittle_op(m, deep, op, whittle_variable(m, 1, 1));
        whittle_require(m, with(m, x, WHITTLE_EQ, 1));
        whittle_require(m, with(m, deep, WHITTLE_GE, -DEPTH));
        expect_on_stack(DEEP_STACK, solve, m, WHITTLE_UNIQUE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids),
        cmocka_unit_test(ordinary_models),
        cmocka_unit_test(the_deepest_expressions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
