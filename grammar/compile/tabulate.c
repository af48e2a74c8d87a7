// However a condition is spelt, over few enough values it can simply be tried on all of them:
// one unknown gives a domain, two an AC-3 relation, a few a table. Over cells that differ, a
// condition that ignores their order needs trying only once for each set of values.
#include <string.h>

#include "csp/random.h"
#include "grammar/compile/compiler.h"

enum { MOST_TUPLES = 1500, MOST_SETS = 2048, MOST_EFFORT = 1 << 21, RECENT_FACTS = 8 };

static void add_to_scope(Compiler *c, Var var, Scope *scope) {
    const Csp *csp = c->csp;
    c->values[var] = csp_min(csp, var);
    if (csp_max(csp, var) == c->values[var])
        return;
    if (csp_role(csp, var) == ROLE_HELPER)
        scope->role = ROLE_HELPER;
    for (int i = 0; i < scope->count; i++)
        if (scope->vars[i] == var)
            return;
    scope->small &= scope->count < MAX_SCOPE && csp_is_small(csp, var);
    if (scope->count < MAX_SCOPE)
        scope->vars[scope->count++] = var;
    scope->one_base &= scope->small && csp_base(csp, var) == csp_base(csp, scope->vars[0]);
    scope->tuples = min64(scope->tuples * count_bits(csp_mask(csp, var)), INT32_MAX);
}

static void gather(Compiler *c, const Expr *expr, Scope *scope) {
    if (expr->op == EXPR_UNKNOWN)
        add_to_scope(c, (Var)expr->value, scope);
    for (int i = 0; i < expr->count; i++)
        gather(c, expr->args[i], scope);
}

void find_scope(Compiler *c, const Expr *expr, Scope *scope) {
    scope->count = 0;
    scope->small = scope->one_base = true;
    scope->tuples = 1;
    scope->role = ROLE_DERIVED;
    note_work(c, expr->size);
    gather(c, expr, scope);
}

static void choose(const Compiler *c, Var var, int index) {
    c->values[var] = csp_base(c->csp, var) + index;
}

uint64_t satisfying_mask(Compiler *c, const Expr *condition, Var var) {
    uint64_t mask = 0;
    int base = csp_base(c->csp, var);
    FOR_EACH_BIT (index, csp_mask(c->csp, var)) {
        c->values[var] = base + index;
        mask |= (uint64_t)expr_value(condition, c->values) << index;
    }
    return mask;
}

static void first_tuple(const Compiler *c, const Scope *scope) {
    for (int i = 0; i < scope->count; i++)
        c->values[scope->vars[i]] = csp_min(c->csp, scope->vars[i]);
}

// Steps through the tuples like an odometer. False after the last.
static bool next_tuple(const Compiler *c, const Scope *scope) {
    for (int i = 0; i < scope->count; i++) {
        Var var = scope->vars[i];
        uint64_t mask = csp_mask(c->csp, var);
        uint64_t later = mask & ~bits_below(c->values[var] - csp_base(c->csp, var) + 1);
        choose(c, var, lowest_bit(later ? later : mask));
        if (later)
            return true;
    }
    return false;
}

// A row for each tuple that satisfies the condition; or, for a function, for each tuple, with the
// function's value last. Returns how many, or -1.
static int list_rows(Compiler *c, const Expr *expr, const Scope *scope, bool function, int **rows) {
    int width = scope->count + function;
    int *row = *rows = calloc((size_t)(scope->tuples * width), sizeof *row);
    if (!row) {
        note_no_memory(c);
        return -1;
    }
    int count = 0;
    first_tuple(c, scope);
    do {
        int64_t value = expr_value(expr, c->values);
        if (!function && !value)
            continue;
        for (int i = 0; i < width; i++)
            *row++ = i < scope->count ? c->values[scope->vars[i]] : (int)value;
        count++;
    } while (next_tuple(c, scope));
    return count;
}

static bool is_affordable(Compiler *c, const Expr *expr, const Scope *scope, int64_t tries) {
    int64_t size = expr->size + (expr->op == EXPR_ALLOWED ? expr->value : 0);
    bool affordable = scope->small && !expr->demand_only && tries * size <= MOST_EFFORT;
    note_work(c, affordable ? tries * size : 0);
    return affordable;
}

static bool is_linear_comparison(const Expr *condition) {
    return condition->op >= EXPR_EQ && condition->op <= EXPR_LE && is_linear(condition->args[0]) &&
           is_linear(condition->args[1]);
}

static int64_t gap_at(const Compiler *c, const Expr *comparison, Var x, int i, Var y, int j) {
    choose(c, x, i);
    choose(c, y, j);
    return expr_value(comparison->args[0], c->values) - expr_value(comparison->args[1], c->values);
}

