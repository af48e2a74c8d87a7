#include "csp/branch.h"

#include "csp/domain.h"
#include "csp/propagate.h"
#include "csp/random.h"
#include "csp/tune.h"

// In a huge model, looking at every variable before every guess would take quadratic time.
enum { MOST_CANDIDATES = 24000, FADE = 995, BLAME_GUESS = 10, BLAME_SCOPE = 10, BLAME_TARGET = 0, DEGREE = 10 };

#define LARGEST_INCREMENT 1e20F

static int group_of(const Brancher *brancher, const Csp *csp, Var var) {
    VarInfo info = csp->info.items[var];
    if (info.role == ROLE_HELPER)
        return GROUP_HELPERS;
    if (info.is_start && brancher->ordering == BY_CONFLICTS)
        return GROUP_STARTS;
    return info.role == ROLE_ANSWER ? GROUP_ANSWERS : GROUP_DERIVED;
}

static void shuffle(Var *vars, int count, Random *random) {
    for (int i = count - 1; i > 0; i--) {
        int other = random_below(random, i + 1);
        Var var = vars[i];
        vars[i] = vars[other];
        vars[other] = var;
    }
}

// Before any conflict, the variables in many tight constraints are the best guess at the hard ones.
static void weigh_by_degree(Brancher *brancher, const Csp *csp) {
    for (int i = 0; i < csp->constraints.count; i++) {
        const Constraint *constraint = csp->constraints.items[i];
        if (constraint->retired || constraint->optional)
            continue;
        for (int j = 0; j < constraint->count; j++)
            brancher->weights[constraint->vars[j]] += (float)TUNE(DEGREE) / 10 / (float)constraint->count;
    }
}

bool brancher_start(Brancher *brancher, Csp *csp, Ordering ordering, uint64_t seed) {
    brancher->ordering = ordering;
    brancher->vars = allocate(csp, csp->domains.count, sizeof *brancher->vars);
    brancher->weights = allocate(csp, csp->domains.count, sizeof *brancher->weights);
    brancher->increment = 1;
    brancher->cursors.count = 0;
    if (csp->fault)
        return false;
    Random random = {seed};
    int count = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        int first = count;
        for (Var var = 0; var < csp->domains.count; var++)
            if (group_of(brancher, csp, var) == group && !is_placed(csp, var))
                brancher->vars[count++] = var;
        if (seed && ordering != IN_ORDER)
            shuffle(brancher->vars + first, count - first, &random);
        brancher->group_ends[group] = count;
    }
    if (ordering == BY_CONFLICTS)
        weigh_by_degree(brancher, csp);
    return true;
}

void brancher_free(Brancher *brancher) {
    free(brancher->cursors.items);
}

// Of those that can start first, the one with the least time to spare.
static Var earliest_start(const Csp *csp, const Var *vars, int count) {
    Var best = vars[0];
    for (int i = 1; i < count; i++) {
        const Domain *domain = domain_of(csp, vars[i]);
        if (domain->min < domain->max &&
            (domain->min < min_of(csp, best) ||
             (domain->min == min_of(csp, best) && domain->max < max_of(csp, best))))
            best = vars[i];
    }
    return best;
}

static Var fewest_values(const Csp *csp, const Var *vars, int count) {
    Var best = vars[0];
    int64_t fewest = size_of(csp, best);
    for (int i = 1; i < count; i++)
        if (!is_placed(csp, vars[i]) && size_of(csp, vars[i]) < fewest) {
            best = vars[i];
            fewest = size_of(csp, best);
        }
    return best;
}

static Var most_conflicts(const Brancher *brancher, const Csp *csp, const Var *vars, int count) {
    Var best = vars[0];
    float best_weight = -1;
    float best_size = 1;
    for (int i = 0; i < count; i++) {
        const Domain *domain = domain_of(csp, vars[i]);
        if (domain->min == domain->max)
            continue;
        float size = domain->bits ? (float)count_bits(domain->bits) : (float)size_of(csp, vars[i]);
        float weight = brancher->weights[vars[i]];
        if (weight * best_size > best_weight * size) {
            best = vars[i];
            best_weight = weight;
            best_size = size;
        }
    }
    return best;
}

