// Each allocation of loading and compiling fails in turn. The linker sends them through here.
#include <stdlib.h>

#include "tests/grammar/support.h"

static long allowed = -1; // allocations until one fails; negative for no limit

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names
#define WRAP(name, parameters, arguments)                                                          \
    void *__real_##name parameters;                                                                \
    void *__wrap_##name parameters {                                                               \
        return allowed-- == 0 ? NULL : __real_##name arguments;                                    \
    }

WRAP(malloc, (size_t size), (size))
WRAP(calloc, (size_t count, size_t size), (count, size))
WRAP(realloc, (void *memory, size_t size), (memory, size))
WRAP(arena_alloc, (Arena * arena, size_t count, size_t size), (arena, count, size))
WRAP(arena_copy, (Arena * arena, const void *items, size_t count, size_t size),
     (arena, items, count, size))
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

static const char *const texts[] = {
    "title \"T\"; sudoku 4\ngivens {\n1...\n....\n....\n....\n}\n"
    "cages {\na=6 a a .\nbb..\n....\n....\n}\nthermo r4c1..r4c3",
    "sudoku 2 regions {\naa\nbb\n}\nwhite_dot r1c1 r1c2; all_dots_given",
    "sudoku 4 at r1c1 r3c3; renban r1c1 r1c2 r2c1; x_sum 5 row(1); skyscraper 2 col(1)",
    "kakuro {\n\\ 4\\ 3\\\n\\3 . .\n\\4 . 1\n}",
    "grid 1x3 in [1, 3, 4]; cells[r1c1] = 3; for a, b in pairs(cells) { a + b > 2 }",
    "include \"rules/rising.puz\"; enum e = x, y, z; var q[1..2, 1..2] in e; rising q[1]",
    "var a, b, c in -70..70; a / b + abs(c) = [[1, a], [b, c]][a, b] or not distinct(a, b * c, 3)\n"
    "not allowed([a, b], [[1, 2]]) and c in [1, 5..9]; a in [b, c]; maximize max(a, b) + 1",
    "var a, b, c in 1..4; allowed([a, b + 1, c], [[1, 2, 3]]); a * b < c * c; a % b + c * a = c\n"
    "automaton([a, a], 0, [[0, 1, 0]], [0]); no_overlap([a, b], [1, c])\n"
    "cumulative([a, b], [1, 2], [1, 1], 2)",
    "resource crew 2; task dig 2 uses crew 2; task pour 1 uses crew after dig\n"
    "start(pour) >= 5; minimize makespan",
};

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
    for (int i = 0; i < LENGTH(texts); i++)
        fail_in_turn(runs_out, texts[i], 1);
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
