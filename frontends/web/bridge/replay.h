// A search, one step at a time. The kernel runs a little ahead, and its news waits in a queue; a
// step applies some of it to a copy of the domains. It only goes forward, and the same way each
// time: the page goes back by restoring a copy of its memory and stepping on from there.
#ifndef FRONTENDS_WEB_BRIDGE_REPLAY_H
#define FRONTENDS_WEB_BRIDGE_REPLAY_H

#include "csp/search.h"
#include "frontends/web/bridge/tree.h"
#include "grammar/diagnostic.h"
#include "grammar/puzzle.h"

// What is left of an unknown.
typedef struct {
    Range range;
    uint64_t mask; // of a small one, in the bits of csp_mask(); otherwise 0
} Remainder;

typedef struct {
    int unknown, level;
    bool guessed;
    Remainder before;
} Change;

// A step is one piece of news, or all that one constraint deduced in a row.
typedef enum { STEP_START, STEP_NEWS, STEP_SOLUTION, STEP_EXHAUSTED } StepKind;

typedef struct {
    uint64_t steps, guesses, dead_ends, nogoods, solutions;
} Counters;

typedef struct {
    const Puzzle *puzzle;
    Strategy strategy;
    Csp *csp;
    Search *search;
    VECTOR(News) queue;
    int told;            // how much of the queue has been applied
    SearchResult result; // that follows the queue

    StepKind kind;    // of the last step
    News news;        // the first of it
    int first_change; // where its changes begin on the trail
    int level;
    Remainder *remainders; // by unknown
    VECTOR(Change) trail;
    int *best; // the latest solution
    Counters counters;
    Tree tree;
    bool over; // at the first solution, or with an objective once the best is proved
} Replay;

// NULL, with the cause in the diagnostic, on a fault. The puzzle outlives the replay.
Replay *replay_new(const Puzzle *puzzle, Strategy strategy, Diagnostic *diagnostic);
void replay_free(Replay *replay);

// False if it is over, or has failed.
bool replay_step(Replay *replay);

static inline bool replay_failed(const Replay *replay) {
    return replay->result == SEARCH_NO_MEMORY || replay->result == SEARCH_BROKEN;
}

#endif
