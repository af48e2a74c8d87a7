// The rule of 45. A house holds each of its values once, so its sum is known, and so is the sum of
// several houses that do not overlap. Take away the cages that lie within such a region, and what
// is left is a sum over a few cells inside it ("innies") less a few just outside ("outies").
//
// No grid is needed for that. Houses are sorted, in the order of posting, into families that do not
// overlap (rows; columns; boxes), and the regions are the runs of consecutive houses in a family.
#include "csp/constraints/distinct.h"
#include "csp/constraints/linear.h"
#include "csp/domain.h"
#include "csp/presolve/sums.h"
#include "csp/random.h"

enum {
    MOST_MIXED_CELLS = 4, // in a sum with both innies and outies, which says less
    LONGEST_RUN = 16,
    MOST_FAMILIES = 8,
    MOST_CAGES = 2000,
    MOST_HOUSES = 2000,
    NO_CAGE = -1,
};

typedef enum { INNIES, OUTIES, WHICHEVER_ARE_FEWER, SIDES } Side;

typedef struct {
    const Linear *linear;
    int open;   // cells that are not fixed
    int inside; // of those, in the region
} Cage;

typedef struct {
    const Var *vars;
    int count;
    int64_t sum;
} House;

typedef struct {
    Csp *csp;
    Cage *cages;
    int cage_count;
    int *cage_of;
    bool *in_region;
    VECTOR(Var) region;               // its open cells
    int64_t total;                    // of those
    int innies[SIDES], outies[SIDES]; // that the cages taken away have in and beside the region
    VECTOR(uint64_t) found;
    ImpliedSum **last; // where the next goes
} Finder;

static uint64_t fingerprint(const Term *terms, int count) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash += scramble((uint64_t)terms[i].var + 1);
    return hash;
}

// A false match would only cost one implied sum.
static bool is_new(Finder *finder, const Term *terms, int count) {
    uint64_t hash = fingerprint(terms, count);
    for (int i = 0; i < finder->found.count; i++)
        if (finder->found.items[i] == hash)
            return false;
    return PUSH(finder->found, hash) || out_of_memory(finder->csp);
}

// Cages that overlap an earlier one are left out.
static void add_cage(Finder *finder, const Linear *linear) {
    if (!linear)
        return;
    for (int i = 0; i < linear->term_count; i++)
        if (linear->terms[i].coefficient != 1 || finder->cage_of[linear->terms[i].var] != NO_CAGE)
            return;
    Cage cage = {linear, 0, 0};
    for (int i = 0; i < linear->term_count; i++) {
        finder->cage_of[linear->terms[i].var] = finder->cage_count;
        cage.open += !is_fixed(finder->csp, linear->terms[i].var);
    }
    finder->cages[finder->cage_count++] = cage;
}

static bool is_taken_away(const Cage *cage, Side side) {
    int needed = side == INNIES ? cage->open : side == OUTIES ? 1 : cage->open / 2 + 1;
    return (cage->inside >= needed) & (cage->inside > 0);
}

static void count_cage(Finder *finder, const Cage *cage, int sign) {
    for (Side side = INNIES; side < SIDES; side++) {
        int weight = sign * is_taken_away(cage, side);
        finder->innies[side] += weight * cage->inside;
        finder->outies[side] += weight * (cage->open - cage->inside);
    }
}

static bool is_short(const Finder *finder, Side side) {
    int innies = finder->region.count - finder->innies[side];
    int outies = finder->outies[side];
    return finder->innies[side] > 0 &&
           innies + outies <= (innies && outies ? MOST_MIXED_CELLS : IMPLIED_TERMS);
}

static void list_remainder(Finder *finder, Side side) {
    ImpliedSum sum = {0};
    int count = 0;
    int64_t total = finder->total;
    for (int i = 0; i < finder->region.count; i++) {
        int cage = finder->cage_of[finder->region.items[i]];
        if (cage == NO_CAGE || !is_taken_away(&finder->cages[cage], side))
            sum.terms[count++] = (Term){1, finder->region.items[i]};
    }
    for (const Cage *cage = finder->cages; cage < finder->cages + finder->cage_count; cage++) {
        if (!is_taken_away(cage, side))
            continue;
        total -= cage->linear->total;
        for (int i = 0; i < cage->linear->term_count; i++) {
            Var var = cage->linear->terms[i].var;
            if (is_fixed(finder->csp, var))
                total += min_of(finder->csp, var);
            else if (!finder->in_region[var])
                sum.terms[count++] = (Term){-1, var};
        }
    }
    finder->csp->infeasible |= count == 0 && total != 0;
    if (count == 0 || !is_new(finder, sum.terms, count))
        return;
    sum.count = count;
    sum.total = total;
    if ((*finder->last = allocate_copy(finder->csp, &sum, 1, sizeof sum)))
        finder->last = &(*finder->last)->next;
}

