// Two or three strong links on one value. In a strong link a house has the value at one end or the
// other. If the links join end to end, one of the two outer ends has it, and what sees both cannot.
//
//     A . . . x        An end is a cell, or a group of cells that also share another house.
//     . . - . |
//     . B . . x
#include "frontends/techniques/finders.h"

#define MAX_LINKS 3
#define MAX_ENDS 512 // for one value; a 64x64 grid has 192 houses

typedef struct {
    int house, first_cell;
    uint64_t spots;
} End;

typedef struct {
    Position *position;
    const Rung *rung;
    int value, end_count;
    End ends[MAX_ENDS];  // those of a link are at 2i and 2i + 1
    uint64_t *watchers;  // for each end, the set of candidates that see all of it
    int path[MAX_LINKS]; // the end at which each link is entered
} LinkSearch;

static void describe_end(const Narrator *narrator, const Draft *step, int *next, bool holds) {
    const Inference *first = step->inferences.items + *next;
    int count = 0;
    while (*next + count < step->inferences.count && first[count].claim.holds == holds)
        count++;
    for (int index = 0; index < count; index++) {
        narrate_joint(narrator, index, count, " or ");
        narrate(narrator, "%c", first[index].claim.cell);
    }
    *next += count;
}

// The inferences are the cells of each end in turn.
static void describe_links(const Narrator *narrator, const Draft *step) {
    int value = lowest_bit(step->values);
    for (int link = 0, next = 0; link < step->houses.count; link++) {
        narrate(narrator, link == 0 ? "If %v is not in " : " Then it is not in ", value);
        describe_end(narrator, step, &next, false);
        narrate(narrator, link == 0 ? ", %h has it in " : ", so %h has it in ",
                step->houses.items[link]);
        describe_end(narrator, step, &next, true);
        narrate(narrator, ".");
    }
    narrate(narrator, " One end of this chain is %v either way, so %R.", value);
}

static uint64_t *watchers_of(const LinkSearch *search, int end) {
    return search->watchers + end * search->position->map.words;
}

static void add_end(LinkSearch *search, int house, uint64_t spots) {
    const HouseMap *map = &search->position->map;
    const int *cells = map->houses[house].cells;
    uint64_t *watchers = watchers_of(search, search->end_count);
    const uint64_t *left = holders_of(search->position, search->value);
    FOR_EACH_BIT (spot, spots) {
        set_meet(watchers, left, map->cells[cells[spot]].peers, map->words);
        left = watchers;
    }
    search->ends[search->end_count++] = (End){house, cells[lowest_bit(spots)], spots};
}

static void add_link(LinkSearch *search, int house, uint64_t one, uint64_t other) {
    for (int end = search->end_count - 1; end >= 0 && search->ends[end].house == house; end--)
        if (search->ends[end].spots == one)
            return;
    if (search->end_count < MAX_ENDS) {
        add_end(search, house, one);
        add_end(search, house, other);
    }
}

static bool is_group(const MappedHouse *house, uint64_t spots) {
    for (int index = 0; index < house->crossing_count; index++)
        if (!(spots & ~house->crossings[index].here))
            return true;
    return at_most_one_bit(spots);
}

static void add_links_of(LinkSearch *search, int house) {
    const MappedHouse *mapped = &search->position->map.houses[house];
    uint64_t spots = spots_in(search->position, house)[search->value];
    if (count_bits(spots) == 2)
        add_link(search, house, bit(lowest_bit(spots)), bit(highest_bit(spots)));
    if (count_bits(spots) <= 2)
        return;
    for (int index = 0; index < mapped->crossing_count; index++) {
        uint64_t group = spots & mapped->crossings[index].here;
        if (!at_most_one_bit(group) && group != spots && is_group(mapped, spots & ~group))
            add_link(search, house, group, spots & ~group);
    }
}

typedef enum { PARALLEL, CROSSED, WITH_BOX, GROUPED } PathKind;

