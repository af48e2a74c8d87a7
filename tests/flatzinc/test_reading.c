// The forms that FlatZinc takes, and the place and words of each fault.
#include <string.h>

#include "tests/flatzinc/support.h"

static void declarations(void **state) {
    (void)state;
    expect_solutions("solve satisfy;", "|complete");
    expect_solutions(
        "int: n = 0x1F; var int: x :: output_var = n; var int: y :: output_var = -0o17;"
        "var bool: b :: output_var = true; solve satisfy;",
        "x=31 y=-15 b=true|complete");
    expect_solutions("var 1..9: x; var {9, 4, 4, 20}: y :: output_var = x;"
                     "array [1..2] of var 0..5: both = [y, 3,]; solve satisfy;",
                     "y=4|complete");
    expect_solutions("var 1..3: x = 4; solve satisfy;", "complete");
    expect_solutions("var {}: x; solve satisfy;", "complete");
    expect_solutions("predicate p(array [int, int] of var int: a, set of int: s, var 1..2: v);"
                     "float: rate = 1.5e-3; array [1..1] of set of float: f = [0.5..1.0];"
                     "var 1..1: x :: output_var :: mzn_path(\"a\\\"; b\") :: nested([f(1.0), {}]);"
                     "constraint int_eq(x, 1) :: \"its name\"; solve minimize 3;",
                     "x=1|complete");
}

static void outputs(void **state) {
    (void)state;
    expect_solutions("var 7..7: x; array [1..4] of var int: m :: output_array([0..1, -1..0]) = "
                     "[x, -9223372036854775806, 0, x]; solve satisfy;",
                     "m=array2d(0..1,-1..0,[7,-9223372036854775806,0,7])|complete");
    expect_solutions("array [1..0] of var bool: none :: output_array([1..0]) = []; solve satisfy;",
                     "none=array1d(1..0,[])|complete");
    expect_solutions("array [1..3] of var set of int: s :: output_array([1..3]) = "
                     "[{}, 2..4, {1, 3, 4, 8}]; solve satisfy;",
                     "s=array1d(1..3,[1..0,2..4,{1,3,4,8}])|complete");
}

// MiniZinc allows none of these as a name, but another writer of FlatZinc may.
static void a_variable_may_share_its_name_with_an_annotation(void **state) {
    (void)state;
    expect_solutions("var 1..2: indomain_max :: output_var;"
                     "solve :: int_search([indomain_max], input_order, indomain_max) satisfy;",
                     "indomain_max=2|indomain_max=1|complete");
}

#define X "var 1..3: x;\n"

static const char *const faults[][2] = {
    {"", "1:1: expected a declaration, 'constraint' or 'solve', but the file ends here"},
    {X "solve satisfy\n\n", "2:14: expected ';', but the file ends here"},
    {X "solve satisfy; var 1..2: y;", "2:16: expected the end of the file, but found 'var'"},
    {"var 1..3 x;", "1:10: expected ':', but found 'x'"},
    {"var x;", "1:5: expected a type, but found 'x'"},
    {X "constraint int_eq(x, );", "2:12: 'int_eq' takes 2 arguments, not 1"},
    {X "constraint int_eq(, x);", "2:19: expected a value, but found ','"},
    {X "constraint int_eq(x, 1) \xe2\x88\xa7",
     "2:25: expected '::' or ';', but found '\xe2\x88\xa7'"},
    {X "solve :: f(\"open) satisfy;", "2:12: this string is not closed on its line"},
    {"var \"éééééééééééééééééééé\"", "1:5: expected a type, but found '\"ééééééééééééééééééé'"},
    {X X, "2:11: 'x' is declared twice"},
    {X "constraint int_eq(x, y);", "2:22: 'y' is not declared"},
    {X "solve minimize cost;", "2:16: 'cost' is not declared"},
    {X "constraint bool_not(x, true);",
     "2:21: expected a Boolean, but this is an integer variable"},
    {X "constraint int_lin_eq([x], [x], 1);",
     "2:24: expected a fixed integer, but this is an integer variable"},
    {"array [1..1] of int: a = [1];\nconstraint array_bool_xor(a);",
     "2:27: expected a Boolean as item 1 of this, but it is a number"},
    {X "constraint int_lin_eq([1, 2], [x], 1);",
     "2:31: this array has 1 item, but its partner has 2"},
    {X "constraint circuit([x]);", "2:12: whittle has no constraint 'circuit': compile the model "
                                   "with 'minizinc --solver whittle'"},
    {X "constraint int_abs_reif(x, x, true);",
     "2:12: whittle has no constraint 'int_abs_reif': "
     "compile the model with 'minizinc --solver whittle'"},
    {"var 0.0..1.0: f;",
     "1:15: 'f' is a float variable, and whittle has only integers and Booleans"},
    {"var float: f;", "1:12: 'f' is a float variable, and whittle has only integers and Booleans"},
    {"var float: f :: output_var = 1.0;",
     "1:12: 'f' is a float, and whittle has only integers and Booleans"},
    {X "constraint int2float(x, 1.0);",
     "2:12: whittle has no constraint 'int2float': it has only integers and Booleans"},
    {"var set of 1..3: s;", "1:18: 's' is a set variable: compile the model with 'minizinc "
                            "--solver whittle', which turns sets into Booleans"},
    {"int: n;", "1:6: 'n' is a parameter, so it needs a value"},
    {"array [0..1] of int: a = [1, 2];", "1:8: an array's indices must be 1..n"},
    {"array [1..3] of int: a = [1, 2];", "1:26: 'a' is declared with a length of 3, not 2"},
    {"array [1..9999999] of var int: a;",
     "1:32: an array of more than 1000000 variables must list them"},
    {"array [1..1] of int: a = [1]; int: n = a[2];", "1:42: this index is outside 1..1"},
    {"array [1..1] of var int: a :: output_array([1..2]) = [1];",
     "1:44: these index sets do not fit an array of 1"},
    {"var 1..2: x :: output_array([1..1]);",
     "1:16: output_array belongs on an array, with a list of its index sets"},
    {X "constraint whittle_table([x, x], [1, 2, 3]);", "2:34: this does not divide into rows of 2"},
    {X "constraint whittle_disjunctive([x], [-1]);", "2:38: this must be in 0..2000000000"},
    {X "constraint whittle_regular([x], 1, 2, [1], 1, {1});",
     "2:39: this needs an item for each state and symbol"},
    {X "constraint whittle_regular([x], 1, 1, [2], 1, {1});", "2:40: this must be in 0..1"},
};

