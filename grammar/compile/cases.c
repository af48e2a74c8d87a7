// Recognising a choice among cases, each of which limits single unknowns and may fix one sum.
// That is an `or` of such `and`s, or a list at an unknown index compared with a constant.
#include "grammar/compile/compiler.h"

typedef struct {
    const Scope *scope;
    uint64_t *masks;
    Case made;
} Draft;

static int position_of(const Scope *scope, Var var) {
    int position = 0;
    while (scope->vars[position] != var)
        position++;
    return position;
}

static bool start_case(Compiler *c, Draft *draft) {
    draft->masks = compiler_alloc(c, draft->scope->count, sizeof *draft->masks);
    for (int i = 0; draft->masks && i < draft->scope->count; i++)
        draft->masks[i] = csp_mask(c->csp, draft->scope->vars[i]);
    draft->made = (Case){draft->masks, 0, 0};
    return draft->masks;
}

static bool add_sum(const Compiler *c, const Expr *part, Draft *draft) {
    if (part->op != EXPR_EQ || draft->made.summed)
        return false;
    int side = part->args[0]->op == EXPR_CONSTANT;
    const Expr *sum = part->args[side];
    if (sum->op != EXPR_SUM || part->args[1 - side]->op != EXPR_CONSTANT)
        return false;
    int64_t total = part->args[1 - side]->value - sum->value;
    for (int i = 0; i < sum->count; i++) {
        Var var = (Var)sum->args[i]->value;
        if (sum->weights[i] != 1 || sum->args[i]->op != EXPR_UNKNOWN)
            return false;
        if (csp_min(c->csp, var) == csp_max(c->csp, var))
            total -= csp_min(c->csp, var);
        else if (draft->made.summed & bit(position_of(draft->scope, var)))
            return false;
        else
            draft->made.summed |= bit(position_of(draft->scope, var));
    }
    draft->made.total = (int)total;
    return llabs(total) <= CSP_MAX_VALUE;
}

static bool add_part(Compiler *c, const Expr *part, Draft *draft) {
    if (part->op == EXPR_AND) {
        for (int i = 0; i < part->count; i++)
            if (!add_part(c, part->args[i], draft))
                return false;
        return true;
    }
    Scope own;
    find_scope(c, part, &own);
    if (own.count == 1)
        draft->masks[position_of(draft->scope, own.vars[0])] &=
            satisfying_mask(c, part, own.vars[0]);
    else if (own.count == 0 && !expr_value(part, c->values))
        draft->masks[0] = 0;
    return own.count <= 1 || add_sum(c, part, draft);
}

static bool is_possible(const Draft *draft) {
    for (int i = 0; i < draft->scope->count; i++)
        if (!draft->masks[i])
            return false;
    return true;
}

static bool post_disjunction(Compiler *c, const Expr *condition, const Scope *scope) {
    Case *cases = compiler_alloc(c, condition->count, sizeof *cases);
    Draft draft = {.scope = scope};
    int count = 0;
    for (int i = 0; i < condition->count; i++) {
        if (!cases || !start_case(c, &draft) || !add_part(c, condition->args[i], &draft))
            return false;
        if (is_possible(&draft))
            cases[count++] = draft.made;
    }
    csp_cases(c->csp, scope->vars, scope->count, cases, count);
    return true;
}

static bool is_leaf(const Expr *expr) {
    return expr->op == EXPR_UNKNOWN || expr->op == EXPR_CONSTANT;
}

// With the index given a value, the condition is about the chosen entry alone.
static void add_entry(Compiler *c, const Expr *condition, const Expr *element, Var index,
                      Draft *draft) {
    int64_t position = max64(1, min64(expr_value(element->args[0], c->values), element->count - 1));
    const Expr *entry = element->args[position];
    Var var = (Var)entry->value;
    if (entry->op == EXPR_UNKNOWN && var != index && csp_min(c->csp, var) < csp_max(c->csp, var))
        draft->masks[position_of(draft->scope, var)] &= satisfying_mask(c, condition, var);
    else if (!expr_value(condition, c->values))
        draft->masks[0] = 0;
}

static bool post_lookup(Compiler *c, const Expr *condition, const Scope *scope) {
    int side = condition->args[0]->op == EXPR_CONSTANT;
    const Expr *element = condition->args[side];
    if (element->op != EXPR_ELEMENT || condition->args[1 - side]->op != EXPR_CONSTANT)
        return false;
    Scope index;
    find_scope(c, element->args[0], &index);
    for (int i = 1; i < element->count; i++)
        if (!is_leaf(element->args[i]) || index.count != 1)
            return false;
    Case cases[CSP_SMALL_SPAN];
    Draft draft = {.scope = scope};
    int count = 0;
    Var var = index.vars[0];
    FOR_EACH_BIT (value, csp_mask(c->csp, var)) {
        if (!start_case(c, &draft))
            return false;
        c->values[var] = csp_base(c->csp, var) + value;
        draft.masks[position_of(scope, var)] = bit(value);
        add_entry(c, condition, element, var, &draft);
        if (is_possible(&draft))
            cases[count++] = draft.made;
    }
    csp_cases(c->csp, scope->vars, scope->count, cases, count);
    return true;
}

bool post_by_cases(Compiler *c, const Expr *condition, const Scope *scope) {
    if (!scope->one_base || scope->count < 3)
        return false;
    if (condition->op == EXPR_OR)
        return post_disjunction(c, condition, scope);
    return condition->op >= EXPR_EQ && condition->op <= EXPR_LE && post_lookup(c, condition, scope);
}
