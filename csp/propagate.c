#include "csp/propagate.h"

#include "csp/cycle.h"
#include "csp/domain.h"
#include "csp/learn/nogoods.h"

enum {
    WORK_BETWEEN_POLLS = 20000,
    LONGEST_REST = 255,
    EVENTS_BEFORE_CYCLE_CHECK = 512,
};

void enqueue(Csp *csp, Constraint *constraint) {
    if (constraint->queued)
        return;
    Queue *queue = &csp->queues[constraint->kind->priority];
    constraint->queued = true;
    constraint->next = NULL;
    *queue->last = constraint;
    queue->last = &constraint->next;
}

static Constraint *dequeue(Csp *csp) {
    for (Queue *queue = csp->queues; queue < csp->queues + PRIORITY_COUNT; queue++) {
        Constraint *constraint = queue->first;
        if (!constraint)
            continue;
        queue->first = constraint->next;
        if (!queue->first)
            queue->last = &queue->first;
        constraint->queued = false;
        return constraint;
    }
    return NULL;
}

void clear_queues(Csp *csp) {
    for (Queue *queue = csp->queues; queue < csp->queues + PRIORITY_COUNT; queue++) {
        for (Constraint *constraint = queue->first; constraint; constraint = constraint->next)
            constraint->queued = false;
        *queue = (Queue){NULL, &queue->first};
    }
}

void subscribe_react(Csp *csp, Constraint *constraint, Var var, unsigned changes, int index) {
    if (csp->inference <= INFER_FORWARD && csp->info.items[var].role == ROLE_ANSWER)
        changes = CHANGE_PLACED;
    if (!PUSH(csp->requests, (Request){var, {constraint, index, changes}}))
        out_of_memory(csp);
}

void subscribe(Csp *csp, Constraint *constraint, Var var, unsigned changes) {
    subscribe_react(csp, constraint, var, changes, -1);
    enqueue(csp, constraint);
}

static bool subscribe_all(Csp *csp, Constraint *constraint, unsigned changes) {
    enqueue(csp, constraint);
    for (int i = 0; i < constraint->count; i++)
        if (!is_placed(csp, constraint->vars[i]))
            subscribe(csp, constraint, constraint->vars[i], changes);
    return true;
}

bool attach_to_values(Csp *csp, Constraint *constraint) {
    return subscribe_all(csp, constraint, CHANGE_VALUES);
}

bool attach_to_bounds(Csp *csp, Constraint *constraint) {
    return subscribe_all(csp, constraint, CHANGE_BOUNDS);
}

// A counting sort, which leaves each variable's subscriptions side by side.
static bool index_subscriptions(Csp *csp) {
    free(csp->subscriptions);
    free(csp->first_subscription);
    csp->subscriptions = malloc(((size_t)csp->requests.count + 1) * sizeof *csp->subscriptions);
    int *first = csp->first_subscription = calloc((size_t)csp->domains.count + 2, sizeof *first);
    if (!csp->subscriptions || !first)
        return out_of_memory(csp);
    const Request *requests = csp->requests.items;
    for (int i = 0; i < csp->requests.count; i++)
        first[requests[i].var + 2]++;
    for (Var var = 0; var < csp->domains.count; var++)
        first[var + 2] += first[var + 1];
    for (int i = 0; i < csp->requests.count; i++)
        csp->subscriptions[first[requests[i].var + 1]++] = requests[i].subscription;
    return true;
}

bool attach_constraints(Csp *csp) {
    clear_queues(csp);
    csp->requests.count = 0;
    csp->head = csp->trail.count;
    for (int i = 0; i < csp->constraints.count && !csp->fault; i++) {
        Constraint *constraint = csp->constraints.items[i];
        if (!constraint->retired && !constraint->kind->attach(csp, constraint))
            return false;
    }
    return !csp->fault && index_subscriptions(csp);
}

bool pause_wanted(Csp *csp) {
    if (csp->work < csp->next_poll)
        return false;
    csp->next_poll = csp->work + WORK_BETWEEN_POLLS;
    return csp->should_pause && csp->should_pause(csp->context);
}

static bool wake_subscribers(Csp *csp, const Event *event) {
    Var var = literal_var(event->literal);
    unsigned changes = event->changes & CHANGE_PLACED ? ~0U : event->changes;
    int cause = event->reason.constraint;
    const Subscription *at = csp->subscriptions + csp->first_subscription[var];
    const Subscription *end = csp->subscriptions + csp->first_subscription[var + 1];
    csp->work += (uint64_t)(end - at) + 1;
    for (; at < end; at++) {
        if (!(at->changes & changes))
            continue;
        Constraint *constraint = at->constraint;
        if (at->index >= 0) {
            csp->propagations++;
            if (!constraint->kind->react(csp, constraint, at->index, changes))
                return false;
        } else if (!constraint->queued &&
                   (constraint->id != cause || !constraint->kind->idempotent)) {
            enqueue(csp, constraint);
        }
    }
    return true;
}

static bool all_answers_placed(const Csp *csp, const Constraint *constraint) {
    for (int i = 0; i < constraint->count; i++) {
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

// Each run in vain doubles the number of wake-ups that it sleeps through. The root is never skipped.
static bool run_optional(Csp *csp, Constraint *constraint) {
    if (constraint->resting && current_level(csp) > 0) {
        constraint->resting--;
        return true;
    }
    int events = csp->trail.count;
    bool consistent = run(csp, constraint);
    bool useful = !consistent || csp->trail.count > events;
    constraint->rest =
        (uint8_t)(useful ? constraint->rest / 4 : min64(2 * constraint->rest + 1, LONGEST_REST));
    constraint->resting = constraint->rest;
    return consistent;
}

// Does the cheapest thing that is waiting. Sets *idle if nothing is.
static bool step(Csp *csp, bool *idle) {
    if (csp->nogoods && !nogoods_propagate(csp))
        return false;
    if (csp->head < csp->trail.count)
        return wake_subscribers(csp, &csp->trail.items[csp->head++]);
    Constraint *constraint = dequeue(csp);
    *idle = !constraint;
    if (!constraint || (csp->inference == INFER_CHECK && !all_answers_placed(csp, constraint)))
        return true;
    return constraint->optional ? run_optional(csp, constraint) : run(csp, constraint);
}

Outcome propagate(Csp *csp) {
    int64_t patience = EVENTS_BEFORE_CYCLE_CHECK;
    int start = csp->head;
    for (bool idle = false; !idle;) {
        if (!step(csp, &idle))
            return CONFLICT;
        if (csp->trail.count - start > patience) {
            patience *= 2;
            if (!check_for_cycle(csp))
                return CONFLICT;
        }
        if (csp->work >= csp->next_poll && pause_wanted(csp))
            return PAUSED;
    }
    return FIXPOINT;
}
