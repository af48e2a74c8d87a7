// The open unknowns of an expression, and trying it on their values.
#include "grammar/compile/compiler.h"

enum { MOST_EFFORT = 1 << 21 };

static void add_to_scope(Compiler *c, Var var, Scope *scope) {
    const Csp *csp = c->csp;
    c->values[var] = csp_min(csp, var);
    if (csp_max(csp, var) == c->values[var])
        return;
    if (csp_role(csp, var) == ROLE_HELPER)
        scope->role = ROLE_HELPER;
    if (scope->count == MAX_SCOPE && !scope->small)
        return;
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

uint64_t satisfying_mask(Compiler *c, const Expr *condition, Var var) {
    uint64_t mask = 0;
    int base = csp_base(c->csp, var);
    FOR_EACH_BIT (index, csp_mask(c->csp, var)) {
        c->values[var] = base + index;
        mask |= (uint64_t)expr_value(condition, c->values) << index;
    }
    return mask;
}

bool is_affordable(Compiler *c, const Expr *expr, const Scope *scope, int64_t tries) {
    int64_t size = expr->size + (expr->op == EXPR_ALLOWED ? expr->value : 0);
    bool affordable = scope->small && !expr->demand_only && tries * size <= MOST_EFFORT;
    note_work(c, affordable ? tries * size : 0);
    return affordable;
}
