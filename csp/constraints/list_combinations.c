// Listing the sets of different values that have a given sum.
#include <string.h>

#include "csp/constraints/combinations.h"

enum { MOST_COMBINATIONS = 2048, MOST_LISTING_STEPS = 16 * MOST_COMBINATIONS };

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

// A counting sort.
static void sort_by_total(Csp *csp, const Listing *listing, Combinations *combinations) {
    int span = (int)(listing->high - listing->low + 1);
    uint64_t *sets = allocate(csp, listing->count, sizeof *sets);
    uint8_t *totals = allocate(csp, listing->count, sizeof *totals);
    uint16_t *starts = allocate(csp, span + 2, sizeof *starts);
    if (!sets || !totals || !starts)
        return;
    for (int i = 0; i < listing->count; i++)
        starts[listing->totals[i] + 2]++;
    for (int total = 0; total < span; total++)
        starts[total + 2] += starts[total + 1];
    for (int i = 0; i < listing->count; i++) {
        int at = starts[listing->totals[i] + 1]++;
        sets[at] = listing->sets[i];
        totals[at] = listing->totals[i];
    }
    *combinations = (Combinations){sets, totals, starts, listing->count, listing->low};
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
    sort_by_total(csp, &listing, combinations);
    return !csp->fault;
}