// The gap between the two sides is a plane, so three evaluations give all the others.
static void list_linear_supports(const Compiler *c, const Expr *comparison, Var x, Var y,
                                 uint64_t *supports) {
    uint64_t xs = csp_mask(c->csp, x);
    uint64_t ys = csp_mask(c->csp, y);
    int i0 = lowest_bit(xs);
    int j0 = lowest_bit(ys);
    int64_t corner = gap_at(c, comparison, x, i0, y, j0);
    int64_t x_slope = gap_at(c, comparison, x, i0 + 1, y, j0) - corner;
    int64_t y_slope = gap_at(c, comparison, x, i0, y, j0 + 1) - corner;
    FOR_EACH_BIT (i, xs) {
        uint64_t below = 0;
        uint64_t equal = 0;
        for (int j = j0; j <= highest_bit(ys); j++) {
            int64_t gap = corner + x_slope * (i - i0) + y_slope * (j - j0);
            below |= (uint64_t)(gap < 0) << j;
            equal |= (uint64_t)(gap == 0) << j;
        }
        supports[i] = comparison->op == EXPR_EQ   ? equal
                      : comparison->op == EXPR_NE ? ~equal
                      : comparison->op == EXPR_LT ? below
                                                  : below | equal;
    }
}

static void post_relation(Compiler *c, const Expr *condition, Var x, Var y) {
    uint64_t supports[CSP_SMALL_SPAN];
    memset(supports, 0, (size_t)(highest_bit(csp_mask(c->csp, x)) + 1) * sizeof *supports);
    if (is_linear_comparison(condition))
        list_linear_supports(c, condition, x, y, supports);
    else
        FOR_EACH_BIT (index, csp_mask(c->csp, x)) {
            choose(c, x, index);
            supports[index] = satisfying_mask(c, condition, y);
        }
    csp_relation(c->csp, x, y, supports);
}

bool post_by_table(Compiler *c, const Expr *condition, const Scope *scope) {
    if ((scope->count > 2 && scope->tuples > MOST_TUPLES) ||
        !is_affordable(c, condition, scope, scope->tuples))
        return false;
    const Var *vars = scope->vars;
    if (scope->count == 0) {
        if (!expr_value(condition, c->values))
            csp_clause(c->csp, NULL, 0);
    } else if (scope->count == 1) {
        FOR_EACH_BIT (index, csp_mask(c->csp, vars[0]) & ~satisfying_mask(c, condition, vars[0]))
            csp_require(c->csp, other_than(vars[0], csp_base(c->csp, vars[0]) + index));
    } else if (scope->count == 2) {
        post_relation(c, condition, vars[0], vars[1]);
    } else {
        int *rows;
        int count = list_rows(c, condition, scope, false, &rows);
        if (count >= 0)
            csp_table(c->csp, vars, scope->count, rows, count);
        free(rows);
    }
    return true;
}

static void post_function(Compiler *c, const Scope *scope, Var result, const int *rows, int count) {
    Var vars[] = {scope->vars[0], scope->vars[scope->count - 1], result};
    if (scope->count == 2) {
        csp_table(c->csp, vars, 3, rows, count);
        return;
    }
    uint64_t supports[CSP_SMALL_SPAN] = {0};
    for (int i = 0; i < count; i++)
        supports[rows[2 * i] - csp_base(c->csp, vars[0])] =
            bit(rows[2 * i + 1] - csp_base(c->csp, result));
    csp_relation(c->csp, vars[0], result, supports);
}

bool function_by_table(Compiler *c, const Expr *expr, const Scope *scope, View *result) {
    if (scope->count == 0 || scope->count > 2 || scope->tuples > MOST_TUPLES ||
        max64(-expr->range.min, expr->range.max) > CSP_MAX_VALUE ||
        !is_affordable(c, expr, scope, scope->tuples))
        return false;
    int *rows;
    int count = list_rows(c, expr, scope, true, &rows);
    Interval range = {INT64_MAX, INT64_MIN};
    for (int i = 1; i <= count; i++) {
        int value = rows[i * (scope->count + 1) - 1];
        range = (Interval){min64(range.min, value), max64(range.max, value)};
    }
    bool small = count > 0 && range.max - range.min < CSP_SMALL_SPAN;
    if (small)
        *result = (View){new_variable(c, range, scope->role), 0};
    if (small && !compiler_failed(c))
        post_function(c, scope, result->var, rows, count);
    free(rows);
    return small;
}

