// Sums over variables that are known to differ. Three different digits add up to at least 6, not 3.
// The terms are split into groups that differ among themselves. A sum that is all one group is a
// cage. Otherwise each group becomes a cage whose total is a new variable, and those are summed.
#include "csp/presolve/sums.h"

#include "csp/constraints/small_sum.h"
#include "csp/constraints/value_sets.h"
#include "csp/domain.h"

enum { MOST_TERMS = 64 };

// The open terms of a sum.
typedef struct {
    Var vars[MOST_TERMS];
    int64_t coefficients[MOST_TERMS];
    uint64_t differs[MOST_TERMS]; // among those with the same coefficient and base
    int count;
    int64_t total;
} Sum;

typedef struct {
    Var vars[MOST_TERMS];
    int size;
    uint64_t values;
    int64_t offset; // its sum, less the sum of its bit numbers
} Group;

static bool read_sum(Differences *differences, const Term *terms, int count, Sum *sum) {
    const Csp *csp = differences->csp;
    sum->count = 0;
    for (int i = 0; i < count; i++) {
        if (is_fixed(csp, terms[i].var)) {
            sum->total -= terms[i].coefficient * min_of(csp, terms[i].var);
            continue;
        }
        if (sum->count == MOST_TERMS || !is_small(csp, terms[i].var))
            return false;
        sum->vars[sum->count] = terms[i].var;
        sum->coefficients[sum->count++] = terms[i].coefficient;
    }
    uint64_t differs[MOST_TERMS];
    differences_among(differences, sum->vars, sum->count, differs);
    for (int i = 0; i < sum->count; i++) {
        sum->differs[i] = differs[i];
        for (int j = 0; j < sum->count; j++)
            if (sum->coefficients[i] != sum->coefficients[j] ||
                domain_of(csp, sum->vars[i])->base != domain_of(csp, sum->vars[j])->base)
                sum->differs[i] &= ~bit(j);
    }
    return sum->count > 0;
}

// Grows a clique from one term, each time by the candidate that rules out the fewest others.
static uint64_t clique_from(const Sum *sum, int start, uint64_t left) {
    uint64_t clique = bit(start);
    for (uint64_t candidates = sum->differs[start] & left; candidates;) {
        int best = lowest_bit(candidates);
        FOR_EACH_BIT (i, candidates)
            if (count_bits(sum->differs[i] & candidates) >
                count_bits(sum->differs[best] & candidates))
                best = i;
        clique |= bit(best);
        candidates &= sum->differs[best];
    }
    return clique;
}

static uint64_t large_clique(const Sum *sum, uint64_t left) {
    uint64_t best = 0;
    FOR_EACH_BIT (start, left) {
        if (count_bits(sum->differs[start] & left) < count_bits(best))
            continue;
        uint64_t clique = clique_from(sum, start, left);
        best = count_bits(clique) > count_bits(best) ? clique : best;
    }
    return best;
}

static void make_group(const Csp *csp, const Sum *sum, uint64_t members, Group *group) {
    group->size = 0;
    group->values = 0;
    group->offset = 0;
    FOR_EACH_BIT (i, members) {
        group->vars[group->size++] = sum->vars[i];
        group->values |= mask_of(csp, sum->vars[i]);
        group->offset += domain_of(csp, sum->vars[i])->base;
    }
}

// The group sums to `low` if total is NO_VAR, or else to low plus the bit number of total's value.
static bool post_cage(Differences *differences, const Group *group, int64_t low, Var total) {
    Csp *csp = differences->csp;
    int span = total == NO_VAR ? 1 : domain_of(csp, total)->span;
    Combinations combinations;
    if (!list_combinations(csp, group->values, group->size, low - group->offset,
                           low - group->offset + span - 1, &combinations))
        return false;
    post_combinations(csp, group->vars, group->size, total, &combinations);
    return true;
}

// A cage, or an arrow: one group, equal to a constant or to a constant plus one other variable.
static bool post_as_one_cage(Differences *differences, const Sum *sum) {
    const Csp *csp = differences->csp;
    uint64_t members = large_clique(sum, bits_below(sum->count));
    uint64_t others = bits_below(sum->count) & ~members;
    int64_t coefficient = sum->coefficients[lowest_bit(members)];
    if (!at_most_one_bit(others) || at_most_one_bit(members) || llabs(coefficient) != 1 ||
        (others && sum->coefficients[lowest_bit(others)] != -coefficient))
        return false;
    Group group;
    make_group(csp, sum, members, &group);
    Var total = others ? sum->vars[lowest_bit(others)] : NO_VAR;
    return post_cage(differences, &group,
                     sum->total * coefficient + (others ? domain_of(csp, total)->base : 0), total);
}

// A new variable for the sum of the group, or NO_VAR if that would not be small.
static Var sum_of_group(Differences *differences, const Group *group) {
    Csp *csp = differences->csp;
    int64_t min = 0;
    int64_t max = 0;
    uint64_t lowest = group->values;
    uint64_t highest = group->values;
    for (int i = 0; i < group->size && lowest; i++) {
        min += lowest_bit(lowest);
        max += highest_bit(highest);
        lowest &= lowest - 1;
        highest &= ~bit(highest_bit(highest));
    }
    Combinations combinations;
    if (max - min >= CSP_SMALL_SPAN || llabs(group->offset) > CSP_MAX_VALUE / 2 ||
        !list_combinations(csp, group->values, group->size, min, max, &combinations))
        return NO_VAR;
    Var total = csp_variable(csp, (int)(min + group->offset), (int)(max + group->offset),
                             derived_role(csp, group->vars, group->size));
    post_combinations(csp, group->vars, group->size, total, &combinations);
    return total;
}

bool post_strong_sum(Differences *differences, const Term *terms, int count, Op op, int64_t total) {
    Csp *csp = differences->csp;
    Sum sum;
    sum.total = total;
    if (!read_sum(differences, terms, count, &sum))
        return false;
    if (op == OP_EQ && post_as_one_cage(differences, &sum))
        return true;
    Term parts[MOST_TERMS];
    int part_count = 0;
    for (uint64_t left = bits_below(sum.count), members; left; left &= ~members) {
        members = large_clique(&sum, left);
        Group group;
        make_group(csp, &sum, members, &group);
        int64_t coefficient = sum.coefficients[lowest_bit(members)];
        Var whole = group.size > 1 ? sum_of_group(differences, &group) : NO_VAR;
        for (int i = 0; i < (whole == NO_VAR ? group.size : 1); i++)
            parts[part_count++] = (Term){coefficient, whole == NO_VAR ? group.vars[i] : whole};
    }
    if (csp->fault || (op == OP_EQ && post_small_sum(csp, parts, part_count, sum.total)))
        return true;
    if (part_count < sum.count)
        csp_linear(csp, parts, part_count, op, sum.total, NULL);
    return part_count < sum.count;
}
