#include "frontends/diagnose/enumerate.h"

#include <string.h>

#include "frontends/sudoku/classic.h"
#include "grammar/compile.h"

typedef struct {
    const Puzzle *puzzle;
    Puzzle kept; // the puzzle without the omitted clues; it shares all else with the original
    const Engine *engine;
    const Query *query;
    Tally *tally;
    Diagnostic *diagnostic;
    Search *search;
    Arena arena;
} Enumeration;

static bool told_to_stop(void *context) {
    const Engine *engine = ((const Enumeration *)context)->engine;
    return engine->should_stop && engine->should_stop(engine->context);
}

static bool leave_out_clues(Puzzle *puzzle, const bool *omitted, Arena *arena) {
    Fact *facts = arena_alloc(arena, (size_t)puzzle->fact_count + 1, sizeof *facts);
    Task *tasks = arena_alloc(arena, (size_t)puzzle->task_count + 1, sizeof *tasks);
    if (!facts || !tasks)
        return false;
    int count = 0;
    for (int i = 0; i < puzzle->fact_count; i++)
        if (puzzle->facts[i].clue == NO_CLUE || !omitted[puzzle->facts[i].clue])
            facts[count++] = puzzle->facts[i];
    for (int i = 0; i < puzzle->task_count; i++) {
        tasks[i] = puzzle->tasks[i];
        if (omitted[tasks[i].clue])
            tasks[i].use_count = tasks[i].after_count = 0;
    }
    puzzle->facts = facts;
    puzzle->fact_count = count;
    puzzle->tasks = tasks;
    return true;
}

static bool report_classic_solution(void *context, const uint8_t *solution) {
    Enumeration *run = context;
    int values[CLASSIC_CELLS];
    for (int place = 0; place < CLASSIC_CELLS; place++)
        values[run->puzzle->board.places[place].unknown] = solution[place];
    run->tally->count++;
    run->query->on_solution(run->query->context, values);
    return !told_to_stop(run);
}

static bool as_classic(const Enumeration *run, uint64_t candidates[CLASSIC_CELLS]) {
    if (!run->engine->vector_path || run->query->optimise ||
        run->puzzle->unknown_count != CLASSIC_CELLS || !puzzle_is_plain(&run->kept, 9, candidates))
        return false;
    for (int i = 0; i < run->query->assumption_count; i++) {
        Literal literal = run->query->assumptions[i];
        int place = run->puzzle->unknowns[literal_var(literal)].place;
        for (int value = 1; value <= 9; value++)
            if (!literal_admits(literal, value))
                candidates[place] &= ~(UINT64_C(1) << (value - 1));
    }
    return true;
}

static Ending run_vector_path(Enumeration *run, const uint64_t candidates[CLASSIC_CELLS]) {
    ClassicOptions options = {
        .limit = run->query->limit,
        .on_solution = run->query->on_solution ? report_classic_solution : NULL,
        .should_stop = told_to_stop,
        .context = run,
    };
    ClassicResult result;
    classic_solve_candidates(candidates, &options, &result);
    run->tally->count = result.count;
    run->tally->stats = (SearchStats){.guesses = result.guesses,
                                      .backtracks = result.backtracks,
                                      .propagations = result.propagations};
    if (options.limit && result.count >= options.limit)
        return ENDING_AT_LIMIT;
    return result.stopped ? ENDING_STOPPED : ENDING_EXHAUSTED;
}

static void update_tally(Enumeration *run) {
    run->tally->stats = search_stats(run->search);
    run->tally->bounded = run->query->optimise;
    if (run->query->optimise)
        run->tally->bound = search_bound(run->search);
}

static bool is_over_budget(const Enumeration *run) {
    return run->query->budget && run->tally->stats.guesses >= run->query->budget;
}

static bool should_pause(void *context) {
    Enumeration *run = context;
    if (run->search)
        update_tally(run);
    return told_to_stop(run) || is_over_budget(run);
}

static Ending fail(const Enumeration *run, const char *message) {
    diagnose_line(run->diagnostic, run->puzzle->file, run->puzzle->line, message);
    return ENDING_FAULT;
}

static Ending ending_of(const Enumeration *run, SearchResult result) {
    switch (result) {
    case SEARCH_EXHAUSTED: return ENDING_EXHAUSTED;
    case SEARCH_PAUSED: return is_over_budget(run) ? ENDING_OVER_BUDGET : ENDING_STOPPED;
    case SEARCH_NO_MEMORY: return ENDING_NO_MEMORY;
    default: return fail(run, "the search overflowed, or failed its own recheck");
    }
}

