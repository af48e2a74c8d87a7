// Each allocation of reading, compiling and solving fails in turn.
#include <string.h>

#include "tests/flatzinc/support.h"
#include "tests/support/failing_memory.h"

// The number of solutions, or -1 if memory ran out.
static int count_solutions(void) {
    Diagnostic fault = {0};
    FznProgram *program = fzn_read("sample", sample_program, strlen(sample_program), &fault);
    FznSolver *solver =
        program ? fzn_solver_new(program, &(FznOptions){.several = true}, &fault) : NULL;
    FznResult result = FZN_FAILED;
    int count = 0;
    while (solver && (result = fzn_next(solver, &fault)) == FZN_SOLUTION)
        count++;
    fzn_solver_free(solver);
    fzn_free(program);
    if (result != FZN_COMPLETE && !fault.out_of_memory)
        fail_msg("'%s' was blamed on the text", fault.message);
    return result == FZN_COMPLETE ? count : -1;
}

static void running_out_is_never_an_answer(void **state) {
    (void)state;
    int expected = count_solutions();
    assert_true(expected > 0);
    long noticed = 0;
    for (long failing = 0;; failing++) {
        allowed = failing;
        int count = count_solutions();
        bool failed = allowed < 0;
        allowed = -1;
        if (count != expected && !(failed && count < 0))
            fail_msg("with allocation %ld failing, the count is %d", failing, count);
        noticed += count < 0;
        if (!failed)
            break;
    }
    assert_true(noticed > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(running_out_is_never_an_answer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