static int advance_cursor(Brancher *brancher, const Csp *csp) {
    int last = brancher->cursors.count - 1;
    int cursor = last >= 0 ? brancher->cursors.items[last].position : 0;
    int start = cursor;
    while (cursor < brancher->group_ends[GROUP_COUNT - 1] && is_placed(csp, brancher->vars[cursor]))
        cursor++;
    if (cursor > start) // failing to note it would only cost time
        (void)PUSH(brancher->cursors, (Cursor){current_level(csp), cursor});
    return cursor;
}

Var choose_variable(Brancher *brancher, Csp *csp) {
    int total = brancher->group_ends[GROUP_COUNT - 1];
    int cursor = advance_cursor(brancher, csp);
    if (cursor == total)
        return NO_VAR;
    int group = 0;
    while (cursor >= brancher->group_ends[group])
        group++;
    const Var *vars = brancher->vars + cursor;
    int count = brancher->group_ends[group] - cursor;
    if (brancher->ordering == IN_ORDER)
        return vars[0];
    count = (int)min64(count, MOST_CANDIDATES);
    csp->work += (uint64_t)count;
    if (group == GROUP_STARTS)
        return earliest_start(csp, vars, count);
    return brancher->ordering == FEWEST_VALUES ? fewest_values(csp, vars, count)
                                               : most_conflicts(brancher, csp, vars, count);
}

void brancher_backtrack(Brancher *brancher, int level) {
    while (brancher->cursors.count &&
           brancher->cursors.items[brancher->cursors.count - 1].level > level)
        brancher->cursors.count--;
}

Literal choose_value(const Brancher *brancher, const Csp *csp, Var var) {
    const Domain *domain = domain_of(csp, var);
    bool simple = csp->inference <= INFER_FORWARD && csp->info.items[var].role == ROLE_ANSWER;
    bool early = csp->info.items[var].is_start && brancher->ordering == BY_CONFLICTS;
    if (simple)
        return equal_to(var, domain->min);
    if (domain->span > BITSET_SPAN && !early)
        return at_most(var, (int)(domain->min + ((int64_t)domain->max - domain->min) / 2));
    return domain->bits && domain->span > 2 && !early ? equal_to(var, domain->min)
                                                      : at_most(var, domain->min);
}

static int count_fixed_since(const Csp *csp, int event) {
    int count = 0;
    for (; event < csp->trail.count; event++)
        count += (csp->trail.items[event].changes & CHANGE_FIXED) != 0;
    return count;
}

Literal look_ahead(Csp *csp, Var var, bool *paused) {
    int level = current_level(csp);
    int start = csp->trail.count;
    int best = min_of(csp, var);
    int most = 0;
    FOR_EACH_BIT (index, mask_of(csp, var)) {
        int value = domain_of(csp, var)->base + index;
        Outcome outcome = decide(csp, equal_to(var, value)) ? propagate(csp) : CONFLICT;
        int forced = outcome == FIXPOINT ? count_fixed_since(csp, start) : 0;
        backtrack_to(csp, level);
        if (forced > most) {
            best = value;
            most = forced;
        }
        if ((*paused = outcome == PAUSED))
            break;
    }
    return equal_to(var, best);
}

void blame_conflict(Brancher *brancher, const Csp *csp) {
    if (brancher->ordering != BY_CONFLICTS || current_level(csp) == 0)
        return;
    float *weights = brancher->weights;
    const Event *guess = &csp->trail.items[csp->level_starts.items[current_level(csp) - 1]];
    weights[literal_var(guess->literal)] += brancher->increment * (float)TUNE(BLAME_GUESS) / 10;
    if (!csp->conflict.failure)
        weights[literal_var(csp->conflict.goal)] += brancher->increment * (float)TUNE(BLAME_TARGET) / 10;
    if (csp->conflict.reason.constraint >= 0) {
        const Constraint *constraint = csp->constraints.items[csp->conflict.reason.constraint];
        for (int i = 0; i < constraint->count; i++)
            weights[constraint->vars[i]] += brancher->increment * (float)TUNE(BLAME_SCOPE) / 10 / (float)constraint->count;
    }
    brancher->increment /= (float)TUNE(FADE) / 1000;
    if (brancher->increment < LARGEST_INCREMENT)
        return;
    for (Var var = 0; var < csp->domains.count; var++)
        weights[var] = weights[var] / LARGEST_INCREMENT + 1 / LARGEST_INCREMENT;
    brancher->increment /= LARGEST_INCREMENT;
}