static void add_house(Finder *finder, const House *house) {
    Csp *csp = finder->csp;
    finder->total += house->sum;
    for (int i = 0; i < house->count; i++) {
        Var var = house->vars[i];
        if (is_fixed(csp, var)) {
            finder->total -= min_of(csp, var);
            continue;
        }
        if (!PUSH(finder->region, var))
            out_of_memory(csp);
        finder->in_region[var] = true;
        if (finder->cage_of[var] == NO_CAGE)
            continue;
        Cage *cage = &finder->cages[finder->cage_of[var]];
        count_cage(finder, cage, -1);
        cage->inside++;
        count_cage(finder, cage, 1);
    }
}

static void search_family(Finder *finder, const House *houses, int count) {
    for (int first = 0; first < count; first++) {
        for (int last = first; last < count && last < first + LONGEST_RUN; last++) {
            add_house(finder, &houses[last]);
            for (Side side = INNIES; side < SIDES && !finder->csp->fault; side++)
                if (is_short(finder, side))
                    list_remainder(finder, side);
        }
        while (finder->region.count)
            finder->in_region[finder->region.items[--finder->region.count]] = false;
        for (int i = 0; i < finder->cage_count; i++)
            finder->cages[i].inside = 0;
        for (Side side = INNIES; side < SIDES; side++)
            finder->innies[side] = finder->outies[side] = 0;
        finder->total = 0;
    }
}

// Moves to the front, keeping their order, the houses that overlap no earlier one that was moved.
static int take_family(Finder *finder, House *houses, int count) {
    bool *taken = finder->in_region;
    int size = 0;
    for (int i = 0; i < count; i++) {
        House house = houses[i];
        bool overlaps = false;
        for (int j = 0; j < house.count; j++)
            overlaps |= taken[house.vars[j]];
        if (overlaps)
            continue;
        for (int j = 0; j < house.count; j++)
            taken[house.vars[j]] = true;
        for (int at = i; at > size; at--)
            houses[at] = houses[at - 1];
        houses[size++] = house;
    }
    for (Var var = 0; var < finder->csp->domains.count; var++)
        taken[var] = false;
    return size;
}

static void search_houses(Finder *finder) {
    Csp *csp = finder->csp;
    House *houses = allocate(csp, min64(csp->distincts.count, MOST_HOUSES), sizeof *houses);
    int count = 0;
    for (int i = 0; houses && i < csp->distincts.count && count < MOST_HOUSES; i++) {
        const Constraint *constraint = csp->distincts.items[i];
        int64_t sum;
        if (constraint->count > 3 && house_sum(csp, constraint, &sum))
            houses[count++] = (House){constraint->vars, constraint->count, sum};
    }
    for (int family = 0; count > 0 && family < MOST_FAMILIES; family++) {
        int size = take_family(finder, houses, count);
        search_family(finder, houses, size);
        houses += size;
        count -= size;
    }
}

ImpliedSum *find_implied_sums(Csp *csp) {
    if (csp->distincts.count == 0 || csp->sums.count == 0)
        return NULL;
    ImpliedSum *sums = NULL;
    Finder finder = {.csp = csp, .last = &sums};
    finder.cages = allocate(csp, min64(csp->sums.count, MOST_CAGES), sizeof *finder.cages);
    finder.cage_of = allocate(csp, csp->domains.count, sizeof *finder.cage_of);
    finder.in_region = allocate(csp, csp->domains.count, sizeof *finder.in_region);
    if (csp->fault)
        return NULL;
    for (Var var = 0; var < csp->domains.count; var++)
        finder.cage_of[var] = NO_CAGE;
    for (int i = 0; i < csp->sums.count && finder.cage_count < MOST_CAGES; i++)
        add_cage(&finder, as_equation(csp->sums.items[i]));
    if (finder.cage_count > 0)
        search_houses(&finder);
    free(finder.region.items);
    free(finder.found.items);
    return sums;
}

static int count_open(const Csp *csp, const ImpliedSum *sum) {
    int open = 0;
    for (int i = 0; i < sum->count; i++)
        open += !is_fixed(csp, sum->terms[i].var);
    return open;
}

bool post_implied_sums(Differences *differences, ImpliedSum *sums, int most_open) {
    Csp *csp = differences->csp;
    int before = csp->constraints.count;
    csp->tag = -1;
    for (ImpliedSum *sum = sums; sum && !csp->fault; sum = sum->next) {
        if (sum->posted || count_open(csp, sum) > most_open)
            continue;
        if (!post_strong_sum(differences, sum->terms, sum->count, OP_EQ, sum->total))
            csp_linear(csp, sum->terms, sum->count, OP_EQ, sum->total, NULL);
        sum->posted = true;
    }
    return csp->constraints.count > before;
}
