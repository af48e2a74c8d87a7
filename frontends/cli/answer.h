// From a job to a puzzle, and on to the verb.
#ifndef FRONTENDS_CLI_ANSWER_H
#define FRONTENDS_CLI_ANSWER_H

#include "frontends/cli/options.h"
#include "frontends/cli/pipeline.h"

// Answers every puzzle of the input. *whole tells whether each one got a result.
Outcomes answer_all(const Options *options, Output *output, bool *whole);

// A puzzle, and what its file says of it besides.
typedef struct {
    Puzzle *puzzle;
    const char *file;
    long line;
    bool translated;     // its clues' lines are those of `convert --to puz`
    const char *symbols; // as in an Entry
    double seconds;      // that loading it took
} Loaded;

// It owns the puzzle from now on. False ends the work, as abandon_work() does.
typedef bool Visit(void *context, Loaded loaded);

// For a verb that writes its own output: hands over the puzzles one at a time, in order and on this
// thread. Those that cannot be loaded are reported, and added to the outcomes. Returns whether it
// got to the end of the input.
bool visit_all(const Options *options, Visit *visit, void *context, Outcomes *outcomes);

// The exit status, unless Ctrl-C or the output overrides it.
int status_of(const Outcomes *outcomes);

// The read_file of LoadOptions, whose context is a Worker.
char *read_included_file(void *context, const char *path, size_t *length);

#endif
