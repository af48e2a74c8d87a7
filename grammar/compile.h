// From a puzzle to a kernel model.
#ifndef GRAMMAR_COMPILE_H
#define GRAMMAR_COMPILE_H

#include "csp/model.h"
#include "grammar/diagnostic.h"
#include "grammar/puzzle.h"

typedef struct {
    const bool *omitted;   // if not NULL, clue i is left out where omitted[i] is true
    bool ignore_objective; // any solution will do
    // If set, this is asked every few milliseconds. True gives up, with `stopped` in the
    // diagnostic.
    bool (*should_stop)(void *context);
    void *context;
} CompileOptions;

// Unknown i of the puzzle is variable i of the model, and each constraint's tag is its clue.
// search_bound() is in the units of puzzle_objective(). The caller frees the model, and may narrow
// it first. On a fault, returns NULL and fills the diagnostic. `options` may be NULL.
Csp *puzzle_compile(const Puzzle *puzzle, const CompileOptions *options, Diagnostic *diagnostic);

#endif
