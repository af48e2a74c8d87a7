// Search with learning: when it is on, how it guesses, and when it restarts.
#include "csp/domain.h"
#include "csp/learn/atoms.h"
#include "csp/learn/nogoods.h"
#include "csp/presolve/presolve.h"
#include "csp/propagate.h"
#include "csp/searcher.h"
#include "csp/tune.h"

enum {
    HARD = 200,            // dead ends since the last solution
    MOST_BLOCKED = 1000,   // a clause for each solution is no way to count far
    SHORTEST_RUN = 50,     // conflicts between restarts
    RESTART_MARGIN = 110,  // per cent
    DECAY = 950,
    PHASE = 0,
    LUBY = 0,
};

static bool has_activities(const Search *search) {
    return search->brancher.group_ends[GROUP_STARTS] > 0;
}

// What chronological search has done so far, as clauses: under the guesses above it, each
// refutation holds. They keep a restart from finding the same solutions again.
typedef VECTOR(Literal) Literals;

static bool list_refutations(const Csp *csp, Literals *clauses, Literal end) {
    for (int at = root_end(csp); at < csp->trail.count; at++) {
        const Event *event = &csp->trail.items[at];
        if (event->reason.constraint != BY_REFUTATION)
            continue;
        if (!RESERVE(*clauses, (int)event->level + 2))
            return false;
        clauses->items[clauses->count++] = event->literal;
        for (int level = 0; level < (int)event->level; level++)
            clauses->items[clauses->count++] =
                negation(csp->trail.items[csp->level_starts.items[level]].literal);
        clauses->items[clauses->count++] = end;
    }
    return true;
}

// In a schedule, the orders of activities come before any other guess, as in the best so far.
static void rank_booleans(Csp *csp) {
    for (Var var = 0; var < csp->domains.count; var++)
        if (domain_of(csp, var)->span == 2 && !is_fixed(csp, var))
            intern(csp, at_least(var, max_of(csp, var)));
}

static bool prepare_store(Search *search) {
    Csp *csp = search->csp;
    if (csp->nogoods)
        return true;
    add_learning_variables(csp);
    return brancher_start(&search->brancher, csp, BY_CONFLICTS, search->options.seed) &&
           nogoods_start(csp) && attach_constraints(csp);
}

static bool start_learning(Search *search) {
    Csp *csp = search->csp;
    const Literal end = {UINT32_MAX, 0};
    Literals clauses = {0};
    bool counting = search->solutions > 0 && csp->objective == NO_VAR;
    bool consistent = !counting || list_refutations(csp, &clauses, end) || out_of_memory(csp);
    go_back(search, 0);
    consistent = consistent && prepare_store(search) && demand_better(search);
    for (int first = 0, i = 0; consistent && i < clauses.count; i++)
        if (same_literal(clauses.items[i], end)) {
            consistent = nogoods_require(csp, clauses.items + first, i - first);
            first = i + 1;
        }
    free(clauses.items);
    if (consistent && search->objective.best && has_activities(search))
        rank_booleans(csp);
    search->learner.on = true;
    search->learner.started = search->learner.last_restart = search->stats.backtracks;
    return consistent;
}

static bool time_to_start(const Search *search) {
    if (search->learner.blocked >= MOST_BLOCKED)
        return false;
    if (search->options.strategy == STRATEGY_LEARN || (search->objective.best && has_activities(search)))
        return true;
    uint64_t since = search->csp->objective == NO_VAR ? search->last_solution : 0;
    return search->stats.backtracks - since >= (uint64_t)TUNE(HARD);
}

static uint64_t luby(uint64_t index) {
    for (;; index -= bit(highest_bit(index)) - 1)
        if (at_most_one_bit(index + 1))
            return (index + 1) / 2;
}

// Restart when the recent nogoods are worse than usual.
static bool time_to_restart(const Search *search) {
    const Learner *learner = &search->learner;
    uint64_t run = search->stats.backtracks - learner->last_restart;
    if (run > 0 && nogoods_full(search->csp->nogoods))
        return true;
    if (TUNE(LUBY))
        return run >= (uint64_t)TUNE(LUBY) * luby(search->stats.restarts + 1);
    return run >= (uint64_t)TUNE(SHORTEST_RUN) &&
           learner->recent_glue * 100 > learner->usual_glue * (float)TUNE(RESTART_MARGIN);
}

bool review_learning(Search *search, bool *moved) {
    Csp *csp = search->csp;
    if (!search->learner.on)
        return !(*moved = time_to_start(search)) || start_learning(search);
    if (!time_to_restart(search))
        return true;
    go_back(search, 0);
    search->stats.restarts++;
    search->learner.last_restart = search->stats.backtracks;
    if (nogoods_full(csp->nogoods))
        nogoods_reduce(csp);
    return true;
}

static void average(float *mean, float sample, float weight) {
    *mean += (sample - *mean) * weight;
}

bool learn_from_conflict(Search *search) {
    Csp *csp = search->csp;
    Learner *learner = &search->learner;
    Analysis *analysis = &learner->analysis;
    if (current_level(csp) == 0 || !analyse(csp, analysis))
        return false;
    search->stats.nogoods++;
    float weight = 1 / (float)min64((int64_t)search->stats.nogoods, 4096);
    average(&learner->recent_glue, (float)analysis->glue, weight > 1.0F / 32 ? weight : 1.0F / 32);
    average(&learner->usual_glue, (float)analysis->glue, weight);
    average(&learner->usual_level, (float)analysis->level, weight);
    go_back(search, analysis->backjump);
    if (!nogoods_learn(csp, analysis->clause.items, analysis->clause.count, analysis->glue))
        return false;
    for (int i = 0; i < analysis->clause.count; i++) {
        Literal literal = analysis->clause.items[i];
        Code code = is_small(csp, literal_var(literal)) ? NO_CODE : find_code(csp, literal);
        if (code != NO_CODE && csp->atoms->ranking.ranks.items[code >> 1].activity == 0)
            ranking_bump(&csp->atoms->ranking, code >> 1);
    }
    ranking_decay(&csp->atoms->ranking, (float)TUNE(DECAY) / 1000);
    return true;
}

bool block_solution(Search *search) {
    Csp *csp = search->csp;
    Analysis *analysis = &search->learner.analysis;
    analysis->clause.count = 0;
    for (Var var = 0; var < csp->domains.count; var++)
        if (csp_role(csp, var) == ROLE_ANSWER &&
            !PUSH(analysis->clause, other_than(var, min_of(csp, var))))
            return out_of_memory(csp);
    go_back(search, 0);
    search->learner.on = ++search->learner.blocked < MOST_BLOCKED;
    return nogoods_require(csp, analysis->clause.items, analysis->clause.count);
}

bool guess_by_activity(Search *search, Literal *guess) {
    Atoms *atoms = search->csp->atoms;
    int atom;
    do
        atom = ranking_pop(&atoms->ranking);
    while (atom >= 0 && atoms->truth.items[2 * atom] != IS_OPEN);
    if (atom < 0)
        return false;
    Literal literal = literal_of(atoms, 2 * atom);
    const Objective *objective = &search->objective;
    bool positive = atoms->was_true.items[atom];
    if (TUNE(PHASE) == 1 && literal_op(literal) == OP_EQ)
        positive = true;
    if (literal_var(literal) < objective->best_count && TUNE(PHASE) != 2)
        positive = literal_admits(literal, objective->best[literal_var(literal)]);
    *guess = positive ? literal : negation(literal);
    return true;
}
