#include "tests/grammar/faults.h"

#include <string.h>

static bool matches(const char *pattern, const Text *text) {
    size_t fixed = strlen(pattern) - 1;
    if (pattern[0] == '*')
        return text->length >= fixed &&
               strcmp(pattern + 1, text->chars + text->length - fixed) == 0;
    return strcmp(pattern, text->chars) == 0;
}

void expect_fault(Fault fault) {
    Diagnostic found = {0};
    Puzzle *puzzle = try_load(fault.text, &found);
    Csp *csp = puzzle ? puzzle_compile(puzzle, NULL, &found) : NULL;
    bool accepted = csp;
    csp_free(csp);
    puzzle_free(puzzle);
    Text report = {0};
    if (strcmp(found.file, "main.puz") != 0)
        write_text(&report, "%s:", found.file);
    write_text(&report, "%ld:%ld: %s", found.line, found.column, found.message);
    if (accepted || found.out_of_memory || found.stopped || !matches(fault.report, &report))
        fail_msg("%.300s\nexpected %s\n   found %s", fault.text, fault.report,
                 accepted ? "no fault" : report.chars);
}
