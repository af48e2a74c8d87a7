// Régin's filter for "all different", on masks. Match each variable to a value of its own. It can
// move to another value only if that value's owner can move on in turn, in a chain that ends at a
// free value or comes back to the one it left.
#include "csp/constraints/matching.h"

enum { FEW = 5 };

typedef struct {
    const uint64_t *masks;
    uint64_t taken;
    uint64_t visited;
    uint8_t owner[64]; // of each taken value
} Matching;

static bool augment(Matching *matching, int var) {
    uint64_t untaken = matching->masks[var] & ~matching->taken;
    if (untaken) {
        matching->taken |= untaken & -untaken;
        matching->owner[lowest_bit(untaken)] = (uint8_t)var;
        return true;
    }
    for (uint64_t values; (values = matching->masks[var] & ~matching->visited);) {
        int value = lowest_bit(values);
        matching->visited |= bit(value);
        if (augment(matching, matching->owner[value])) {
            matching->owner[value] = (uint8_t)var;
            return true;
        }
    }
    return false;
}

// For a few variables it is quicker to look at every subset of them (Hall's theorem): one with as
// many values as members keeps those values to itself.
static inline bool narrow_by_subsets(uint64_t *masks, int count) {
    uint64_t values[1 << FEW];
    uint64_t lost[FEW] = {0};
    bool possible = true;
    values[0] = 0;
    const int subsets = 1 << count;
#pragma GCC unroll 32
    for (int subset = 1; subset < subsets; subset++) {
        values[subset] = values[subset & (subset - 1)] | masks[lowest_bit((uint64_t)subset)];
        int spare = count_bits(values[subset]) - count_bits((uint64_t)subset);
        uint64_t kept = values[subset] & -(uint64_t)(spare == 0);
        possible &= spare >= 0;
#pragma GCC unroll 8
        for (int i = 0; i < count; i++)
            lost[i] |= subset >> i & 1 ? 0 : kept;
    }
    for (int i = 0; i < count; i++)
        masks[i] &= ~lost[i];
    return possible;
}

static bool narrow_by_chains(uint64_t *masks, int count) {
    Matching matching;
    matching.masks = masks;
    matching.taken = 0;
    for (int var = 0; var < count; var++) {
        matching.visited = 0;
        if (!augment(&matching, var))
            return false;
    }
    // reach[i]: the values at which a chain from the i-th taken value can arrive (Warshall).
    uint64_t reach[64];
    uint64_t value[64];
    int taken = 0;
    FOR_EACH_BIT (v, matching.taken) {
        value[taken] = bit(v);
        reach[taken++] = masks[matching.owner[v]];
    }
    for (int via = 0; via < taken; via++)
        for (int i = 0; i < taken; i++)
            reach[i] |= reach[via] & -(uint64_t)((reach[i] & value[via]) != 0);
    for (int i = 0; i < taken; i++) {
        uint64_t allowed = ~matching.taken;
        for (int j = 0; j < taken; j++)
            allowed |= value[j] & -(uint64_t)((reach[j] & (value[i] | ~matching.taken)) != 0);
        masks[matching.owner[lowest_bit(value[i])]] &= allowed;
    }
    return true;
}

bool narrow_by_matching(uint64_t *masks, int count) {
    switch (count) { // a constant count lets the loops unroll
    case 2: return narrow_by_subsets(masks, 2);
    case 3: return narrow_by_subsets(masks, 3);
    case 4: return narrow_by_subsets(masks, 4);
    case FEW: return narrow_by_subsets(masks, FEW);
    default: return narrow_by_chains(masks, count);
    }
}

static bool matching_narrow(const Filter *self, uint64_t *masks) {
    int count = self->base.count;
    if (!narrow_by_matching(masks, count))
        return false;
    uint64_t all = 0;
    uint64_t open = 0;
    for (int i = 0; i < count; i++) {
        all |= masks[i];
        open |= at_most_one_bit(masks[i]) ? 0 : masks[i];
    }
    masks[count] = count_bits(all) == count ? open : 0;
    return true;
}

static const Kind matching_kind = {
    .name = "matching",
    .priority = PRIORITY_COSTLY,
    .idempotent = true,
    .propagate = filter_propagate,
    .explain = filter_explain,
};

Filter *post_matching(Csp *csp, const Var *vars, int count) {
    Filter *filter = filter_new(csp, &matching_kind, sizeof *filter, matching_narrow, vars, count);
    if (filter)
        filter->base.optional = true;
    return filter;
}
