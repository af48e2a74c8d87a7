// What the library's suites share.
#ifndef TESTS_LIBRARY_SUPPORT_H
#define TESTS_LIBRARY_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <whittle/whittle.h>

#include <cmocka.h>

// Arto Inkala's puzzle of 2012.
#define HARD "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
#define HARD_SOLUTION                                                                              \
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

#define TEST(name) static void name(__attribute__((unused)) void **state)

static inline WhittleModel *load(const char *text) {
    return whittle_load(text, strlen(text), "test.puz", NULL);
}

static inline WhittleExpr *with(WhittleModel *model, WhittleExpr *left, WhittleOp op,
                                int64_t right) {
    return whittle_op(model, left, op, whittle_constant(model, right));
}

static inline bool stop_at_once(void *context) {
    (void)context;
    return true;
}

// Each of these frees what it checks.

static inline void expect_found(WhittleResult *result, WhittleStatus status, uint64_t count,
                                bool exact) {
    assert_string_equal(whittle_result_message(result), "");
    assert_int_equal(whittle_result_error(result), WHITTLE_OK);
    assert_string_equal(whittle_status_name(whittle_result_status(result)),
                        whittle_status_name(status));
    assert_int_equal(whittle_result_count(result), count);
    assert_int_equal(whittle_result_count_is_exact(result), exact);
    whittle_result_free(result);
}

static inline void expect_failed(WhittleResult *result, WhittleError error, const char *message) {
    assert_string_equal(whittle_result_message(result), message);
    assert_int_equal(whittle_result_error(result), error);
    assert_int_equal(whittle_result_status(result), WHITTLE_UNKNOWN);
    assert_false(whittle_result_count_is_exact(result));
    whittle_result_free(result);
}

// The model has the error, and passes it on.
static inline void expect_refused(WhittleModel *model, WhittleError error, const char *message) {
    assert_string_equal(whittle_model_message(model), message);
    assert_int_equal(whittle_model_error(model), error);
    assert_null(whittle_variable(model, 1, 0));
    assert_int_equal(whittle_require(model, NULL), error);
    expect_failed(whittle_solve(model, NULL), error, message);
    expect_failed(whittle_count(model, NULL), error, message);
    whittle_model_free(model);
}

#endif
