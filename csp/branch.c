#include "csp/branch.h"

#include <string.h>

#include "csp/domain.h"
#include "csp/propagate.h"
#include "csp/random.h"

// In a huge model, looking at every variable before every guess would take quadratic time. While
// more are left than the largest Sudoku has cells, only the next few are looked at.
enum { MOST_CANDIDATES = 24000, NEXT_FEW = 256 };

#define FADE 0.995F // what is left of a weight after each further conflict
#define LARGEST_INCREMENT 1e15F
#define SHARE_OF_GUESS 0.3F // of the blame for a conflict; the failed constraint's is 1
#define SHARE_OF_EMPTIED 0.3F

#define FIRST_SURVIVAL 0.5F
#define LEAST_SURVIVAL 0.01F
#define SURVIVAL_RATE 0.05F   // the weight of the latest guess in the average
#define HALVING_EVENTS 100.0F // a guess that causes this many changes leaves little to search

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

static int group_of(const Brancher *brancher, const Csp *csp, Var var) {
    VarInfo info = csp->info.items[var];
    if (info.role == ROLE_HELPER)
        return GROUP_HELPERS;
    if (brancher->ordering == BY_CONFLICTS && info.is_start)
        return GROUP_STARTS;
    // The sum of a few cells can be as good a thing to guess as a cell.
    if (brancher->ordering == BY_CONFLICTS && is_small(csp, var))
        return GROUP_ANSWERS;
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
            brancher->weights[constraint->vars[j]] += 1 / (float)constraint->count;
    }
}

static bool start_survival(Brancher *brancher, Csp *csp) {
    int64_t values = 0;
    for (Var var = 0; var < csp->domains.count; var++)
        values += is_small(csp, var) ? domain_of(csp, var)->span : 0;
    float *next = allocate(csp, values + 3, sizeof *next);
    brancher->survival = allocate(csp, csp->domains.count, sizeof *brancher->survival);
    for (Var var = 0; next && brancher->survival && var < csp->domains.count; var++) {
        brancher->survival[var] = next;
        for (int i = 0; is_small(csp, var) && i < domain_of(csp, var)->span; i++)
            *next++ = FIRST_SURVIVAL;
    }
    return !csp->fault;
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
    Var first_open = 0;
    while (first_open < csp->domains.count && is_placed(csp, first_open))
        first_open++;
    for (int group = 0; group < GROUP_COUNT; group++) {
        int first = count;
        for (Var var = first_open; var < csp->domains.count; var++)
            if (group_of(brancher, csp, var) == group && !is_placed(csp, var))
                brancher->vars[count++] = var;
        if (seed && ordering != IN_ORDER)
            shuffle(brancher->vars + first, count - first, &random);
        brancher->group_ends[group] = count;
    }
    if (ordering != BY_CONFLICTS || count == 0)
        return true;
    weigh_by_degree(brancher, csp);
    return start_survival(brancher, csp);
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

// How much search is likely to be left after trying each value. Of a small variable, that estimate
// is so much better than the count of values that it is given the larger say.
static float size_of_choice(const Brancher *brancher, const Csp *csp, Var var) {
    if (!is_small(csp, var))
        return (float)size_of(csp, var);
    // Four values at a time, so that the number of steps is easy to predict.
    Floats sums = {0};
    uint64_t mask = mask_of(csp, var);
    for (int first = 0; first < domain_of(csp, var)->span; first += 4) {
        Ints present = ((Ints){1, 2, 4, 8} & (int32_t)(mask >> first & 15)) != 0;
        Ints survivals;
        memcpy(&survivals, brancher->survival[var] + first, sizeof survivals);
        sums += (Floats)(survivals & present);
    }
    float size = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    return size * size * size * size;
}

static Var most_conflicts(const Brancher *brancher, const Csp *csp, const Var *vars, int count) {
    Var best = vars[0];
    float best_weight = -1;
    float best_size = 1;
    for (int first = 0; first < count; first += 64) {
        uint64_t open = 0;
        for (int i = (int)min64(first + 64, count) - 1; i >= first; i--)
            open = 2 * open + !is_fixed(csp, vars[i]);
        FOR_EACH_BIT (i, open) {
            float size = size_of_choice(brancher, csp, vars[first + i]);
            float weight = brancher->weights[vars[first + i]];
            if (weight * best_size > best_weight * size) {
                best = vars[first + i];
                best_weight = weight;
                best_size = size;
            }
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
    count = count > MOST_CANDIDATES ? NEXT_FEW : count;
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
        if (outcome == PAUSED) {
            *paused = true;
            break;
        }
    }
    return equal_to(var, best);
}

void note_outcome(Brancher *brancher, const Csp *csp, bool survived) {
    int start = csp->level_starts.items[current_level(csp) - 1];
    Literal guess = guess_at(csp, current_level(csp));
    const Domain *domain = domain_of(csp, literal_var(guess));
    if (!brancher->survival || literal_op(guess) != OP_EQ || !domain->bits)
        return;
    float left = survived ? 1 / (1 + (float)(csp->trail.count - start) / HALVING_EVENTS) : 0;
    float *survival = &brancher->survival[literal_var(guess)][guess.value - domain->base];
    *survival += (left * left + LEAST_SURVIVAL - *survival) * SURVIVAL_RATE;
}

void blame_conflict(Brancher *brancher, const Csp *csp) {
    if (brancher->ordering != BY_CONFLICTS || current_level(csp) == 0)
        return;
    float *weights = brancher->weights;
    weights[literal_var(guess_at(csp, current_level(csp)))] += brancher->increment * SHARE_OF_GUESS;
    if (!csp->conflict.failure)
        weights[literal_var(csp->conflict.goal)] += brancher->increment * SHARE_OF_EMPTIED;
    if (csp->conflict.reason.constraint >= 0) {
        const Constraint *constraint = csp->constraints.items[csp->conflict.reason.constraint];
        for (int i = 0; i < constraint->count; i++)
            weights[constraint->vars[i]] += brancher->increment / (float)constraint->count;
    }
    brancher->increment /= FADE;
    if (brancher->increment < LARGEST_INCREMENT)
        return;
    for (Var var = 0; var < csp->domains.count; var++)
        weights[var] = weights[var] / LARGEST_INCREMENT + 1 / LARGEST_INCREMENT;
    brancher->increment /= LARGEST_INCREMENT;
}
