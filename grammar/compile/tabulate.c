// However a condition is spelt, over few enough values it can simply be tried on all of them:
// one unknown gives a domain, two an AC-3 relation, a few a table.
#include <string.h>

#include "grammar/compile/compiler.h"

enum { MOST_TUPLES = 1500 };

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
        try_value(c, var, lowest_bit(later ? later : mask));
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

static bool is_linear_comparison(const Expr *condition) {
    return condition->op >= EXPR_EQ && condition->op <= EXPR_LE && is_linear(condition->args[0]) &&
           is_linear(condition->args[1]);
}

static int64_t gap_at(const Compiler *c, const Expr *comparison, Var x, int i, Var y, int j) {
    try_value(c, x, i);
    try_value(c, y, j);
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
            try_value(c, x, index);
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
        !fits_a_variable(expr->range) || !is_affordable(c, expr, scope, scope->tuples))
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
