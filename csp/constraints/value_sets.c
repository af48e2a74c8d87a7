// The variables differ, and their values form one of a list of sets. With the sets that have the
// right sum this is "distinct and sum", the Killer cage and the Kakuro run; other lists give
// products, runs of consecutive digits, or any rule that does not care about order.
// It is exact: a value stays only if it is in a matching of the variables to one of the sets.
#include "csp/constraints/value_sets.h"

#include "csp/constraints/matching.h"
#include "csp/domain.h"
#include "csp/propagate.h"

enum { MOST_COMBINATIONS = 2048, MOST_LISTING_STEPS = 16 * MOST_COMBINATIONS };

typedef struct {
    Filter filter;
    Combinations combinations;
    int size; // a further variable, if there is one, is the sum
} ValueSets;

// The variables that are still open, and what is known so far to have support.
typedef struct {
    int count;
    uint64_t fixed, values;
    uint64_t masks[64], supported[64];
    uint8_t index[64];
} Open;

static bool split_off_fixed(const uint64_t *masks, int count, Open *open) {
    open->count = 0;
    open->fixed = open->values = 0;
    for (int i = 0; i < count; i++) {
        if (at_most_one_bit(masks[i])) {
            if (open->fixed & masks[i])
                return false;
            open->fixed |= masks[i];
            continue;
        }
        open->values |= masks[i];
        open->masks[open->count] = masks[i];
        open->supported[open->count] = 0;
        open->index[open->count++] = (uint8_t)i;
    }
    return true;
}

// Adds what the open variables can take if they take just these values. False if they cannot, or
// if the set has no news: that is, no new support, when support is all that it could add.
static bool add_support(Open *open, uint64_t values, bool matters_anyway) {
    uint64_t trial[64];
    uint64_t news = 0;
    uint64_t common = values;
    bool empty = false;
    for (int i = 0; i < open->count; i++) {
        trial[i] = open->masks[i] & values;
        empty |= !trial[i];
        news |= trial[i] & ~open->supported[i];
        common &= trial[i];
    }
    if (empty | !(news | matters_anyway) ||
        (common != values && !narrow_by_matching(trial, open->count)))
        return false;
    for (int i = 0; i < open->count; i++)
        open->supported[i] |= trial[i];
    return true;
}

bool narrow_by_combinations(const Combinations *combinations, uint64_t *masks, int count,
                            uint64_t *totals, uint64_t *required) {
    Open open;
    if (!split_off_fixed(masks, count, &open))
        return false;
    uint64_t settled = open.fixed | ~open.values;
    uint64_t wanted_totals = totals ? *totals : 1;
    uint64_t found_totals = 0;
    uint64_t in_all = ALL_BITS;
    for (int first = 0; first < combinations->count; first += 64) {
        // Most sets fail a quick test, unpredictably, so it is made without a branch.
        const uint64_t *sets = combinations->sets + first;
        const uint8_t *sums = totals ? combinations->totals + first : NULL;
        uint64_t plausible = 0;
        for (int i = (int)min64(combinations->count - first, 64) - 1; i >= 0; i--)
            plausible = 2 * plausible + (((sets[i] & settled) == open.fixed) &
                                         wanted_totals >> (sums ? sums[i] : 0));
        FOR_EACH_BIT (i, plausible) {
            uint64_t total = sums ? bit(sums[i]) : 1;
            if (add_support(&open, sets[i] & ~open.fixed,
                            (total & ~found_totals) | (in_all & ~sets[i]))) {
                found_totals |= total;
                in_all &= sets[i];
            }
        }
    }
    for (int i = 0; i < open.count; i++)
        masks[open.index[i]] = open.supported[i];
    if (totals)
        *totals = found_totals;
    *required = in_all & ~open.fixed;
    return found_totals != 0;
}

