#include "csp/constraints/filter.h"

#include <string.h>

#include "csp/domain.h"
#include "csp/history.h"
#include "csp/random.h"

enum {
    CACHE_ENTRIES = 1 << 14,
    PROPAGATIONS_BEFORE_CACHE = 20000, // an easy puzzle is over before a cache would pay
    NO_OUTSIDERS = -1,
};

// A filter's masks in two words. Each has `width` bits, and the last has all that are left.
typedef struct {
    uint64_t front, last;
} Packed;

typedef struct {
    Packed before, after; // after.last is 0 for a conflict
    uint64_t required;
    const Filter *filter;
} Entry;

// Search comes back to the same few states of a constraint over and over.
struct FilterCache {
    Entry entries[CACHE_ENTRIES];
};

void *filter_new(Csp *csp, const Kind *kind, size_t size, Narrow *narrow, const Var *vars,
                 int count) {
    Filter *filter = constraint_new(csp, kind, size, vars, count);
    if (!filter)
        return NULL;
    filter->narrow = narrow;
    filter->masks = allocate(csp, 2 * ((int64_t)count + 1), sizeof *filter->masks);
    return filter->masks ? filter : NULL;
}

void filter_use_cache(const Csp *csp, Filter *filter) {
    int count = filter->base.count;
    int width = 1;
    for (int i = 0; i < count - 1; i++)
        width = (int)max64(width, domain_of(csp, filter->base.vars[i])->span);
    int in_front = (int)min64(count - 1, 63 / width);
    int last_span = count > 0 ? domain_of(csp, filter->base.vars[count - 1])->span : 0;
    if (count > 0 && width < 64 && (count - 1 - in_front) * width + last_span <= 64) {
        filter->width = width;
        filter->in_front = in_front;
    }
}

static Packed pack(const Filter *filter, const uint64_t *masks) {
    Packed packed = {0, 0};
    for (int i = filter->base.count - 1; i >= filter->in_front; i--)
        packed.last = packed.last << filter->width | masks[i];
    for (int i = filter->in_front - 1; i >= 0; i--)
        packed.front = packed.front << filter->width | masks[i];
    return packed;
}

static void unpack(const Filter *filter, Packed packed, uint64_t *masks) {
    uint64_t lane = bit(filter->width) - 1;
    int i = 0;
    for (; i < filter->in_front; i++, packed.front >>= filter->width)
        masks[i] = packed.front & lane;
    for (; i < filter->base.count - 1; i++, packed.last >>= filter->width)
        masks[i] = packed.last & lane;
    masks[i] = packed.last;
}

static bool narrow(Csp *csp, const Filter *filter, uint64_t *masks) {
    int count = filter->base.count;
    masks[count] = 0;
    if (filter->width && !csp->cache && csp->propagations > PROPAGATIONS_BEFORE_CACHE)
        csp->cache = calloc(1, sizeof *csp->cache); // if that fails, we only lose speed
    if (!filter->width || !csp->cache)
        return filter->narrow(filter, masks);
    Packed key = pack(filter, masks);
    uint64_t hash = scramble(key.front * 0x9e3779b97f4a7c15U + key.last * 0xd1342543de82ef95U +
                             (uint64_t)filter->base.id);
    Entry *entry = &csp->cache->entries[hash % CACHE_ENTRIES];
    if (entry->filter == filter && entry->before.front == key.front &&
        entry->before.last == key.last) {
        unpack(filter, entry->after, masks);
        masks[count] = entry->required;
        return entry->after.last != 0;
    }
    bool consistent = filter->narrow(filter, masks);
    entry->filter = filter;
    entry->before = key;
    entry->after = consistent ? pack(filter, masks) : (Packed){0, 0};
    entry->required = masks[count];
    return consistent;
}

static bool exclude_from_outsiders(Csp *csp, const Filter *filter, uint64_t required) {
    const uint64_t *masks = filter->masks;
    for (int group = 0; group < filter->outsider_count; group++) {
        const Outsiders *outsiders = &filter->outsiders[group];
        uint64_t confined = required;
        FOR_EACH_BIT (i, outsiders->unseen)
            confined &= ~masks[i];
        for (int i = 0; confined && i < outsiders->count; i++)
            if (!remove_mask(csp, outsiders->vars[i], confined, by(&filter->base, group)))
                return false;
    }
    return true;
}

bool filter_propagate(Csp *csp, Constraint *constraint) {
    const Filter *filter = (const Filter *)constraint;
    uint64_t *masks = filter->masks;
    int count = constraint->count;
    for (int i = 0; i < count; i++)
        masks[i] = mask_of(csp, constraint->vars[i]);
    if (!narrow(csp, filter, masks))
        return conflict(csp, by(constraint, NO_OUTSIDERS));
    for (int i = 0; i < count; i++)
        if (!remove_mask(csp, constraint->vars[i], ~masks[i], by(constraint, NO_OUTSIDERS)))
            return false;
    return !masks[count] || exclude_from_outsiders(csp, filter, masks[count]);
}

// The values that vars[i] could take if the goal were false.
static uint64_t ceiling(const Csp *csp, const Filter *filter, const Query *query, int i) {
    Var var = filter->base.vars[i];
    uint64_t root = past_mask(csp, var, (int)min64(root_end(csp), query->before));
    if (query->failure)
        return root;
    Var target = literal_var(query->goal);
    uint64_t value = bit(query->goal.value - domain_of(csp, target)->base);
    if (query->reason.payload == NO_OUTSIDERS)
        return var == target ? root & value : root;
    return filter->outsiders[query->reason.payload].seen & bit(i) ? root & ~value : root;
}

// Suppose the goal false: no solution lies within the domains as they were. Give each variable in
// turn its whole domain back. The values that then have support are the ones whose absence matters,
// and it may keep the rest. With an exact narrow(), no literal of the result can be spared.
void filter_explain(Csp *csp, const Constraint *constraint, const Query *query) {
    const Filter *filter = (const Filter *)constraint;
    int count = constraint->count;
    uint64_t *trial = filter->masks;
    uint64_t *kept = filter->masks + count + 1;
    for (int i = 0; i < count; i++)
        kept[i] = past_mask(csp, constraint->vars[i], query->before) & ceiling(csp, filter, query, i);
    for (int i = 0; i < count; i++) {
        uint64_t whole = ceiling(csp, filter, query, i);
        if (whole == kept[i])
            continue;
        memcpy(trial, kept, (size_t)count * sizeof *kept);
        trial[i] = whole & ~kept[i];
        bool possible = true;
        for (int j = 0; j < count; j++)
            possible &= trial[j] != 0;
        uint64_t supported = possible && narrow(csp, filter, trial) ? trial[i] : 0;
        kept[i] = whole & ~supported;
        because_absent(csp, constraint->vars[i], supported);
    }
}