// A hash of the expression's shape, in which each open unknown is called by its Compiler.values.
// Where order does not matter to an operator, it does not matter to the hash.
static uint64_t shape_of(const Compiler *c, const Expr *expr) {
    if (expr->op == EXPR_UNKNOWN)
        return scramble((uint64_t)c->values[expr->value] * 2 +
                        (csp_min(c->csp, (Var)expr->value) == csp_max(c->csp, (Var)expr->value)) +
                        0x51ed27);
    bool ordered = expr->op == EXPR_DIVIDE || expr->op == EXPR_MODULO || expr->op == EXPR_ELEMENT ||
                   expr->op == EXPR_LT || expr->op == EXPR_LE || expr->op >= EXPR_ALLOWED;
    uint64_t hash = scramble(scramble((uint64_t)expr->value) + expr->op);
    for (int i = 0; expr->op == EXPR_IN && i < expr->value; i++)
        hash = scramble(scramble(hash + (uint64_t)expr->intervals[i].min) +
                        (uint64_t)expr->intervals[i].max);
    hash += expr->op == EXPR_ALLOWED ? scramble((uint64_t)expr->id) : 0;
    for (int i = 0; i < expr->count; i++) {
        uint64_t role = expr->op == EXPR_SUM ? (uint64_t)expr->weights[i]
                        : ordered            ? (uint64_t)i
                                             : 0;
        hash += scramble(shape_of(c, expr->args[i]) + scramble(role));
    }
    return scramble(hash);
}

// One swap and one rotation generate every order.
static bool ignores_order(Compiler *c, const Expr *condition, const Scope *scope) {
    uint64_t shapes[3];
    for (int move = 0; move < 3; move++) {
        for (int i = 0; i < scope->count; i++)
            c->values[scope->vars[i]] = move == 2            ? (i + 1) % scope->count
                                        : move == 1 && i < 2 ? 1 - i
                                                             : i;
        shapes[move] = shape_of(c, condition);
    }
    return shapes[0] == shapes[1] && shapes[0] == shapes[2];
}

static bool is_in_scope(const Scope *scope, int64_t var) {
    for (int i = 0; i < scope->count; i++)
        if (scope->vars[i] == var)
            return true;
    return false;
}

// By a `distinct` of the same clue, or by a house.
static bool known_distinct(const Compiler *c, const Scope *scope) {
    const Puzzle *puzzle = c->puzzle;
    for (int at = (int)max64(c->fact - RECENT_FACTS, 0);
         at < min64(c->fact + RECENT_FACTS, puzzle->fact_count); at++) {
        const Expr *other = puzzle->facts[at].condition;
        uint64_t found = 0;
        if (other->op != EXPR_DISTINCT || puzzle->facts[at].clue != puzzle->facts[c->fact].clue)
            continue;
        for (int i = 0; i < other->count; i++)
            for (int j = 0; other->args[i]->op == EXPR_UNKNOWN && j < scope->count; j++)
                found |= scope->vars[j] == other->args[i]->value ? bit(j) : 0;
        if (count_bits(found) == scope->count)
            return true;
    }
    for (int h = 0; h < puzzle->board.house_count; h++) {
        const House *house = &puzzle->board.houses[h];
        int found = 0;
        for (int i = 0; i < house->count; i++)
            found += is_in_scope(scope, house->unknowns[i]);
        if (found == scope->count)
            return true;
    }
    return false;
}

typedef struct {
    const Expr *condition;
    const Scope *scope;
    uint64_t sets[MOST_SETS];
    int count;
} SetSearch;

static void try_sets(Compiler *c, SetSearch *search, int chosen, uint64_t set, uint64_t values) {
    if (chosen == search->scope->count) {
        if (expr_value(search->condition, c->values))
            search->sets[search->count++] = set;
        return;
    }
    for (; count_bits(values) >= search->scope->count - chosen; values &= values - 1) {
        choose(c, search->scope->vars[chosen], lowest_bit(values));
        try_sets(c, search, chosen + 1, set | (values & -values), values & (values - 1));
    }
}

bool post_by_value_sets(Compiler *c, const Expr *condition, const Scope *scope) {
    if (!scope->one_base || scope->count < 3)
        return false;
    uint64_t values = 0;
    for (int i = 0; i < scope->count; i++)
        values |= csp_mask(c->csp, scope->vars[i]);
    int64_t sets = 1;
    for (int i = 0; i < min64(scope->count, count_bits(values) - scope->count) && sets <= MOST_SETS;
         i++)
        sets = sets * (count_bits(values) - i) / (i + 1);
    if (sets > MOST_SETS || !ignores_order(c, condition, scope) || !known_distinct(c, scope) ||
        !is_affordable(c, condition, scope, sets))
        return false;
    SetSearch search;
    search.condition = condition;
    search.scope = scope;
    search.count = 0;
    try_sets(c, &search, 0, 0, values);
    csp_value_sets(c->csp, scope->vars, scope->count, search.sets, search.count);
    return true;
}
