#include "csp/propagate.h"

#include "csp/cycle.h"
#include "csp/domain.h"
#include "csp/learn/nogoods.h"

enum {
    WORK_BETWEEN_POLLS = 20000,
    LONGEST_STRETCH = 5 * WORK_BETWEEN_POLLS,
    LONGEST_REST = 255,
    EVENTS_BEFORE_CYCLE_CHECK = 512,
    EVENTS_IN_A_BATCH = 32,
};

bool is_due_to_pause(Csp *csp) {
    if (csp->work < csp->next_poll)
        return false;
    csp->next_poll = csp->work + WORK_BETWEEN_POLLS;
    return wants_pause(csp);
}

static inline bool wake_subscribers(Csp *csp, const Event *event) {
    const Subscribers *of = &csp->subscribers[literal_var(event->literal)];
    unsigned changes = event->changes & CHANGE_PLACED ? ~0U : event->changes;
    csp->work += 4;
    if (!(changes & of->changes))
        return true;
    for (const Wake *wake = of->wakes, *end = wake + of->wake_count; wake < end; wake++)
        queue_wake(wake->block, wake->changes & changes ? wake->constraints : 0);
    if (!(changes & of->reaction_changes))
        return true;
    for (const Reaction *at = of->reactions; at < of->reactions + of->reaction_count; at++) {
        csp->propagations += (at->changes & changes) != 0;
        if (at->changes & changes &&
            !at->constraint->kind->react(csp, at->constraint, at->index, changes))
            return false;
    }
    return true;
}

static bool all_answers_placed(Csp *csp, const Constraint *constraint) {
    for (int i = 0; i < constraint->count; i++, csp->work++) {
        Var var = constraint->vars[i];
        if (csp->info.items[var].role == ROLE_ANSWER && !is_placed(csp, var))
            return false;
    }
    return true;
}

static bool run(Csp *csp, Constraint *constraint) {
    csp->propagations++;
    csp->work += (uint64_t)constraint->count;
    return constraint->kind->propagate(csp, constraint);
}

static bool run_queued(Csp *csp, Constraint *constraint) {
    if (csp->inference == INFER_CHECK && !all_answers_placed(csp, constraint))
        return true;
    if (!run(csp, constraint))
        return false;
    if (!constraint->kind->idempotent)
        return true;
    // It sleeps through the news of its own changes, unless spreading that would delay a pause.
    uint64_t most_work = csp->work + LONGEST_STRETCH;
    for (int end = csp->trail.count; csp->head < end && csp->work < most_work;) {
        if (!wake_subscribers(csp, &csp->trail.items[csp->head++]))
            return false;
        csp->queue.blocks[constraint->seat / 64].waiting &= ~bit(constraint->seat);
    }
    return true;
}

// Each run in vain lengthens its rest, and a useful one ends it.
static bool run_optional(Csp *csp, Optional *optional) {
    int events = csp->trail.count;
    bool consistent = run(csp, optional->constraint);
    bool useful = !consistent || csp->trail.count > events;
    optional->rest = useful ? 0 : (int)min64(optional->rest + optional->rest / 4 + 1, LONGEST_REST);
    optional->due = csp->round + (uint64_t)(optional->rest + 1) / 2;
    return consistent;
}

// Runs those that are due, until one finds something. News at the root makes all due.
static bool try_optionals(Csp *csp, bool *idle) {
    uint64_t next_due = UINT64_MAX;
    for (int i = 0; i < csp->optionals.count; i++) {
        Optional *optional = &csp->optionals.items[i];
        if (optional->due <= csp->round) {
            bool consistent = run_optional(csp, optional);
            if (!consistent || csp->head < csp->trail.count || csp->work >= csp->next_poll)
                return consistent;
        }
        next_due = optional->due < next_due ? optional->due : next_due;
    }
    csp->next_due = next_due;
    *idle = true;
    return true;
}

// Nogoods come before any other news. Without them, events are passed on in batches.
static inline bool spread_news(Csp *csp) {
    int end = csp->head + (csp->nogoods ? 1 : EVENTS_IN_A_BATCH);
    uint64_t most_work = csp->work + LONGEST_STRETCH;
    do
        if (!wake_subscribers(csp, &csp->trail.items[csp->head++]))
            return false;
    while ((csp->head < end) & (csp->head < csp->trail.count) & (csp->work < most_work));
    return true;
}

// Does the cheapest thing that is waiting. Sets *idle if nothing is.
static inline bool step(Csp *csp, bool *idle) {
    if (csp->nogoods && !nogoods_propagate(csp))
        return false;
    if (csp->head < csp->trail.count)
        return spread_news(csp);
    int seat = queue_next(&csp->queue);
    if (seat >= 0)
        return run_queued(csp, csp->seated[seat]);
    *idle = csp->round < csp->next_due;
    return *idle || try_optionals(csp, idle);
}

Outcome propagate(Csp *csp) {
    Outcome attached = csp->attaching.pass == PASS_NONE ? FIXPOINT : go_on_attaching(csp);
    if (attached != FIXPOINT)
        return attached;
    if (!csp->paused) {
        csp->run_start = csp->head;
        csp->patience = EVENTS_BEFORE_CYCLE_CHECK;
    }
    csp->paused = false;
    if (current_level(csp) == 0 && csp->head < csp->trail.count)
        for (int i = 0; i < csp->optionals.count; i++)
            csp->optionals.items[i].due = csp->next_due = 0;
    for (bool idle = false; !idle;) {
        if (!step(csp, &idle))
            return CONFLICT;
        if (csp->trail.count - csp->run_start > csp->patience) {
            csp->patience *= 2;
            if (!check_for_cycle(csp))
                return CONFLICT;
        }
        if (csp->work >= csp->next_poll && (csp->paused = is_due_to_pause(csp)))
            return PAUSED;
    }
    csp->round++;
    return FIXPOINT;
}
