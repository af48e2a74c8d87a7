#include "csp/presolve/differences.h"

#include "csp/constraints/distinct.h"
#include "csp/domain.h"

static bool is_group(const Constraint *constraint) {
    return constraint->kind == &distinct_kind && ((const Distinct *)constraint)->plain;
}

bool find_differences(Csp *csp, Differences *differences) {
    int count = csp->domains.count;
    int *first = allocate(csp, count + 2, sizeof *first);
    *differences = (Differences){.csp = csp, .var_count = count, .first = first};
    differences->members = allocate(csp, csp->constraints.count, sizeof *differences->members);
    differences->seen = allocate(csp, count, sizeof *differences->seen);
    differences->touched = allocate(csp, count + 1, sizeof *differences->touched);
    if (csp->fault)
        return false;
    Constraint *const *constraints = csp->constraints.items;
    for (int i = 0; i < csp->constraints.count; i++)
        for (int j = is_group(constraints[i]) ? constraints[i]->count : 0; j-- > 0;)
            first[constraints[i]->vars[j] + 2]++;
    for (Var var = 0; var < count; var++)
        first[var + 2] += first[var + 1];
    differences->groups = allocate(csp, first[count + 1], sizeof(const Constraint *));
    for (int i = 0; i < csp->constraints.count && !csp->fault; i++)
        for (int j = is_group(constraints[i]) ? constraints[i]->count : 0; j-- > 0;)
            differences->groups[first[constraints[i]->vars[j] + 1]++] = constraints[i];
    return !csp->fault;
}

// Each variable's groups are in the order of posting, so this is a merge.
bool known_to_differ(const Differences *differences, Var a, Var b) {
    const int *first = differences->first;
    for (int i = first[a], j = first[b]; i < first[a + 1] && j < first[b + 1];) {
        int gap = differences->groups[i]->id - differences->groups[j]->id;
        if (gap == 0)
            return a != b;
        i += gap < 0;
        j += gap > 0;
    }
    return false;
}

// The groups of the variable are from groups[first_group(v)] to before groups[first_group(v + 1)].
static int first_group(const Differences *differences, Var var) {
    return differences->first[var < differences->var_count ? var : differences->var_count];
}

// members[g] becomes the mask of those of the variables that are in the group g.
static void mark_groups(Differences *differences, const Var *vars, int count) {
    for (int i = 0; i < count; i++)
        for (int at = first_group(differences, vars[i]); at < first_group(differences, vars[i] + 1);
             at++)
            differences->members[differences->groups[at]->id] |= bit(i);
}

void differences_among(Differences *differences, const Var *vars, int count, uint64_t *differs) {
    mark_groups(differences, vars, count);
    for (int i = 0; i < count; i++) {
        differs[i] = 0;
        for (int at = first_group(differences, vars[i]); at < first_group(differences, vars[i] + 1);
             at++)
            differs[i] |= differences->members[differences->groups[at]->id] & ~bit(i);
    }
    for (int i = 0; i < count; i++)
        for (int at = first_group(differences, vars[i]); at < first_group(differences, vars[i] + 1);
             at++)
            differences->members[differences->groups[at]->id] = 0;
}

// seen[v] becomes the mask of those of the variables that share a group with the open v.
static void look_around(Differences *differences, const Var *vars, int count) {
    uint64_t *seen = differences->seen;
    while (differences->touched_count)
        seen[differences->touched[--differences->touched_count]] = 0;
    mark_groups(differences, vars, count);
    int touched = 0;
    for (int i = 0; i < count; i++)
        for (int at = first_group(differences, vars[i]); at < first_group(differences, vars[i] + 1);
             at++) {
            const Distinct *group = (const Distinct *)differences->groups[at];
            uint64_t members = differences->members[group->base.id];
            differences->members[group->base.id] = 0;
            for (int j = members ? group->open : 0; j-- > 0;) {
                Var var = group->views[j].var;
                differences->touched[touched] = var;
                touched += !seen[var];
                seen[var] |= members;
            }
        }
    differences->touched_count = touched;
}

// Leaves in `outsiders` the variables that could lose a value, and returns how many.
static int list_outsiders(Differences *differences, const Filter *filter, Var *outsiders) {
    const Csp *csp = differences->csp;
    int base = domain_of(csp, filter->base.vars[0])->base;
    for (int i = 0; i < filter->base.count; i++)
        if (filter->base.vars[i] < differences->var_count)
            differences->seen[filter->base.vars[i]] = 0;
    int count = 0;
    for (int i = 0; i < differences->touched_count; i++) {
        Var var = differences->touched[i];
        outsiders[count] = var;
        bool sees_several = !at_most_one_bit(differences->seen[var]);
        bool open = !at_most_one_bit(mask_of(csp, var));
        count += sees_several & open & (domain_of(csp, var)->base == base);
    }
    return count;
}

void find_outsiders(Differences *differences, Filter *filter, int count) {
    enum { MOST_GROUPS = 64 };
    look_around(differences, filter->base.vars, count);
    Var *vars = allocate(differences->csp, differences->touched_count, sizeof *vars);
    int left = vars ? list_outsiders(differences, filter, vars) : 0;
    Outsiders groups[MOST_GROUPS];
    int group_count = 0;
    for (; left > 0 && group_count < MOST_GROUPS; group_count++) {
        uint64_t seen = differences->seen[vars[0]];
        int size = 0;
        for (int i = 0; i < left; i++) { // a partition without a branch
            Var var = vars[i];
            vars[i] = vars[size];
            vars[size] = var;
            size += differences->seen[var] == seen;
        }
        groups[group_count] = (Outsiders){seen, bits_below(count) & ~seen, size, vars};
        vars += size;
        left -= size;
    }
    filter->outsiders = allocate_copy(differences->csp, groups, group_count, sizeof *groups);
    filter->outsider_count = filter->outsiders ? group_count : 0;
}
