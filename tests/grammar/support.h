// What the language's suites share: writing a program, loading it and listing its solutions.
#ifndef TESTS_GRAMMAR_SUPPORT_H
#define TESTS_GRAMMAR_SUPPORT_H

#include "csp/search.h"
#include "grammar/compile.h"
#include "grammar/load.h"
#include "tests/support/test.h"

typedef struct {
    char chars[1 << 16];
    size_t length;
} Text;

__attribute__((format(printf, 2, 3))) void write_text(Text *text, const char *format, ...);

// A group's setup and teardown. Between them, try_load() and test_library() can be used.
int open_library(void **state);
int close_library(void **state);
const Library *test_library(void);

// The text is called "main.puz". It can include the files that are listed in support.c.
Puzzle *try_load(const char *text, Diagnostic *fault);
Puzzle *must_load(const char *text);

typedef void Visitor(void *context, const int *values);

// Returns how many solutions there are; or -1, if the puzzle does not compile or a solution fails
// puzzle_accepts(). `visit` may be NULL.
long each_solution(const Puzzle *puzzle, Strategy strategy, Visitor *visit, void *context,
                   Diagnostic *fault);

#endif
