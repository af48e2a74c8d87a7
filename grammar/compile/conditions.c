// Conditions: those that must hold become constraints, and those inside others become literals.
#include "grammar/compile/compiler.h"

enum { LONGEST_CLAUSE = 4096 };

static bool is_comparison(const Expr *expr) {
    return expr->op >= EXPR_EQ && expr->op <= EXPR_LE;
}

static int clamped(int64_t value) {
    return (int)max64(-CSP_MAX_VALUE - 1, min64(value, CSP_MAX_VALUE + 1));
}

// A comparison as "form op total".
typedef struct {
    Form form;
    Op op;
    int64_t total;
} Comparison;

static Comparison read_comparison(Compiler *c, const Expr *expr, bool required) {
    Form form = form_of_comparison(c, expr, required);
    Op op = expr->op == EXPR_EQ ? OP_EQ : expr->op == EXPR_NE ? OP_NE : OP_LE;
    return (Comparison){form, op, -form.constant - (expr->op == EXPR_LT)};
}

static void post_comparison(Compiler *c, const Comparison *comparison, bool negated,
                            const Literal *guard) {
    Op op = negated ? (Op)(comparison->op ^ 1) : comparison->op;
    if (!compiler_failed(c))
        csp_linear(c->csp, comparison->form.terms.items, comparison->form.terms.count, op,
                   comparison->total + (op == OP_GE), guard);
}

static bool as_one_literal(const Comparison *comparison, Literal *literal) {
    if (comparison->form.terms.count != 1 ||
        llabs(comparison->form.terms.items[0].coefficient) != 1)
        return false;
    Term term = comparison->form.terms.items[0];
    Op op = comparison->op == OP_LE && term.coefficient < 0 ? OP_GE : comparison->op;
    *literal = literal_make(term.var, op, clamped(comparison->total * term.coefficient));
    return true;
}

static Literal new_flag(Compiler *c, Role role) {
    return at_least(csp_variable(c->csp, 0, 1, role), 1);
}

static Literal reify(Compiler *c, Comparison comparison, Role role) {
    Literal literal;
    if (!as_one_literal(&comparison, &literal)) {
        literal = new_flag(c, role);
        Literal otherwise = negation(literal);
        post_comparison(c, &comparison, false, &literal);
        post_comparison(c, &comparison, true, &otherwise);
    }
    return literal;
}

// A literal that holds just when one of these does. The array has room for one more.
static Literal any_of(Compiler *c, Literal *literals, int count, Role role) {
    if (count == 1)
        return literals[0];
    Literal flag = new_flag(c, role);
    for (int i = 0; i < count && !compiler_failed(c); i++) {
        csp_clause(c->csp, (Literal[]){negation(literals[i]), flag}, 2);
        note_work(c, 8);
    }
    literals[count] = negation(flag);
    if (!compiler_failed(c))
        csp_clause(c->csp, literals, count + 1);
    return flag;
}

// The same for any number of them. No one constraint is so long as to delay a stop.
static Literal any_in_parts(Compiler *c, Literal *literals, int count, Role role) {
    while (count > LONGEST_CLAUSE && !compiler_failed(c)) {
        int parts = 0;
        for (int first = 0; first < count; first += LONGEST_CLAUSE) {
            int length = (int)min64(count - first, LONGEST_CLAUSE);
            Literal after = literals[first + length];
            Literal part = any_of(c, literals + first, length, role);
            literals[first + length] = after;
            literals[parts++] = part;
        }
        count = parts;
    }
    return any_of(c, literals, count, role);
}

static Literal view_literal(View view, Op op, int64_t value) {
    return literal_make(
        view.var, op, clamped(max64(min64(value, INT32_MAX * 4LL), INT32_MIN * 4LL) - view.offset));
}

// The ways in which the condition can come out true, or for `and` and `distinct` false.
static int64_t count_ways(const Expr *expr) {
    if (expr->op == EXPR_DISTINCT)
        return (int64_t)expr->count * (expr->count - 1) / 2;
    return expr->op == EXPR_IN || expr->op == EXPR_ALLOWED ? expr->value : expr->count;
}

