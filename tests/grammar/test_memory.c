// Each allocation of loading and compiling fails in turn. The linker sends them through here.
#include <stdlib.h>

#include "tests/grammar/samples.h"
#include "tests/grammar/support.h"
#include "tests/support/failing_memory.h"

static bool runs_out(const char *text) {
    Diagnostic fault = {0};
    Puzzle *puzzle = try_load(text, &fault);
    Csp *csp = puzzle ? puzzle_compile(puzzle, NULL, &fault) : NULL;
    if (!csp && !fault.out_of_memory)
        fail_msg("'%s' was blamed on the text:\n%s", fault.message, text);
    csp_free(csp);
    puzzle_free(puzzle);
    return fault.out_of_memory;
}

static bool library_runs_out(const char *text) {
    (void)text;
    Library *library = library_new();
    library_free(library);
    return !library;
}

static void fail_in_turn(bool (*attempt)(const char *), const char *text, long stride) {
    for (long failing = 0;; failing += stride) {
        allowed = failing;
        bool said = attempt(text);
        bool failed = allowed < 0;
        allowed = -1;
        if (said != failed)
            fail_msg("allocation %ld failed unnoticed in:\n%s", failing, text);
        if (!failed)
            return;
    }
}

static void loading_and_compiling_report_every_failure(void **state) {
    (void)state;
    for (int i = 0; i < LENGTH(samples); i++)
        fail_in_turn(runs_out, samples[i], 1);
}

// It makes thousands, nearly all of them in the parser, which is tried in full above.
static void the_library_reports_failures(void **state) {
    (void)state;
    fail_in_turn(library_runs_out, "the library", 11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_and_compiling_report_every_failure),
        cmocka_unit_test(the_library_reports_failures),
    };
    return cmocka_run_group_tests(tests, open_library, close_library);
}
