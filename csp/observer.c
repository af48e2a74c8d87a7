// The trail already records every change, so the observer is told from there, and propagation
// knows nothing of it.
#include "csp/domain.h"
#include "csp/searcher.h"

int csp_constraint_count(const Csp *csp) {
    return csp->constraints.count;
}

ConstraintInfo csp_constraint(const Csp *csp, int constraint) {
    const Constraint *of = csp->constraints.items[constraint];
    return (ConstraintInfo){of->kind->name, of->tag, of->vars, of->count};
}

static News caused_by(NewsKind kind, int level, Reason reason) {
    return (News){.kind = kind,
                  .level = level,
                  .constraint = reason.constraint >= 0 ? reason.constraint : NO_CONSTRAINT,
                  .by_nogood = reason.constraint == BY_NOGOOD,
                  .var = NO_VAR};
}

static void tell(Search *search, News news) {
    if (search->options.observer(search->options.context, &news))
        search->pause_owed = true;
}

// What an event left is what its variable's next event found. Walking back to each event from the
// last would take quadratic time.
static bool link_untold(Search *search) {
    Csp *csp = search->csp;
    int first = search->told;
    if (first >= csp->trail.count)
        return false;
    if (!RESERVE(search->successors, csp->trail.count - first))
        return out_of_memory(csp);
    for (int at = first; at < csp->trail.count; at++) {
        search->successors.items[at - first] = NO_EVENT;
        if (csp->trail.items[at].previous >= first)
            search->successors.items[csp->trail.items[at].previous - first] = at;
    }
    return true;
}

void tell_changes(Search *search) {
    const Csp *csp = search->csp;
    if (!link_untold(search))
        return;
    for (const int *next = search->successors.items; search->told < csp->trail.count;
         search->told++, next++) {
        const Event *event = &csp->trail.items[search->told];
        NewsKind kind = event->reason.constraint == BY_DECISION     ? NEWS_GUESS
                        : event->reason.constraint == BY_REFUTATION ? NEWS_REFUTATION
                                                                    : NEWS_DEDUCTION;
        News news = caused_by(kind, event->level, event->reason);
        news.var = literal_var(event->literal);
        news.literal = event->literal;
        news.removed = event->removed;
        news.min = *next == NO_EVENT ? min_of(csp, news.var) : csp->trail.items[*next].old_min;
        news.max = *next == NO_EVENT ? max_of(csp, news.var) : csp->trail.items[*next].old_max;
        tell(search, news);
    }
}

void tell_dead_end(Search *search) {
    const Csp *csp = search->csp;
    tell_changes(search);
    News news = caused_by(NEWS_DEAD_END, current_level(csp), csp->conflict.reason);
    if (csp->infeasible)
        news.constraint = NO_CONSTRAINT;
    else if (!csp->conflict.failure)
        news.var = literal_var(csp->conflict.goal);
    tell(search, news);
}

void tell_undo(Search *search, int level) {
    if (level >= current_level(search->csp))
        return;
    tell_changes(search);
    search->told = search->csp->level_starts.items[level];
    tell(search, caused_by(NEWS_UNDO, level, (Reason){BY_MODEL, 0}));
}

void tell_nogood(Search *search, int length) {
    News news = caused_by(NEWS_NOGOOD, current_level(search->csp), (Reason){BY_MODEL, 0});
    news.length = length;
    tell(search, news);
}
