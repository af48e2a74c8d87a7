// Who is woken by what. Constraints make requests while they are attached, and these are then
// sorted by variable, so that propagation reads one short run of memory for each event.
#include "csp/domain.h"
#include "csp/propagate.h"

void enqueue(Csp *csp, Constraint *constraint) {
    queue_wake(&csp->queue.blocks[constraint->seat / 64], bit(constraint->seat));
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
            subscribe_react(csp, constraint, constraint->vars[i], changes, -1);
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
static void add_wake(Csp *csp, Subscribers *of, Reaction request) {
    Block *block = &csp->queue.blocks[request.constraint->seat / 64];
    Wake *wake = of->wakes + of->wake_count;
    for (int back = 1; back <= 4 && back <= of->wake_count; back++)
        if (of->wakes[of->wake_count - back].block == block &&
            of->wakes[of->wake_count - back].changes == request.changes)
            wake = &of->wakes[of->wake_count - back];
    of->wake_count += wake == of->wakes + of->wake_count;
    *wake = (Wake){block, wake->constraints | bit(request.constraint->seat), request.changes};
}

static bool sort_requests(Csp *csp) {
    const Request *requests = csp->requests.items;
    Subscribers *of = csp->subscribers = allocate(csp, csp->domains.count, sizeof *of);
    int reacting = 0;
    for (int i = 0; of && i < csp->requests.count; i++) {
        bool reacts = requests[i].reaction.index >= 0;
        of[requests[i].var].reaction_count += reacts;
        of[requests[i].var].wake_count += !reacts;
        reacting += reacts;
    }
    Reaction *reactions = allocate(csp, reacting, sizeof *reactions);
    Wake *wakes = allocate(csp, csp->requests.count - reacting, sizeof *wakes);
    if (!of || !reactions || !wakes)
        return false;
    for (Var var = 0; var < csp->domains.count; var++) {
        Subscribers counted = of[var];
        of[var] = (Subscribers){.wakes = wakes, .reactions = reactions};
        wakes += counted.wake_count;
        reactions += counted.reaction_count;
    }
    for (const Request *request = requests; request < requests + csp->requests.count; request++) {
        Subscribers *own = &of[request->var];
        own->changes |= request->reaction.changes;
        if (request->reaction.index < 0) {
            add_wake(csp, own, request->reaction);
        } else {
            own->reactions[own->reaction_count++] = request->reaction;
            own->reaction_changes |= request->reaction.changes;
        }
    }
    return true;
}

bool attach_constraints(Csp *csp) {
    if (csp->fault || !assign_seats(csp))
        return false;
    csp->requests.count = csp->optionals.count = 0;
    csp->head = csp->trail.count;
    csp->next_due = 0;
    for (int i = 0; i < csp->constraints.count && !csp->fault; i++) {
        Constraint *constraint = csp->constraints.items[i];
        if (constraint->optional && !constraint->retired &&
            !PUSH(csp->optionals, (Optional){constraint, 0, 0}))
            return out_of_memory(csp);
        if (is_queued_kind(constraint) && !constraint->kind->attach(csp, constraint))
            return false;
    }
    return !csp->fault && sort_requests(csp);
}
