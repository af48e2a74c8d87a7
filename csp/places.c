#include "csp/places.h"

#include "csp/constraints/distinct.h"
#include "csp/domain.h"

enum {
    MOST_VALUES = SURVIVAL_REACH, // in a house whose places are considered
    CHUNKS = MOST_VALUES / LANES,
};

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

// Helpers must be guessed last.
static bool has_places(const Csp *csp, const Distinct *house) {
    if (!house->house || !house->aligned)
        return false;
    for (int i = 0; i < house->open; i++)
        if (csp_role(csp, house->views[i].var) == ROLE_HELPER)
            return false;
    return house->needed[0] < bit(MOST_VALUES);
}

Houses *list_houses(Csp *csp) {
    Houses *houses = allocate(csp, 1, sizeof *houses);
    const Distinct **items = allocate(csp, csp->distincts.count, sizeof(const Distinct *));
    Var *cells = allocate(csp, csp->domains.count, sizeof *cells);
    bool *listed = allocate(csp, csp->domains.count, sizeof *listed);
    Shares *shares = allocate(csp, csp->domains.count, sizeof *shares);
    if (!houses || !items || !cells || !listed || !shares)
        return NULL;
    *houses = (Houses){.items = items, .cells = cells, .shares = shares};
    for (int i = 0; i < csp->distincts.count; i++) {
        const Distinct *house = (const Distinct *)csp->distincts.items[i];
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

static void share_out(const Houses *houses, const Survival *survival, const Csp *csp,
                      const float *weights) {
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

void choose_place(const Houses *houses, const Survival *survival, Csp *csp, const float *weights,
                  float bar, Literal *guess) {
    Choice best = {.merit = bar};
    share_out(houses, survival, csp, weights);
    for (int i = 0; i < houses->count; i++)
        consider_house(houses->shares, houses->items[i], &best);
    csp->work += (uint64_t)houses->cell_count;
    if (best.house)
        *guess = likeliest_place(survival, csp, best);
}