static void list_equal_pairs(Compiler *c, const View *views, int count, Literal *ways, Role role) {
    for (int i = 0; i < count && !compiler_failed(c); i++)
        for (int j = 0; j < i; j++) {
            Term terms[] = {{1, views[i].var}, {-1, views[j].var}};
            Comparison equal = {
                {{terms, 2, 2}, 0}, OP_EQ, (int64_t)views[j].offset - views[i].offset};
            *ways++ = reify(c, equal, role);
            note_work(c, 16);
        }
}

static void list_ways(Compiler *c, const Expr *expr, Literal *ways, Role role) {
    if (expr->op == EXPR_AND || expr->op == EXPR_OR) {
        for (int i = 0; i < expr->count; i++) {
            Literal literal = literal_for(c, expr->args[i]);
            ways[i] = expr->op == EXPR_AND ? negation(literal) : literal;
        }
        return;
    }
    const View *views = views_of(c, expr->args, expr->count);
    Literal *misses = compiler_alloc(c, expr->count + 2, sizeof *misses);
    if (views && expr->op == EXPR_DISTINCT)
        list_equal_pairs(c, views, expr->count, ways, role);
    for (int64_t way = 0;
         views && misses && expr->op != EXPR_DISTINCT && way < expr->value && !compiler_failed(c);
         way++) {
        int count = 0;
        if (expr->op == EXPR_IN) {
            misses[count++] = negation(view_literal(views[0], OP_GE, expr->intervals[way].min));
            misses[count++] = negation(view_literal(views[0], OP_LE, expr->intervals[way].max));
        }
        for (; expr->op == EXPR_ALLOWED && count < expr->count; count++)
            misses[count] =
                view_literal(views[count], OP_NE, expr->tuples[way * expr->count + count]);
        ways[way] = negation(any_of(c, misses, count, role));
    }
}

static Literal literal_by_structure(Compiler *c, const Expr *expr, Role role) {
    if (expr->op == EXPR_NOT)
        return negation(literal_for(c, expr->args[0]));
    if (is_comparison(expr)) {
        Comparison comparison = read_comparison(c, expr, false);
        Literal literal = reify(c, comparison, role);
        free(comparison.form.terms.items);
        return literal;
    }
    int64_t count = count_ways(expr);
    Literal *ways = compiler_alloc(c, count + 1, sizeof *ways);
    if (!ways)
        return at_least(0, 0);
    list_ways(c, expr, ways, role);
    Literal some = any_in_parts(c, ways, (int)count, role);
    return expr->op == EXPR_AND || expr->op == EXPR_DISTINCT ? negation(some) : some;
}

Var flag_for(Compiler *c, const Expr *condition, Role role) {
    Literal literal = literal_by_structure(c, condition, role);
    Var var = literal_var(literal);
    if (same_literal(literal, at_least(var, 1)) && csp_min(c->csp, var) >= 0 &&
        csp_max(c->csp, var) <= 1)
        return var;
    Literal flag = new_flag(c, role);
    csp_clause(c->csp, (Literal[]){negation(literal), flag}, 2);
    csp_clause(c->csp, (Literal[]){literal, negation(flag)}, 2);
    return literal_var(flag);
}

// One unknown against a constant is a literal already.
static bool is_literal(const Expr *expr) {
    if (expr->op == EXPR_NOT)
        return is_literal(expr->args[0]);
    return is_comparison(expr) &&
           expr->args[0]->op + expr->args[1]->op == EXPR_CONSTANT + EXPR_UNKNOWN;
}

Literal literal_for(Compiler *c, const Expr *condition) {
    if (is_literal(condition))
        return literal_by_structure(c, condition, ROLE_DERIVED);
    return view_literal(view_of(c, condition), OP_GE, 1);
}

static void post_linear(Compiler *c, const Expr *condition, bool negated) {
    Comparison comparison = read_comparison(c, condition, !negated);
    Literal literal;
    if (as_one_literal(&comparison, &literal))
        csp_require(c->csp, negated ? negation(literal) : literal);
    else
        post_comparison(c, &comparison, negated, NULL);
    free(comparison.form.terms.items);
}

