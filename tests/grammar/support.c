#include "tests/grammar/support.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Library *library;

static const char *const files[][2] = {
    {"rules/rising.puz",
     "title \"Rules\"\ninclude \"step.puz\"\nrule rising(a, b) { a + step = b }"},
    {"rules/step.puz", "let step = 2"},
    {"tasks.puz", "task late 3"},
    {"faulty.puz", "let fine = 1\nlet wrong = fine / 0"},
    {"circle.puz", "include \"main.puz\""},
    {"spiral.puz", "include \"./spiral.puz\""},
};

void write_text(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text->length += (size_t)vsnprintf(text->chars + text->length, sizeof text->chars - text->length,
                                      format, arguments);
    va_end(arguments);
    assert_true(text->length < sizeof text->chars);
}

int open_library(void **state) {
    (void)state;
    library = library_new();
    return library ? 0 : -1;
}

int close_library(void **state) {
    (void)state;
    library_free(library);
    return 0;
}

const Library *test_library(void) {
    return library;
}

static char *read_file(void *context, const char *path, size_t *length) {
    (void)context;
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    for (int i = 0; i < LENGTH(files); i++)
        if (strcmp(files[i][0], path) == 0) {
            *length = strlen(files[i][1]);
            char *text = malloc(*length);
            errno = ENOMEM;
            return text ? memcpy(text, files[i][1], *length) : NULL;
        }
    errno = ENOENT;
    return NULL;
}

Puzzle *try_load(const char *text, Diagnostic *fault) {
    Source source = {"main.puz", text, strlen(text), 1};
    return puzzle_load(&source, &(LoadOptions){.library = library, .read_file = read_file}, fault);
}

Puzzle *must_load(const char *text) {
    Diagnostic fault;
    Puzzle *puzzle = try_load(text, &fault);
    if (!puzzle) {
        fail_msg("%ld:%ld: %s, in:\n%s", fault.line, fault.column, fault.message, text);
        abort(); // cmocka does not declare that it never comes back
    }
    return puzzle;
}

long each_solution(const Puzzle *puzzle, Strategy strategy, Visitor *visit, void *context,
                   Diagnostic *fault) {
    Csp *csp = puzzle_compile(puzzle, NULL, fault);
    if (!csp)
        return -1;
    Search *search = search_new(csp, &(SearchOptions){.strategy = strategy});
    int *values = calloc((size_t)puzzle->unknown_count + 1, sizeof *values);
    long count = 0;
    SearchResult result = SEARCH_NO_MEMORY;
    while (search && values && (result = search_next(search)) == SEARCH_SOLUTION) {
        for (int i = 0; i < puzzle->unknown_count; i++)
            values[i] = csp_min(csp, i);
        if (!puzzle_accepts(puzzle, values))
            break;
        if (visit)
            visit(context, values);
        count++;
    }
    free(values);
    search_free(search);
    csp_free(csp);
    *fault = (Diagnostic){.out_of_memory = result == SEARCH_NO_MEMORY};
    snprintf(fault->message, sizeof fault->message, "%s",
             result == SEARCH_SOLUTION ? "a solution breaks the rules" : "the search broke off");
    return result == SEARCH_EXHAUSTED ? count : -1;
}