static PathKind kind_of_path(const LinkSearch *search) {
    const MappedHouse *houses = search->position->map.houses;
    HouseShape first = houses[search->ends[search->path[0]].house].shape;
    int kind = PARALLEL;
    for (int link = 0; link < search->rung->size; link++) {
        const End *in = &search->ends[search->path[link]];
        HouseShape shape = houses[in->house].shape;
        if (!at_most_one_bit(in->spots) ||
            !at_most_one_bit(search->ends[search->path[link] ^ 1].spots))
            return GROUPED;
        kind = (int)max64(kind, !is_line(shape) ? WITH_BOX : shape != first ? CROSSED : PARALLEL);
    }
    return (PathKind)kind;
}

// Adds an end's cells, and the links to them from the end before. False if it overlaps another end.
static bool draft_end(const LinkSearch *search, const End *end, const End *before, bool holds) {
    Position *position = search->position;
    int count = position->draft.cells.count;
    draft_cells_at(position, end->house, end->spots);
    FOR_EACH_BIT (spot, end->spots) {
        Claim to = {position->map.houses[end->house].cells[spot], search->value, holds};
        draft_inference(position, (Inference){.claim = to});
        FOR_EACH_BIT (other, before ? before->spots : 0) {
            int cell = position->map.houses[before->house].cells[other];
            draft_link(position, (Claim){cell, search->value, !holds}, to, 0);
        }
    }
    return position->draft.cells.count == count + count_bits(end->spots);
}

static void offer_path(const LinkSearch *search, uint64_t *victims) {
    static const char *const names[] = {"skyscraper", "two-string kite", "turbot fish",
                                        "grouped turbot fish"};
    static const int surcharges[2][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}};
    Position *position = search->position;
    const Rung *rung = search->rung;
    PathKind kind = kind_of_path(search);
    int rating = rung->rating + surcharges[rung->size - 2][kind];
    if (!draft_may_win(position, rating))
        return;
    const char *name = rung->size == 2 ? names[kind] : rung->name;
    Draft *draft = draft_begin(position, name, rating, describe_links);
    draft->values = bit(search->value);
    const End *before = NULL;
    for (int link = 0; link < rung->size; link++) {
        const End *in = &search->ends[search->path[link]];
        const End *out = &search->ends[search->path[link] ^ 1];
        if (!draft_end(search, in, before, false) || !draft_end(search, out, in, true))
            return;
        draft_house(position, in->house);
        before = out;
    }
    for (int index = 0; index < draft->cells.count; index++)
        set_drop(victims, draft->cells.items[index]);
    draft_remove_from(position, victims, search->value);
    draft_offer(position, draft->removals.count);
}

static bool watches(const LinkSearch *search, const uint64_t *watchers, const End *end) {
    if (!set_has(watchers, end->first_cell))
        return false;
    FOR_EACH_BIT (spot, end->spots & (end->spots - 1))
        if (!set_has(watchers, search->position->map.houses[end->house].cells[spot]))
            return false;
    return true;
}

static void extend_path(LinkSearch *search, int length) {
    int out = search->path[length - 1] ^ 1;
    const uint64_t *watchers = watchers_of(search, out);
    if (length == search->rung->size) {
        uint64_t victims[MAX_SET_WORDS];
        if (set_meet(victims, watchers, watchers_of(search, search->path[0]),
                     search->position->map.words))
            offer_path(search, victims);
        return;
    }
    // A path is also found from its other end, so its last link need only be a later one.
    int first = length + 1 == search->rung->size ? (search->path[0] | 1) + 1 : 0;
    for (int in = first; in < search->end_count; in++)
        if (watches(search, watchers, &search->ends[in]) &&
            search->ends[in].house != search->ends[out].house) {
            search->path[length] = in;
            extend_path(search, length + 1);
        }
}

void find_strong_links(Position *position, const Rung *rung) {
    LinkSearch search; // too large to clear each time
    search.position = position;
    search.rung = rung;
    search.watchers = position_scratch(position, MAX_ENDS * position->map.words);
    for (search.value = 0; search.watchers && search.value < position->map.value_count;
         search.value++) {
        search.end_count = 0;
        for (int index = 0; index < position->map.full_count; index++)
            add_links_of(&search, position->map.order[index]);
        for (search.path[0] = 0; search.path[0] < search.end_count; search.path[0]++) {
            if (position_must_stop(position, search.end_count * 10))
                return;
            extend_path(&search, 1);
        }
    }
}