static Ending search_model(Enumeration *run, const Csp *csp, int *values) {
    const Query *query = run->query;
    SearchResult result;
    while ((result = search_next(run->search)) == SEARCH_SOLUTION) {
        if (query->on_solution) {
            for (int i = 0; i < run->puzzle->unknown_count; i++)
                values[i] = csp_min(csp, i);
            if (!puzzle_accepts(&run->kept, values))
                return fail(run, "a solution failed its recheck; this is a fault in whittle");
        }
        run->tally->count++;
        if (query->on_solution) {
            update_tally(run);
            query->on_solution(query->context, values);
        }
        if (run->tally->count == query->limit)
            return ENDING_AT_LIMIT;
        // The search paces its own questions, but knows nothing of the time that we spend here.
        if (query->on_solution && told_to_stop(run))
            return ENDING_STOPPED;
    }
    return ending_of(run, result);
}

static Ending run_kernel(Enumeration *run) {
    const Query *query = run->query;
    CompileOptions compiling = {.omitted = query->omitted,
                                .ignore_objective = !query->optimise,
                                .should_stop = told_to_stop,
                                .context = run};
    Csp *csp = puzzle_compile(run->puzzle, &compiling, run->diagnostic);
    if (!csp && run->diagnostic->stopped)
        return ENDING_STOPPED;
    if (!csp)
        return run->diagnostic->out_of_memory ? ENDING_NO_MEMORY : ENDING_FAULT;
    for (int i = 0; i < query->assumption_count; i++)
        csp_require(csp, query->assumptions[i]);

    SearchOptions searching = {.strategy = run->engine->strategy,
                               .seed = run->engine->seed,
                               .should_pause = should_pause,
                               .context = run};
    run->search = search_new(csp, &searching);
    int *values = arena_alloc(&run->arena, (size_t)run->puzzle->unknown_count + 1, sizeof *values);
    Ending ending = ENDING_NO_MEMORY;
    if (run->search && values) {
        ending = search_model(run, csp, values);
        update_tally(run);
    }
    if (run->search)
        search_free(run->search);
    csp_free(csp);
    return ending;
}

void enumerate(const Puzzle *puzzle, const Engine *engine, const Query *query, Tally *tally,
               Diagnostic *diagnostic) {
    Enumeration run = {.puzzle = puzzle,
                       .kept = *puzzle,
                       .engine = engine,
                       .query = query,
                       .tally = tally,
                       .diagnostic = diagnostic};
    uint64_t candidates[CLASSIC_CELLS];
    *tally = (Tally){0};
    if (query->omitted && !leave_out_clues(&run.kept, query->omitted, &run.arena))
        tally->ending = ENDING_NO_MEMORY;
    else if (as_classic(&run, candidates))
        tally->ending = run_vector_path(&run, candidates);
    else
        tally->ending = run_kernel(&run);
    arena_free(&run.arena);
}

const char *status_name(Status status) {
    static const char *const names[STATUS_COUNT] = {"unique",   "multiple", "solved",  "optimal",
                                                    "feasible", "none",     "unknown", "error"};
    return names[status];
}

Status tally_status(const Tally *tally, const Puzzle *puzzle, bool optimised) {
    bool exhausted = tally->ending == ENDING_EXHAUSTED;
    if (tally->ending == ENDING_FAULT)
        return STATUS_ERROR;
    if (tally->count == 0)
        return exhausted ? STATUS_NONE : STATUS_UNKNOWN;
    if (optimised)
        return exhausted ? STATUS_OPTIMAL : STATUS_FEASIBLE;
    if (tally->count > 1)
        return STATUS_MULTIPLE;
    // The horizon that caps an endless task may be all that rules out a second solution.
    bool capped = puzzle && puzzle->endless_task >= 0;
    return exhausted && !capped ? STATUS_UNIQUE : STATUS_SOLVED;
}

bool has_finite_solutions(const Puzzle *puzzle, Diagnostic *diagnostic) {
    if (puzzle->endless_task < 0)
        return true;
    const Task *task = &puzzle->tasks[puzzle->endless_task];
    const Clue *clue = &puzzle->clues[task->clue];
    const char *text = clue->text ? clue->text : "";
    diagnose(diagnostic, &(Source){clue->file, text, strlen(text), clue->line}, 0,
             "task '%s' has no deadline, so there is no end to the schedules; "
             "give it one, such as 'makespan <= 100'",
             task->name);
    return false;
}

void diagnose_line(Diagnostic *diagnostic, const char *file, long line, const char *message) {
    diagnose(diagnostic, &(Source){.name = file, .text = "", .first_line = line}, 0, "%s", message);
}