static void faults_are_placed_and_named(void **state) {
    (void)state;
    for (int i = 0; i < LENGTH(faults); i++)
        expect_fault(faults[i][0], faults[i][1]);
}

static void deep_nesting_is_refused(void **state) {
    (void)state;
    static char text[100000] = "solve :: f(";
    memset(text + strlen(text), '[', sizeof text - 20);
    Solved solved = solve_text(text, NULL, 1);
    assert_string_equal(solved.diagnostic.message, "this is nested too deeply");
    buffer_free(&solved.solutions);
}

static void however_it_was_saved(void **state) {
    (void)state;
    expect_solutions("\xef\xbb\xbf% caf\xe9\rvar\xc2\xa0"
                     "1..1: x :: output_var;\r\nsolve satisfy;\x1a",
                     "x=1|complete");
    const char *text = "solve satisfy;";
    char wide[64] = "\xff\xfe";
    for (size_t i = 0; text[i]; i++)
        wide[2 + 2 * i] = text[i];
    Diagnostic fault;
    FznProgram *program = fzn_read("wide.fzn", wide, 2 + 2 * strlen(text), &fault);
    assert_non_null(program);
    fzn_free(program);
    assert_null(fzn_read("binary", "solve\0satisfy;", 14, &fault));
    assert_string_equal(fault.message, "this is not text: it has a NUL byte");
}

// Each slip is either a program that runs, or a fault with a place.
static void slips_are_survived(void **state) {
    (void)state;
    static const char *const pieces[] = {"",  "x", "a", "all", "odd", "0",    "-1", "2000000000",
                                         "[", "]", ",", "{}",  "1.5", "true", "[]", "9000000000"};
    int length = (int)strlen(sample_program);
    int ran = 0;
    Seeds seeds = seeds_to_try(3000);
    for (long seed = seeds.first; seed <= seeds.last; seed++) {
        Random random = {(uint64_t)seed};
        int at = random_below(&random, length);
        int cut = random_below(&random, 2) ? (int)strcspn(sample_program + at, ",;])") : 1;
        Buffer text = {0};
        buffer_print(&text, "%.*s%s%s", at, sample_program,
                     pieces[random_below(&random, LENGTH(pieces))], sample_program + at + cut);
        Solved solved = solve_text(text.text, NULL, 3);
        if (solved.result == FZN_FAILED && solved.diagnostic.line == 0)
            fail_msg("%s:\n%s", solved.diagnostic.message, text.text);
        ran += solved.count > 0;
        buffer_free(&solved.solutions);
        buffer_free(&text);
    }
    assert_true(ran > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(declarations),
        cmocka_unit_test(outputs),
        cmocka_unit_test(a_variable_may_share_its_name_with_an_annotation),
        cmocka_unit_test(faults_are_placed_and_named),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(however_it_was_saved),
        cmocka_unit_test(slips_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
