// Estimates are added four at a time, each value in a lane of a vector. Absent values are masked
// out rather than skipped, so that the number of steps is easy to predict.
#include "csp/survival.h"

#include <string.h>

#include "csp/constraints/distinct.h"
#include "csp/domain.h"

#define FIRST_ESTIMATE 0.5F
#define USUAL_ESTIMATE 0.4F // of a guess that leaves as much as others at its depth
#define LEAST_ESTIMATE 0.01F
#define LEAST_USUAL 0.03F
#define NEAR_LEAVES 0.12F  // where usually less than this is left, places do not repay a look
#define EVENTS_PER_E 64.0F // a guess that causes this many changes divides what is left by e

enum {
    FIRST_TRIES = 3, // that the first estimate counts as
    WINDOW = 20,     // tries, over which an estimate is an average
    USUAL_WINDOW = 200,
    LANES = 4,
    CHUNKS = 3,
    MOST_VALUES = CHUNKS * LANES, // in a house whose places are considered
};

typedef float Floats __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));

#define LANES_OF(n)                                                                                \
    { -((n)&1), -((n) / 2 & 1), -((n) / 4 & 1), -((n) / 8) }
#define FOUR_FROM(n) LANES_OF(n), LANES_OF((n) + 1), LANES_OF((n) + 2), LANES_OF((n) + 3)
static const Ints lanes_of[16] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};

typedef struct {
    Floats sizes[CHUNKS];
    Floats weights[CHUNKS]; // each times its size
} Shares;

struct Houses {
    const Distinct **items;
    Var *cells; // each once
    int count, cell_count;
    Shares *shares; // scratch, by variable
};

typedef struct {
    const Distinct *house;
    int index; // of the value
    float merit;
} Choice;

bool survival_start(Survival *survival, Csp *csp) {
    *survival = (Survival){.first = allocate(csp, csp->domains.count, sizeof *survival->first)};
    int count = 0;
    for (Var var = 0; survival->first && var < csp->domains.count; var++) {
        survival->first[var] = count;
        count += is_small(csp, var) ? domain_of(csp, var)->span : 0;
    }
    survival->estimates = allocate(csp, count + MOST_VALUES, sizeof *survival->estimates);
    survival->tries = allocate(csp, count, sizeof *survival->tries);
    if (csp->fault)
        return false;
    for (int i = 0; i < count; i++)
        survival->estimates[i] = FIRST_ESTIMATE;
    memset(survival->tries, FIRST_TRIES, (size_t)count);
    return true;
}

// Near enough to exp(-x), and the same on every machine.
static float decay(float x) {
    float result = x < 64 ? 1 - x / 64 : 0;
    for (int i = 0; i < 6; i++)
        result = result > 1e-6F ? result * result : 0;
    return result;
}

static void average(float *mean, uint8_t *tries, float sample, int window) {
    *tries = (uint8_t)(*tries + (*tries < window));
    *mean += (sample - *mean) / (float)*tries;
}

void survival_note(Survival *survival, const Csp *csp, bool survived) {
    int level = current_level(csp);
    Literal guess = guess_at(csp, level);
    const Domain *domain = domain_of(csp, literal_var(guess));
    if (!survival->estimates || literal_op(guess) != OP_EQ || !domain->bits)
        return;
    int events = csp->trail.count - csp->level_starts.items[level - 1];
    float left = survived ? decay((float)events / EVENTS_PER_E) : 0;
    // Deep in the tree nearly any guess fails, so each is judged against the others at its depth.
    int depth = (int)min64(level, SURVIVAL_DEPTHS) - 1;
    average(&survival->usual[depth], &survival->usual_tries[depth], left, USUAL_WINDOW);
    float sample = LEAST_ESTIMATE + USUAL_ESTIMATE * left / (survival->usual[depth] + LEAST_USUAL);
    int at = survival->first[literal_var(guess)] + (guess.value - domain->base);
    average(&survival->estimates[at], &survival->tries[at], sample, WINDOW);
}

static inline Floats estimates_of(const Survival *survival, Var var, uint64_t mask, int first) {
    Ints estimates;
    memcpy(&estimates, survival->estimates + survival->first[var] + first, sizeof estimates);
    return (Floats)(estimates & lanes_of[mask >> first & 15]);
}

// A size says so much more than a count of values does that it is raised to the fourth power.
float cost_of_values(const Survival *survival, const Csp *csp, Var var) {
    if (!is_small(csp, var))
        return (float)size_of(csp, var);
    Floats sums = {0};
    for (int first = 0; first < domain_of(csp, var)->span; first += LANES)
        sums += estimates_of(survival, var, mask_of(csp, var), first);
    float size = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    return size * size * size * size;
}