static void post_clause(Compiler *c, const Expr *condition) {
    Literal *ways = compiler_alloc(c, condition->count, sizeof *ways);
    if (ways)
        list_ways(c, condition, ways, ROLE_DERIVED);
    if (ways)
        csp_clause(c->csp, ways, condition->count);
}

static void post_member(Compiler *c, const Expr *condition) {
    View view = view_of(c, condition->args[0]);
    Range *ranges = compiler_alloc(c, condition->value, sizeof *ranges);
    int count = 0;
    for (int i = 0; ranges && i < condition->value; i++) {
        ranges[count] = (Range){view_literal(view, OP_GE, condition->intervals[i].min).value,
                                view_literal(view, OP_LE, condition->intervals[i].max).value};
        count += ranges[count].min <= CSP_MAX_VALUE && ranges[count].max >= -CSP_MAX_VALUE;
    }
    note_work(c, condition->value);
    if (!compiler_failed(c))
        csp_member(c->csp, view.var, ranges, count);
}

static void post_distinct(Compiler *c, const Expr *condition) {
    const View *views = views_of(c, condition->args, condition->count);
    if (views)
        csp_distinct(c->csp, views, condition->count);
}

static bool all_arguments(const Expr *expr, bool (*test)(const Expr *)) {
    for (int i = 0; i < expr->count; i++)
        if (!test(expr->args[i]))
            return false;
    return true;
}

static bool is_view(const Expr *expr) {
    return expr->op == EXPR_SUM
               ? expr->count == 1 && expr->weights[0] == 1 && is_view(expr->args[0])
               : expr->op <= EXPR_UNKNOWN;
}

// Whether its own constraint is as strong as a table, and cheaper. Presolve also builds on these.
static bool has_own_constraint(const Expr *condition, const Scope *scope) {
    if (condition->op == EXPR_DISTINCT || condition->op == EXPR_NE)
        return all_arguments(condition, is_view) &&
               (condition->op == EXPR_DISTINCT || scope->count == 2);
    if (scope->count <= 2)
        return false;
    if (condition->op == EXPR_OR)
        return all_arguments(condition, is_literal);
    return condition->op == EXPR_AND || condition->op == EXPR_ALLOWED ||
           (is_comparison(condition) && all_arguments(condition, is_linear));
}

// The two cells of a cage are a relation, but the rule of 45 needs to see their sum too.
static bool is_plain_sum(const Expr *condition) {
    return condition->op == EXPR_EQ && all_arguments(condition, is_linear) &&
           (condition->args[0]->op == EXPR_CONSTANT || condition->args[1]->op == EXPR_CONSTANT);
}

static void post_by_structure(Compiler *c, const Expr *condition, const Scope *scope) {
    switch (condition->op) {
    case EXPR_AND:
        for (int i = 0; i < condition->count; i++)
            post(c, condition->args[i]);
        break;
    case EXPR_OR: post_clause(c, condition); break;
    case EXPR_IN: post_member(c, condition); break;
    case EXPR_DISTINCT: post_distinct(c, condition); break;
    case EXPR_ALLOWED: post_allowed(c, condition); break;
    case EXPR_AUTOMATON: post_automaton(c, condition); break;
    case EXPR_NO_OVERLAP:
    case EXPR_CUMULATIVE: post_activities(c, condition); break;
    case EXPR_NOT:
        if (is_comparison(condition->args[0]))
            post_linear(c, condition->args[0], true);
        else
            csp_require(c->csp, literal_for(c, condition));
        break;
    default:
        if (condition->op == EXPR_NE && has_own_constraint(condition, scope))
            post_distinct(c, condition);
        else
            post_linear(c, condition, false);
    }
}

void post(Compiler *c, const Expr *condition) {
    if (compiler_failed(c))
        return;
    Scope scope;
    find_scope(c, condition, &scope);
    if (!has_own_constraint(condition, &scope) &&
        (post_by_value_sets(c, condition, &scope) || post_by_cases(c, condition, &scope) ||
         post_by_table(c, condition, &scope)) &&
        !(scope.count > 0 && is_plain_sum(condition)))
        return;
    post_by_structure(c, condition, &scope);
}