static bool value_sets_narrow(const Filter *self, uint64_t *masks) {
    const ValueSets *sets = (const ValueSets *)self;
    uint64_t *totals = sets->size < self->base.count ? &masks[sets->size] : NULL;
    return narrow_by_combinations(&sets->combinations, masks, sets->size, totals,
                                  &masks[self->base.count]);
}

static bool value_sets_holds(const Csp *csp, const Constraint *self) {
    const ValueSets *sets = (const ValueSets *)self;
    uint64_t taken = 0;
    for (int i = 0; i < sets->size; i++)
        taken |= mask_of(csp, self->vars[i]);
    for (int i = 0; i < sets->combinations.count; i++)
        if (sets->combinations.sets[i] == taken)
            return true;
    return false;
}

static const Kind value_sets_kind = {
    .name = "value sets",
    .priority = PRIORITY_MEDIUM,
    .idempotent = true,
    .costly_to_explain = true,
    .attach = attach_to_values,
    .propagate = filter_propagate,
    .explain = filter_explain,
    .holds = value_sets_holds,
};

int combinations_size(const Constraint *constraint) {
    return constraint->kind == &value_sets_kind ? ((const ValueSets *)constraint)->size : 0;
}

Filter *post_combinations(Csp *csp, const Var *vars, int count, Var total,
                          const Combinations *combinations) {
    ValueSets *sets = filter_new(csp, &value_sets_kind, sizeof *sets, value_sets_narrow, NULL,
                                 count + (total != NO_VAR));
    if (!sets)
        return NULL;
    for (int i = 0; i < sets->filter.base.count; i++)
        sets->filter.base.vars[i] = i < count ? vars[i] : total;
    sets->combinations = *combinations;
    sets->size = count;
    return &sets->filter;
}

void csp_value_sets(Csp *csp, const Var *vars, int count, const uint64_t *sets, int set_count) {
    Combinations combinations = {allocate_copy(csp, sets, set_count, sizeof *sets), NULL,
                                 set_count};
    post_combinations(csp, vars, count, NO_VAR, &combinations);
}

typedef struct {
    int value_count;
    int values[64];
    int sums[64 + 1]; // of the first i values
    int64_t low, high;
    int steps;
    int count;
    uint64_t sets[MOST_COMBINATIONS];
    uint8_t totals[MOST_COMBINATIONS];
} Listing;

// Adds `size` more members, from values[from] on.
static bool extend(Listing *listing, uint64_t set, int sum, int from, int size) {
    if (size == 0) {
        if (listing->count == MOST_COMBINATIONS)
            return false;
        listing->sets[listing->count] = set;
        listing->totals[listing->count++] = (uint8_t)(sum - listing->low);
        return true;
    }
    const int *sums = listing->sums;
    int end = listing->value_count;
    for (int i = from; i + size <= end && sum + sums[i + size] - sums[i] <= listing->high; i++) {
        int next = sum + listing->values[i];
        if (next + sums[end] - sums[end - size + 1] >= listing->low &&
            (++listing->steps > MOST_LISTING_STEPS ||
             !extend(listing, set | bit(listing->values[i]), next, i + 1, size - 1)))
            return false;
    }
    return true;
}

bool list_combinations(Csp *csp, uint64_t values, int size, int64_t low, int64_t high,
                       Combinations *combinations) {
    Listing listing;
    listing.value_count = listing.steps = listing.count = listing.sums[0] = 0;
    listing.low = low;
    listing.high = high;
    FOR_EACH_BIT (value, values) {
        listing.sums[listing.value_count + 1] = listing.sums[listing.value_count] + value;
        listing.values[listing.value_count++] = value;
    }
    if (!extend(&listing, 0, 0, 0, size))
        return false;
    combinations->sets = allocate_copy(csp, listing.sets, listing.count, sizeof *listing.sets);
    combinations->totals =
        allocate_copy(csp, listing.totals, listing.count, sizeof *listing.totals);
    combinations->count = listing.count;
    return !csp->fault;
}