// Helpers must be guessed last.
static bool has_places(const Csp *csp, const Distinct *house) {
    if (house->base.kind != &distinct_kind || !house->house || !house->aligned)
        return false;
    for (int i = 0; i < house->open; i++)
        if (csp_role(csp, house->views[i].var) == ROLE_HELPER)
            return false;
    return house->needed[0] < bit(MOST_VALUES);
}

static Houses *list_houses(Csp *csp) {
    Houses *houses = allocate(csp, 1, sizeof *houses);
    const Distinct **items = allocate(csp, csp->constraints.count, sizeof(const Distinct *));
    Var *cells = allocate(csp, csp->domains.count, sizeof *cells);
    bool *listed = allocate(csp, csp->domains.count, sizeof *listed);
    Shares *shares = allocate(csp, csp->domains.count, sizeof *shares);
    if (!houses || !items || !cells || !listed || !shares)
        return NULL;
    *houses = (Houses){.items = items, .cells = cells, .shares = shares};
    for (int i = 0; i < csp->constraints.count; i++) {
        const Distinct *house = (const Distinct *)csp->constraints.items[i];
        if (!has_places(csp, house))
            continue;
        items[houses->count++] = house;
        for (int j = 0; j < house->open; j++) {
            Var var = house->views[j].var;
            if (!listed[var])
                cells[houses->cell_count++] = var;
            listed[var] = true;
        }
    }
    return houses;
}

static void share_out(const Survival *survival, const Csp *csp, const float *weights) {
    const Houses *houses = survival->houses;
    for (int i = 0; i < houses->cell_count; i++) {
        Var var = houses->cells[i];
        uint64_t mask = mask_of(csp, var);
        uint64_t open = mask & -(uint64_t)!at_most_one_bit(mask);
        Shares shares;
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            shares.sizes[chunk] = estimates_of(survival, var, open, chunk * LANES);
            shares.weights[chunk] = shares.sizes[chunk] * weights[var];
        }
        houses->shares[var] = shares;
    }
}

static inline void consider_values(Floats sizes, Floats weights, Choice first, Choice *best) {
    // One more power than a cost has, since each weight was multiplied by a size.
    Floats squares = sizes * sizes;
    Floats costs = squares * squares * sizes;
    Ints better = weights > costs * best->merit;
    uint64_t halves[2];
    memcpy(halves, &better, sizeof halves);
    for (int lane = 0; halves[0] | halves[1] && lane < LANES; lane++)
        if (weights[lane] > costs[lane] * best->merit)
            *best = (Choice){first.house, first.index + lane, weights[lane] / costs[lane]};
}

static void consider_house(const Shares *shares, const Distinct *house, Choice *best) {
    Shares sum = {0};
    for (int i = 0; i < house->scanned; i++)
        for (int chunk = 0; chunk < CHUNKS; chunk++) {
            sum.sizes[chunk] += shares[house->views[i].var].sizes[chunk];
            sum.weights[chunk] += shares[house->views[i].var].weights[chunk];
        }
    for (int chunk = 0; chunk < CHUNKS; chunk++)
        consider_values(sum.sizes[chunk], sum.weights[chunk], (Choice){house, chunk * LANES, 0},
                        best);
}

static Literal likeliest_place(const Survival *survival, const Csp *csp, Choice choice) {
    Var best = NO_VAR;
    float most = 0;
    for (int i = 0; i < choice.house->open; i++) {
        Var var = choice.house->views[i].var;
        float estimate = survival->estimates[survival->first[var] + choice.index];
        if (mask_of(csp, var) & bit(choice.index) && estimate > most) {
            best = var;
            most = estimate;
        }
    }
    return equal_to(best, domain_of(csp, best)->base + choice.index);
}

void choose_place(Survival *survival, Csp *csp, const float *weights, float bar, Literal *guess) {
    int depth = (int)min64(current_level(csp), SURVIVAL_DEPTHS - 1);
    if ((survival->usual_tries[depth] >= WINDOW && survival->usual[depth] < NEAR_LEAVES) ||
        (!survival->houses && !(survival->houses = list_houses(csp))))
        return;
    const Houses *houses = survival->houses;
    Choice best = {.merit = bar};
    share_out(survival, csp, weights);
    for (int i = 0; i < houses->count; i++)
        consider_house(houses->shares, houses->items[i], &best);
    csp->work += (uint64_t)houses->cell_count;
    if (best.house)
        *guess = likeliest_place(survival, csp, best);
}
