// Loading .puz text, and finding its variables.
#include <sys/stat.h>
#include <unistd.h>

#include "tests/library/support.h"

static int64_t value_of(WhittleModel *model, WhittleResult *result, const char *name) {
    return whittle_value(result, whittle_find(model, name));
}

TEST(names_are_listed_and_found) {
    WhittleModel *model = load("kakuro {\n \\ 3\\\n \\1 .\n \\2 .\n}\n"
                               "rule hidden { var helper in 1..1 }\nhidden\n"
                               "enum colour = red, green\nvar Paint in colour\nPaint = green\n"
                               "var m[1..2, 1..2] in 0..99\n"
                               "for i in 1..2, j in 1..2 { m[i, j] = 10 * i + j }\n"
                               "task dig 3\ntask pour 1 after dig\nminimize makespan\n");
    static const struct {
        const char *name;
        int value;
    } expected[] = {{"r2c2", 1},     {"r3c2", 2},       {"Paint", 2},
                    {"m[1, 1]", 11}, {"m[1, 2]", 12},   {"m[2, 1]", 21},
                    {"m[2, 2]", 22}, {"start(dig)", 0}, {"start(pour)", 3}};
    enum { COUNT = sizeof expected / sizeof *expected };
    WhittleResult *result = whittle_solve(model, NULL);
    for (size_t i = 0; i < COUNT; i++) {
        assert_string_equal(whittle_name(model, i), expected[i].name);
        assert_int_equal(value_of(model, result, expected[i].name), expected[i].value);
    }
    assert_null(whittle_name(model, COUNT));
    assert_int_equal(value_of(model, result, " M[2,1] "), 21);
    assert_int_equal(whittle_result_objective(result), 4);
    whittle_result_free(result);
    assert_null(whittle_find(model, "r1c1\033"));
    expect_refused(model, WHITTLE_ERROR_MISUSE, "whittle_find: there is no variable 'r1c1 '");
}

TEST(a_loaded_model_can_be_added_to) {
    WhittleModel *m = load("latin 4");
    expect_found(whittle_count(m, NULL), WHITTLE_MULTIPLE, 576, true);
    whittle_require(m, whittle_op(m, whittle_find(m, "r1c1"), WHITTLE_LT, whittle_find(m, "r1c2")));
    expect_found(whittle_count(m, NULL), WHITTLE_MULTIPLE, 288, true);
    whittle_variable(m, 1, 3);
    expect_found(whittle_count(m, NULL), WHITTLE_MULTIPLE, 864, true);
    whittle_model_free(m);

    m = load("sudoku 9");
    for (size_t cell = 0; cell < 81; cell++)
        if (HARD[cell] != '.')
            whittle_require(
                m, with(m, whittle_find(m, whittle_name(m, cell)), WHITTLE_EQ, HARD[cell] - '0'));
    WhittleResult *result = whittle_solve(m, NULL);
    for (size_t cell = 0; cell < 81; cell++)
        assert_int_equal(value_of(m, result, whittle_name(m, cell)), HARD_SOLUTION[cell] - '0');
    expect_found(result, WHITTLE_UNIQUE, 1, true);
    whittle_model_free(m);
}

TEST(a_horizon_never_hides_a_solution) {
    WhittleModel *m = load("task a 3");
    expect_failed(whittle_count(m, NULL), WHITTLE_ERROR_INPUT,
                  "test.puz:1:1: task 'a' has no deadline, so there is no end to the schedules; "
                  "give it one, such as 'makespan <= 100'\n  task a 3\n  ^");
    whittle_require(m, with(m, whittle_find(m, "start(a)"), WHITTLE_GE, 500));
    expect_refused(m, WHITTLE_ERROR_INPUT,
                   "whittle_require: task 'a' has no deadline; give it one in the text, such as "
                   "'makespan <= 100'");
    m = load("task a 3; makespan <= 1000");
    whittle_require(m, with(m, whittle_find(m, "start(a)"), WHITTLE_GE, 500));
    expect_found(whittle_count(m, NULL), WHITTLE_MULTIPLE, 498, true);
    whittle_model_free(m);
}

