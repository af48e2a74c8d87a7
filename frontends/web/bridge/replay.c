#include "frontends/web/bridge/replay.h"

#include "grammar/compile.h"

enum { QUEUE_LENGTH = 256 }; // at which the kernel is asked to pause

static bool enqueue(void *context, const News *news) {
    Replay *replay = context;
    if (!PUSH(replay->queue, *news))
        replay->result = SEARCH_NO_MEMORY;
    return replay->queue.count >= QUEUE_LENGTH || replay_failed(replay);
}

static bool set_up(Replay *replay) {
    size_t count = (size_t)replay->puzzle->unknown_count;
    replay->remainders = calloc(count + 1, sizeof *replay->remainders);
    replay->best = calloc(count + 1, sizeof *replay->best);
    replay->search = search_new(
        replay->csp,
        &(SearchOptions){.strategy = replay->strategy, .observer = enqueue, .context = replay});
    if (!replay->remainders || !replay->best || !replay->search)
        return false;
    const Csp *csp = replay->csp;
    for (Var var = 0; var < replay->puzzle->unknown_count; var++)
        replay->remainders[var] = (Remainder){{csp_min(csp, var), csp_max(csp, var)},
                                              csp_is_small(csp, var) ? csp_mask(csp, var) : 0};
    return tree_grow(&replay->tree, 0, 0);
}

Replay *replay_new(const Puzzle *puzzle, Strategy strategy, Diagnostic *diagnostic) {
    Csp *csp = puzzle_compile(puzzle, NULL, diagnostic);
    if (!csp)
        return NULL;
    Replay *replay = malloc(sizeof *replay);
    if (replay) {
        *replay =
            (Replay){.puzzle = puzzle, .strategy = strategy, .csp = csp, .result = SEARCH_PAUSED};
        if (set_up(replay))
            return replay;
        replay_free(replay);
    } else {
        csp_free(csp);
    }
    diagnose(diagnostic, &(Source){.name = puzzle->file}, 0, "out of memory");
    diagnostic->out_of_memory = true;
    return NULL;
}

void replay_free(Replay *replay) {
    if (!replay)
        return;
    search_free(replay->search);
    csp_free(replay->csp);
    free(replay->queue.items);
    free(replay->remainders);
    free(replay->trail.items);
    free(replay->best);
    free(replay->tree.nodes.items);
    free(replay);
}

// The next news, or NULL if a result comes first.
static const News *peek(Replay *replay) {
    while (replay->told == replay->queue.count && replay->result == SEARCH_PAUSED) {
        replay->told = replay->queue.count = 0;
        SearchResult result = search_next(replay->search);
        if (!replay_failed(replay))
            replay->result = result;
    }
    return replay->told < replay->queue.count ? &replay->queue.items[replay->told] : NULL;
}

// The kernel's own variables are not shown.
static bool is_shown(const Replay *replay, const News *news) {
    return news->kind != NEWS_DEDUCTION || news->var < replay->puzzle->unknown_count;
}

static const News *peek_shown(Replay *replay) {
    const News *news;
    while ((news = peek(replay)) && !is_shown(replay, news))
        replay->told++;
    return news;
}

static void narrow(Replay *replay, const News *news) {
    if (news->var >= replay->puzzle->unknown_count)
        return;
    Remainder *remainder = &replay->remainders[news->var];
    if (!PUSH(replay->trail,
              (Change){news->var, news->level, news->kind == NEWS_GUESS, *remainder}))
        replay->result = SEARCH_NO_MEMORY;
    remainder->range = (Range){news->min, news->max};
    remainder->mask &= ~news->removed;
}

static void deduce(Replay *replay) {
    narrow(replay, &replay->news);
    for (const News *more;
         (more = peek_shown(replay)) && more->kind == NEWS_DEDUCTION &&
         more->constraint == replay->news.constraint && more->by_nogood == replay->news.by_nogood;
         replay->told++)
        narrow(replay, more);
}

// As in SearchStats, plain backtracking has guessed a value only once it passes its check.
static void guess(Replay *replay) {
    narrow(replay, &replay->news);
    if (!tree_grow(&replay->tree, replay->level, replay->counters.steps))
        replay->result = SEARCH_NO_MEMORY;
    bool checks = replay->strategy == STRATEGY_BACKTRACK || replay->strategy == STRATEGY_SINGLES;
    const News *next = peek_shown(replay);
    replay->counters.guesses += !(checks && next && next->kind == NEWS_DEAD_END);
}

// The opposite of a guess fails by itself if the guess was the last value, and then the search goes
// further back at once. All that is one step.
static void undo(Replay *replay) {
    for (const News *more; (more = peek_shown(replay)); replay->told++) {
        bool is_spent =
            more->kind == NEWS_DEAD_END && more->constraint == NO_CONSTRAINT && !more->by_nogood;
        if (more->kind != NEWS_UNDO && !is_spent)
            break;
        replay->level = more->level;
    }
    while (replay->trail.count > 0 &&
           replay->trail.items[replay->trail.count - 1].level > replay->level) {
        const Change *change = &replay->trail.items[--replay->trail.count];
        replay->remainders[change->unknown] = change->before;
    }
    replay->first_change = replay->trail.count;
    tree_retreat(&replay->tree, replay->level);
}

static void apply_news(Replay *replay) {
    replay->kind = STEP_NEWS;
    replay->news = replay->queue.items[replay->told++];
    replay->level = replay->news.level;
    switch (replay->news.kind) {
    case NEWS_GUESS: guess(replay); break;
    case NEWS_DEDUCTION: deduce(replay); break;
    case NEWS_REFUTATION: narrow(replay, &replay->news); break;
    case NEWS_UNDO: undo(replay); break;
    case NEWS_NOGOOD: replay->counters.nogoods++; break;
    case NEWS_DEAD_END:
        replay->counters.dead_ends += replay->level > 0;
        tree_settle(&replay->tree, NODE_DEAD_END);
        break;
    }
}

static void apply_result(Replay *replay) {
    bool solved = replay->result == SEARCH_SOLUTION;
    replay->kind = solved ? STEP_SOLUTION : STEP_EXHAUSTED;
    replay->over = !solved || replay->puzzle->goal == GOAL_SATISFY;
    if (!solved)
        return;
    for (Var var = 0; var < replay->puzzle->unknown_count; var++)
        replay->best[var] = csp_min(replay->csp, var);
    replay->counters.solutions++;
    tree_settle(&replay->tree, NODE_SOLUTION);
    replay->result = puzzle_accepts(replay->puzzle, replay->best) ? SEARCH_PAUSED : SEARCH_BROKEN;
}

bool replay_step(Replay *replay) {
    const News *news = replay->over ? NULL : peek_shown(replay);
    if (replay->over || replay_failed(replay))
        return false;
    replay->counters.steps++;
    replay->first_change = replay->trail.count;
    if (news)
        apply_news(replay);
    else
        apply_result(replay);
    return true;
}
