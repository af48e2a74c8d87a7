// Régin's filter for "all different", on masks. Match each variable to a value of its own. It can
// move to another value only if that value's owner can move on in turn, in a chain that ends at a
// free value or comes back to the one it left.
#include "csp/constraints/matching.h"

#include "csp/propagate.h"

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

bool narrow_by_matching(uint64_t *masks, int count) {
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
            reach[i] |= reach[i] & value[via] ? reach[via] : 0;
    for (int i = 0; i < taken; i++) {
        uint64_t allowed = ~matching.taken;
        for (int j = 0; j < taken; j++)
            allowed |= reach[j] & (value[i] | ~matching.taken) ? value[j] : 0;
        masks[matching.owner[lowest_bit(value[i])]] &= allowed;
    }
    return true;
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
    .attach = attach_to_values,
    .propagate = filter_propagate,
    .explain = filter_explain,
};

Filter *post_matching(Csp *csp, const Var *vars, int count) {
    Filter *filter = filter_new(csp, &matching_kind, sizeof *filter, matching_narrow, vars, count);
    if (filter)
        filter->base.optional = true;
    return filter;
}
