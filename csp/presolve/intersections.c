// Where two houses meet, as a box and a row do, "the 7 is in this intersection" gets a variable.
// One such literal can stand in a nogood for the ten or twenty "not 7" around it, so nogoods are
// shorter and apply more often. Its clauses also do the reasoning known as locked candidates.
#include "csp/constraints/distinct.h"
#include "csp/domain.h"
#include "csp/presolve/presolve.h"

enum { SMALLEST_HOUSE = 12, MOST_PARTS = 16 };

// Houses past these go without, or making their clauses would hold up a time limit.
enum { MOST_HOUSES = 1024, MOST_PLACES = 200000 };

// Some cells of a house, and for each value the literal that says it is among them.
typedef struct {
    uint64_t cells; // bit i is the house's vars[i]
    const Literal *holds;
} Part;

typedef struct {
    const Constraint *constraint;
    Part parts[MOST_PARTS];
    int part_count;
} House;

static uint64_t values_in(const Csp *csp, const Constraint *house, uint64_t cells) {
    uint64_t values = 0;
    FOR_EACH_BIT (i, cells)
        values |= mask_of(csp, house->vars[i]);
    return values;
}

static uint64_t open_cells(const Csp *csp, const Constraint *house) {
    uint64_t cells = 0;
    for (int i = 0; i < house->count; i++)
        cells |= is_fixed(csp, house->vars[i]) ? 0 : bit(i);
    return cells;
}

static int list_places(const Csp *csp, const Constraint *house, uint64_t cells, int index,
                       Literal *places) {
    int count = 0;
    FOR_EACH_BIT (i, cells)
        if (mask_of(csp, house->vars[i]) & bit(index))
            places[count++] =
                equal_to(house->vars[i], domain_of(csp, house->vars[i])->base + index);
    return count;
}

static Literal define_part(Csp *csp, Clauses *clauses, const Constraint *house, uint64_t cells,
                           int index) {
    Literal places[64 + 1] = {0};
    int count = list_places(csp, house, cells, index, places);
    if (count < 2)
        return places[0];
    Literal flag =
        at_least(csp_variable(csp, 0, 1, derived_role(csp, house->vars, house->count)), 1);
    for (int i = 0; i < count; i++)
        add_clause(csp, clauses, (Literal[]){negation(places[i]), flag}, 2);
    places[count] = negation(flag);
    add_clause(csp, clauses, places, count + 1);
    return flag;
}

static void meet(Csp *csp, Clauses *clauses, House *a, House *b, const int *position_in_a) {
    uint64_t in_a = 0;
    uint64_t in_b = 0;
    FOR_EACH_BIT (i, open_cells(csp, b->constraint))
        if (position_in_a[b->constraint->vars[i]]) {
            in_a |= bit(position_in_a[b->constraint->vars[i]] - 1);
            in_b |= bit(i);
        }
    if (at_most_one_bit(in_a) || a->part_count == MOST_PARTS || b->part_count == MOST_PARTS)
        return;
    uint64_t values = values_in(csp, a->constraint, in_a);
    Literal *holds = allocate(csp, highest_bit(values) + 1, sizeof *holds);
    if (!holds)
        return;
    FOR_EACH_BIT (index, values)
        holds[index] = define_part(csp, clauses, a->constraint, in_a, index);
    a->parts[a->part_count++] = (Part){in_a, holds};
    b->parts[b->part_count++] = (Part){in_b, holds};
}

// The value is in exactly one of the parts, or of the cells outside them.
static void exactly_one(Csp *csp, Clauses *clauses, const House *house, uint64_t parts, int index) {
    Literal choices[64] = {0};
    int count = 0;
    uint64_t rest = open_cells(csp, house->constraint);
    FOR_EACH_BIT (i, parts) {
        rest &= ~house->parts[i].cells;
        if (values_in(csp, house->constraint, house->parts[i].cells) & bit(index))
            choices[count++] = house->parts[i].holds[index];
    }
    count += list_places(csp, house->constraint, rest, index, choices + count);
    add_clause(csp, clauses, choices, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            add_clause(csp, clauses, (Literal[]){negation(choices[i]), negation(choices[j])}, 2);
}

// A box is cut up twice, by rows and by columns.
static void cut_up(Csp *csp, Clauses *clauses, const House *house) {
    for (uint64_t left = bits_below(house->part_count), parts; left; left &= ~parts) {
        uint64_t covered = 0;
        parts = 0;
        FOR_EACH_BIT (i, left)
            if (!(house->parts[i].cells & covered)) {
                covered |= house->parts[i].cells;
                parts |= bit(i);
            }
        FOR_EACH_BIT (index, values_in(csp, house->constraint, open_cells(csp, house->constraint)))
            exactly_one(csp, clauses, house, parts, index);
    }
}

// The clauses find the house's hidden singles, and most of what matching would.
static void leave_to_clauses(Distinct *house) {
    house->in_clauses = true;
    if (house->matching)
        house->matching->retired = true;
}

static bool is_large_house(const Csp *csp, const Distinct *distinct) {
    return distinct->plain && distinct->base.count >= SMALLEST_HOUSE && house_values(csp, distinct);
}

void add_intersections(Csp *csp, Clauses *clauses) {
    VECTOR(House) houses = {0};
    for (int i = 0, places = 0; i < csp->distincts.count; i++) {
        const Distinct *distinct = (const Distinct *)csp->distincts.items[i];
        if (!is_large_house(csp, distinct))
            continue;
        int open = count_bits(open_cells(csp, &distinct->base));
        places += open * open;
        if (houses.count == MOST_HOUSES || places > MOST_PLACES)
            break;
        if (!PUSH(houses, (House){.constraint = &distinct->base}))
            out_of_memory(csp);
    }
    int *position = houses.count ? allocate(csp, csp->domains.count, sizeof *position) : NULL;
    for (int a = 0; position && a < houses.count && !csp->fault; a++) {
        const Constraint *house = houses.items[a].constraint;
        for (int i = 0; i < house->count; i++)
            position[house->vars[i]] = i + 1;
        for (int b = a + 1; b < houses.count; b++)
            meet(csp, clauses, &houses.items[a], &houses.items[b], position);
        for (int i = 0; i < house->count; i++)
            position[house->vars[i]] = 0;
        cut_up(csp, clauses, &houses.items[a]);
        if (houses.items[a].part_count > 0)
            leave_to_clauses((Distinct *)house);
    }
    free(houses.items);
}
