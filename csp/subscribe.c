// Who is woken by what. Constraints make requests while they are attached, and these are then
// sorted by variable, so that propagation reads one short run of memory for each event.
#include "csp/domain.h"
#include "csp/propagate.h"

void enqueue(Csp *csp, Constraint *constraint) {
    queue_wake(&csp->queue.blocks[constraint->seat / 64], bit(constraint->seat));
}

static unsigned heeded(const Csp *csp, Var var, unsigned changes) {
    bool by_placing = csp->inference <= INFER_FORWARD && csp->info.items[var].role == ROLE_ANSWER;
    return by_placing ? CHANGE_PLACED : changes;
}

void subscribe_react(Csp *csp, Constraint *constraint, Var var, unsigned changes, int index) {
    Reaction reaction = {constraint, index, heeded(csp, var, changes)};
    if (!PUSH(csp->reaction_requests, (ReactionRequest){reaction, var}))
        out_of_memory(csp);
}

void subscribe(Csp *csp, Constraint *constraint, Var var, unsigned changes) {
    if (!PUSH(csp->wake_requests, (WakeRequest){var, constraint->seat, heeded(csp, var, changes)}))
        out_of_memory(csp);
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

static bool is_queued_kind(const Constraint *constraint) {
    return !constraint->retired && !constraint->optional;
}

static bool assign_seats(Csp *csp) {
    int blocks = csp->constraints.count / 64 + PRIORITY_COUNT;
    csp->queue.blocks = allocate(csp, blocks, sizeof *csp->queue.blocks);
    csp->seated = allocate(csp, 64 * (int64_t)blocks, sizeof(Constraint *));
    queue_reset(&csp->queue);
    if (csp->fault)
        return false;
    int next_seat[PRIORITY_COUNT] = {0};
    for (int i = 0, used = 0; i < csp->constraints.count; i++) {
        Constraint *constraint = csp->constraints.items[i];
        Priority priority = constraint->kind->priority;
        if (!is_queued_kind(constraint))
            continue;
        if (next_seat[priority] % 64 == 0) {
            next_seat[priority] = 64 * used;
            csp->queue.blocks[used++] =
                (Block){.head = &csp->queue.heads[priority], .first_seat = next_seat[priority]};
        }
        constraint->seat = next_seat[priority]++;
        csp->seated[constraint->seat] = constraint;
    }
    return true;
}

// Requests for the same block and changes become one.
static void add_wake(Csp *csp, Subscribers *of, WakeRequest request) {
    Block *block = &csp->queue.blocks[(unsigned)request.seat / 64];
    for (int i = of->wake_count - 1; i >= 0 && i >= of->wake_count - 4; i--)
        if (of->wakes[i].block == block && of->wakes[i].changes == request.changes) {
            of->wakes[i].constraints |= bit(request.seat);
            return;
        }
    of->wakes[of->wake_count++] = (Wake){block, bit(request.seat), request.changes};
    of->changes |= request.changes;
}

static void add_reaction(Subscribers *of, const Reaction *reaction) {
    of->reactions[of->reaction_count++] = *reaction;
    of->changes |= reaction->changes;
    of->reaction_changes |= reaction->changes;
}

// Gives each variable its part of two arrays.
static bool make_room(Csp *csp) {
    Subscribers *of = csp->subscribers = allocate(csp, csp->domains.count, sizeof *of);
    Reaction *reactions = allocate(csp, csp->reaction_requests.count, sizeof *reactions);
    Wake *wakes = allocate(csp, csp->wake_requests.count, sizeof *wakes);
    if (!of || !reactions || !wakes)
        return false;
    for (int i = 0, count = csp->reaction_requests.count; i < count; i++)
        of[csp->reaction_requests.items[i].var].reaction_count++;
    for (int i = 0, count = csp->wake_requests.count; i < count; i++)
        of[csp->wake_requests.items[i].var].wake_count++;
    for (Var var = 0; var < csp->domains.count; var++) {
        Subscribers counted = of[var];
        of[var] = (Subscribers){.wakes = wakes, .reactions = reactions};
        wakes += counted.wake_count;
        reactions += counted.reaction_count;
    }
    return true;
}

static bool sort_requests(Csp *csp) {
    if (!make_room(csp))
        return false;
    const ReactionRequest *reacting = csp->reaction_requests.items;
    for (int i = 0, count = csp->reaction_requests.count; i < count; i++)
        add_reaction(&csp->subscribers[reacting[i].var], &reacting[i].reaction);
    const WakeRequest *waking = csp->wake_requests.items;
    for (int i = 0, count = csp->wake_requests.count; i < count; i++)
        add_wake(csp, &csp->subscribers[waking[i].var], waking[i]);
    return true;
}

bool list_optionals(Csp *csp) {
    csp->optionals.count = 0;
    csp->next_due = 0;
    for (int i = 0; i < csp->constraints.count; i++) {
        Constraint *constraint = csp->constraints.items[i];
        if (constraint->optional && !constraint->retired &&
            !PUSH(csp->optionals, (Optional){constraint, 0, 0}))
            return out_of_memory(csp);
    }
    return !csp->fault;
}

// Every constraint starts in the queue, so what they changed while attaching is news only to those
// that react.
static void skip_old_news(Csp *csp) {
    for (; csp->head < csp->trail.count; csp->head++) {
        const Event *event = &csp->trail.items[csp->head];
        if (event->changes & csp->subscribers[literal_var(event->literal)].reaction_changes)
            return;
    }
}

bool attach_constraints(Csp *csp) {
    if (csp->fault || !assign_seats(csp))
        return false;
    csp->reaction_requests.count = csp->wake_requests.count = 0;
    csp->head = csp->trail.count;
    for (int i = 0; i < csp->constraints.count && !csp->fault; i++) {
        Constraint *constraint = csp->constraints.items[i];
        if (is_queued_kind(constraint) && !constraint->kind->attach(csp, constraint))
            return false;
    }
    if (!list_optionals(csp) || !sort_requests(csp))
        return false;
    skip_old_news(csp);
    return true;
}