TEST(text_is_read_however_it_was_saved) {
    static const char utf16[] = "\xff\xfel\0a\0t\0i\0n\0 \0003\0\r\0\n\0ignored";
    WhittleModel *model = whittle_load(utf16, 20, NULL, NULL);
    expect_found(whittle_count(model, NULL), WHITTLE_MULTIPLE, 12, true);
    whittle_model_free(model);
    model = load("\xef\xbb\xbf---\r\nlatin 3\r\nr1c1 = 1\r\n---\r\n# the end");
    expect_found(whittle_count(model, NULL), WHITTLE_MULTIPLE, 4, true);
    whittle_model_free(model);
}

TEST(faults_name_their_place) {
    expect_refused(load("latin 3\nr1c1 = 1 / 0"), WHITTLE_ERROR_INPUT,
                   "test.puz:2:8: this divides by zero\n  r1c1 = 1 / 0\n         ^");
    expect_refused(load("latin 3\n---\nlatin 2"), WHITTLE_ERROR_INPUT,
                   "test.puz:3:1: a second puzzle starts here, and a model holds one\n"
                   "  latin 2\n  ^");
    expect_refused(whittle_load("", 0, NULL, NULL), WHITTLE_ERROR_INPUT,
                   "<text>: no puzzle: the input is empty");
}

TEST(loading_can_be_stopped) {
    const char *text = "var x in 0..9\nfor i in 1..1000000 { x != i + 9 }";
    WhittleOptions *options = whittle_options_new();
    whittle_set_should_stop(options, stop_at_once, NULL);
    WhittleModel *model = whittle_load(text, strlen(text), NULL, options);
    assert_int_equal(whittle_model_error(model), WHITTLE_ERROR_STOPPED);
    whittle_model_free(model);
    whittle_options_free(options);
}

static WhittleModel *include(const char *file, const char *beside, bool allow) {
    char text[200];
    snprintf(text, sizeof text, "include \"%s\"", file);
    WhittleOptions *options = whittle_options_new();
    if (allow)
        whittle_set_allow_include(options, true);
    WhittleModel *model = whittle_load(text, strlen(text), beside, options);
    whittle_options_free(options);
    return model;
}

static void expect_unread(WhittleModel *model, const char *cause) {
    assert_int_equal(whittle_model_error(model), WHITTLE_ERROR_INPUT);
    assert_non_null(strstr(whittle_model_message(model), cause));
    whittle_model_free(model);
}

TEST(include_reads_files_only_if_allowed) {
    const char *beside = "examples/main.puz";
    expect_unread(include("logic/queens.puz", beside, false), "'include' cannot read files here");
    expect_unread(load("include \"examples/logic/queens.puz\""), "cannot read files here");
    WhittleModel *model = include("logic/queens.puz", beside, true);
    expect_found(whittle_count(model, NULL), WHITTLE_MULTIPLE, 92, true);
    whittle_model_free(model);
    expect_unread(include("lost.puz", beside, true), "'examples/lost.puz': No such file");
    expect_unread(include("logic", beside, true), "Is a directory");
}

TEST(include_does_not_wait_for_a_pipe) {
    char folder[] = "/tmp/whittle-XXXXXX";
    char path[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/pipe", folder);
    assert_int_equal(mkfifo(path, 0600), 0);
    WhittleModel *model = include(path, NULL, true);
    unlink(path);
    rmdir(folder);
    expect_unread(model, "not supported");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_listed_and_found),
        cmocka_unit_test(a_loaded_model_can_be_added_to),
        cmocka_unit_test(a_horizon_never_hides_a_solution),
        cmocka_unit_test(text_is_read_however_it_was_saved),
        cmocka_unit_test(faults_name_their_place),
        cmocka_unit_test(loading_can_be_stopped),
        cmocka_unit_test(include_reads_files_only_if_allowed),
        cmocka_unit_test(include_does_not_wait_for_a_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
