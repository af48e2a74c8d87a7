// The variables differ, and their values form one of a list of sets. With the sets that have the
// right sum this is "distinct and sum", the Killer cage and the Kakuro run; other lists give
// products, runs of consecutive digits, or any rule that does not care about order.
// It is exact: a value stays only if it is in a matching of the variables to one of the sets.
#include "csp/constraints/value_sets.h"

#include <string.h>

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
    uint64_t wanted_totals, totals;
    uint64_t in_all; // the values in every assignment so far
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

static void try_sets(const Combinations *combinations, Open *open, bool by_total) {
    uint64_t settled = open->fixed | ~open->values;
    for (int first = 0; first < combinations->count; first += 64) {
        // Most sets fail a quick test, unpredictably, so it is made without a branch.
        const uint64_t *sets = combinations->sets + first;
        const uint8_t *sums = by_total ? combinations->totals + first : NULL;
        uint64_t plausible = 0;
        for (int i = (int)min64(combinations->count - first, 64) - 1; i >= 0; i--)
            plausible = 2 * plausible + (((sets[i] & settled) == open->fixed) &
                                         open->wanted_totals >> (sums ? sums[i] : 0));
        FOR_EACH_BIT (i, plausible) {
            uint64_t total = sums ? bit(sums[i]) : 1;
            if (add_support(open, sets[i] & ~open->fixed,
                            (total & ~open->totals) | (open->in_all & ~sets[i]))) {
                open->totals |= total;
                open->in_all &= sets[i];
            }
        }
    }
}

// The last two open variables, given that the others have taken `used` and left them these sums.
// One shift finds all the partners of a value. Returns the sums that they can make.
static inline uint64_t try_pairs(Open *open, uint64_t used, uint64_t sums) {
    int last = open->count - 1;
    uint64_t made = 0;
    uint64_t firsts = 0;
    uint64_t seconds = 0;
    uint64_t in_all = ALL_BITS;
    FOR_EACH_BIT (value, open->masks[last - 1] & ~used) {
        uint64_t partners = sums >> value & open->masks[last] & ~used & ~bit(value);
        uint64_t found = -(uint64_t)(partners != 0);
        made |= partners << value;
        firsts |= bit(value) & found;
        seconds |= partners;
        in_all &= ~found | bit(value) | (partners & -(uint64_t)at_most_one_bit(partners));
    }
    open->supported[last - 1] |= firsts;
    open->supported[last] |= seconds;
    open->in_all &= in_all | used;
    return made;
}

// Most sums have two or three cells open, and then trying values is quicker than trying sets.
static void try_values(const Combinations *combinations, Open *open) {
    int64_t rest = combinations->low;
    FOR_EACH_BIT (value, open->fixed)
        rest -= value;
    uint64_t sums = shift_bits(open->wanted_totals, rest);
    uint64_t made = open->count == 2 ? try_pairs(open, open->fixed, sums) : 0;
    FOR_EACH_BIT (value, open->count == 3 ? open->masks[0] & ~open->fixed : 0) {
        uint64_t with_it = try_pairs(open, open->fixed | bit(value), sums >> value);
        open->supported[0] |= (uint64_t)(with_it != 0) << value;
        made |= with_it << value;
    }
    open->totals = shift_bits(made, -rest);
}

bool narrow_by_combinations(const Combinations *combinations, uint64_t *masks, int count,
                            uint64_t *totals, uint64_t *required) {
    Open open;
    if (!split_off_fixed(masks, count, &open))
        return false;
    open.wanted_totals = totals ? *totals : 1;
    open.totals = 0;
    open.in_all = ALL_BITS;
    bool few = open.count == 2 || (open.count == 3 && totals);
    if (combinations->totals && few && open.values < bit(64 / 3))
        try_values(combinations, &open);
    else
        try_sets(combinations, &open, totals != NULL);
    for (int i = 0; i < open.count; i++)
        masks[open.index[i]] = open.supported[i];
    if (totals)
        *totals = open.totals;
    *required = open.in_all & ~open.fixed;
    return open.totals != 0;
}

static bool value_sets_narrow(const Filter *self, uint64_t *masks) {
    const ValueSets *sets = (const ValueSets *)self;
    uint64_t *required = &masks[self->base.count];
    if (sets->size == self->base.count)
        return narrow_by_combinations(&sets->combinations, masks, sets->size, NULL, required);
    uint64_t totals = masks[sets->size];
    bool possible =
        narrow_by_combinations(&sets->combinations, masks, sets->size, &totals, required);
    masks[sets->size] = totals;
    return possible;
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
    Combinations combinations = {allocate_copy(csp, sets, set_count, sizeof *sets), NULL, set_count,
                                 0};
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
    memset(&listing, 0, offsetof(Listing, sets));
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
    combinations->low = low;
    return !csp->fault;
}
