#include "frontends/cli/show/replay.h"

#include <string.h>

#include "grammar/compile.h"

// Asking for a pause on any news keeps the queue to one round.
static bool observe(void *context, const News *news) {
    Replay *replay = context;
    if (!PUSH(replay->queue, *news))
        replay_end(replay, ENDING_NO_MEMORY);
    return true;
}

static bool should_stop(void *context) {
    const Engine *engine = &((const Replay *)context)->engine;
    return engine->should_stop(engine->context);
}

void replay_end(Replay *replay, Ending ending) {
    if (!replay->over)
        replay->tally.ending = ending;
    replay->over = true;
}

void replay_start(Replay *replay, const Loaded *loaded, Engine engine) {
    const Puzzle *puzzle = loaded->puzzle;
    *replay = (Replay){loaded, puzzle, engine, .result = SEARCH_PAUSED};
    CompileOptions compiling = {.should_stop = should_stop, .context = replay};
    Csp *csp = replay->csp = puzzle_compile(puzzle, &compiling, &replay->fault);
    if (!csp) {
        replay_end(replay, replay->fault.stopped         ? ENDING_STOPPED
                           : replay->fault.out_of_memory ? ENDING_NO_MEMORY
                                                         : ENDING_FAULT);
        return;
    }
    replay->domains = calloc((size_t)puzzle->unknown_count + 1, sizeof *replay->domains);
    replay->values = calloc((size_t)puzzle->unknown_count + 1, sizeof *replay->values);
    for (int i = 0; replay->domains && i < puzzle->unknown_count; i++)
        replay->domains[i] = (Domain){csp_min(csp, i), csp_max(csp, i),
                                      .mask = csp_is_small(csp, i) ? csp_mask(csp, i) : 0};
    replay->stated = csp_constraint_count(csp);
    SearchOptions searching = {.strategy = engine.strategy,
                               .seed = engine.seed,
                               .should_pause = should_stop,
                               .observer = observe,
                               .context = replay};
    replay->search = search_new(csp, &searching);
    if (!replay->search || !replay->domains || !replay->values)
        replay_end(replay, ENDING_NO_MEMORY);
}

void replay_free(Replay *replay) {
    search_free(replay->search);
    if (replay->csp)
        csp_free(replay->csp);
    free(replay->queue.items);
    free(replay->trail.items);
    free(replay->domains);
    free(replay->values);
}

bool is_about_unknown(const Replay *replay, const Step *step) {
    return !step->is_solution && step->news.var >= 0 &&
           step->news.var < replay->puzzle->unknown_count;
}

// Returns whether it shows. A value does; so do the bounds of wide variables and of schedules.
static bool narrow(Replay *replay, Step *step) {
    const News *news = &step->news;
    Domain *domain = &replay->domains[news->var];
    Domain before = *domain;
    step->forced = news->kind == NEWS_GUESS && before.min == before.max;
    if (step->forced)
        return true;
    if (news->level > 0 && !PUSH(replay->trail, (Change){news->var, news->level, before}))
        replay_end(replay, ENDING_NO_MEMORY);
    *domain = (Domain){news->min, news->max, before.mask & ~news->removed,
                       news->kind == NEWS_GUESS ? ORIGIN_GUESS : ORIGIN_DEDUCTION, before.undone};
    bool moved = news->min != before.min || news->max != before.max;
    return moved && (news->min == news->max || replay->puzzle->task_count > 0 || !before.mask);
}

static int undo(Replay *replay, int level) {
    int emptied = 0;
    while (replay->trail.count > 0 && replay->trail.items[replay->trail.count - 1].level > level) {
        const Change *change = &replay->trail.items[--replay->trail.count];
        Domain *domain = &replay->domains[change->unknown];
        emptied += domain->min == domain->max;
        uint64_t undone = domain->min == domain->max ? replay->steps + 1 : domain->undone;
        *domain = change->before;
        domain->undone = undone;
    }
    return emptied;
}

// Returns whether the news is a step.
static bool apply(Replay *replay, Step *step) {
    const News *news = &step->news;
    bool changes =
        news->kind == NEWS_GUESS || news->kind == NEWS_DEDUCTION || news->kind == NEWS_REFUTATION;
    bool shows = changes && is_about_unknown(replay, step) && narrow(replay, step);
    if (news->kind == NEWS_UNDO)
        step->emptied = undo(replay, news->level);
    replay->level = news->level;
    return shows || news->kind != NEWS_DEDUCTION;
}

static void fail(Replay *replay) {
    diagnose_line(&replay->fault, replay->puzzle->file, replay->puzzle->line,
                  "the search overflowed, or failed its own recheck");
    replay_end(replay, ENDING_FAULT);
}

// The solution is read from the replayed domains, so the check covers the observer too.
static bool take_solution(Replay *replay, Step *step) {
    const Puzzle *puzzle = replay->puzzle;
    for (int i = 0; i < puzzle->unknown_count; i++)
        replay->values[i] = replay->domains[i].min;
    if (!puzzle_accepts(puzzle, replay->values)) {
        fail(replay);
        return false;
    }
    *step = (Step){.is_solution = true, .number = ++replay->tally.count};
    if (puzzle->goal != GOAL_SATISFY)
        step->objective = puzzle_objective(puzzle, replay->values);
    replay->steps++;
    replay->result = SEARCH_PAUSED;
    return true;
}

// What stays on show is the last solution, not the dead end that proved it the last.
static void finish(Replay *replay) {
    for (int i = 0; replay->tally.count > 0 && i < replay->puzzle->unknown_count; i++) {
        Domain *domain = &replay->domains[i];
        bool given = domain->min == domain->max && domain->origin == ORIGIN_GIVEN;
        *domain = (Domain){replay->values[i], replay->values[i],
                           .origin = given ? ORIGIN_GIVEN : ORIGIN_DEDUCTION};
    }
    replay_end(replay, ENDING_EXHAUSTED);
}

static void search_on(Replay *replay) {
    replay->queue.count = replay->next = 0;
    replay->result = search_next(replay->search);
    replay->tally.stats = search_stats(replay->search);
}

bool replay_step(Replay *replay, Step *step) {
    while (!replay->over) {
        if (replay->next < replay->queue.count) {
            *step =
                (Step){.news = replay->queue.items[replay->next++], .number = replay->steps + 1};
            if (apply(replay, step)) {
                replay->steps++;
                return true;
            }
        } else if (replay->result == SEARCH_SOLUTION) {
            return take_solution(replay, step);
        } else if (replay->result == SEARCH_BROKEN) {
            fail(replay);
        } else if (replay->result == SEARCH_NO_MEMORY) {
            replay_end(replay, ENDING_NO_MEMORY);
        } else if (replay->result == SEARCH_EXHAUSTED) {
            finish(replay);
        } else if (should_stop(replay)) {
            return false;
        } else {
            search_on(replay);
        }
    }
    return false;
}
