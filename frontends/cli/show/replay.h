// The real search, one step at a time. The kernel works a round of propagation ahead; its news is
// kept in a queue and applied to a copy of the domains, which is what a viewer sees.
#ifndef FRONTENDS_CLI_SHOW_REPLAY_H
#define FRONTENDS_CLI_SHOW_REPLAY_H

#include "csp/vector.h"
#include "frontends/cli/answer.h"

// What last narrowed a domain.
typedef enum { ORIGIN_GIVEN, ORIGIN_GUESS, ORIGIN_DEDUCTION } Origin;

typedef struct {
    int min, max;
    uint64_t mask; // of a small variable, as csp_mask(); otherwise 0
    Origin origin;
    uint64_t undone; // the step at which it last lost its value
} Domain;

typedef struct {
    bool is_solution; // otherwise there is news
    News news;
    uint64_t number;   // from 1; a solution has its place among the solutions
    bool forced;       // of NEWS_GUESS: the variable had only that value left
    int emptied;       // of NEWS_UNDO: how many unknowns lost their values
    int64_t objective; // of a solution
} Step;

typedef struct {
    int unknown, level;
    Domain before;
} Change;

typedef struct {
    const Loaded *loaded;
    const Puzzle *puzzle;
    Engine engine;
    Csp *csp;
    Search *search;
    VECTOR(News) queue;
    int next;            // in the queue
    SearchResult result; // what comes after the queue
    VECTOR(Change) trail;
    Domain *domains; // by unknown
    int *values;     // the last solution
    int stated;      // how many constraints the puzzle made; presolve adds the rest
    int level;
    uint64_t steps;
    bool over;
    Tally tally; // its ending counts once the search is over
    Diagnostic fault;
} Replay;

// The engine's should_stop must be set. The replay must not move. On a fault it is over at once.
// Either way it needs replay_free().
void replay_start(Replay *replay, const Loaded *loaded, Engine engine);
void replay_free(Replay *replay);

// Goes on to the next thing worth showing: a candidate that is merely crossed out is not.
// False if the search is over, or should_stop said so; after that, it can go on.
bool replay_step(Replay *replay, Step *step);

// Ends it where it is.
void replay_end(Replay *replay, Ending ending);

// Whether the step is about one of the puzzle's own unknowns.
bool is_about_unknown(const Replay *replay, const Step *step);

#endif
