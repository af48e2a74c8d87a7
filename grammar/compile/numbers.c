// Numbers become views. Linear parts fold into one sum, a variable plus a constant costs nothing,
// and anything else gets a variable of its own, once.
#include "grammar/compile/compiler.h"

enum { LONGEST_EXTREME = 1 << 14 };

static const Interval anywhere = {INT64_MIN, INT64_MAX};

static View view_within(Compiler *c, const Expr *expr, Interval limits);

bool fits_a_variable(Interval range) {
    return range.min >= -CSP_MAX_VALUE && range.max <= CSP_MAX_VALUE;
}

Var new_variable(Compiler *c, Interval range, Role role) {
    if (range.min > range.max)
        return csp_variable(c->csp, 1, 0, role);
    bool fits = fits_a_variable(range);
    if (!fits && !c->fault)
        c->fault = "a value here could be too large: the limit for an unknown value is 2000000000";
    return csp_variable(c->csp, fits ? (int)range.min : 0, fits ? (int)range.max : 0, role);
}

static Interval range_of(const Compiler *c, View view) {
    return (Interval){(int64_t)csp_min(c->csp, view.var) + view.offset,
                      (int64_t)csp_max(c->csp, view.var) + view.offset};
}

static Role role_after(const Compiler *c, Var var, Role role) {
    return csp_role(c->csp, var) == ROLE_HELPER ? ROLE_HELPER : role;
}

Var var_of(Compiler *c, View view) {
    if (view.offset == 0)
        return view.var;
    Var var = new_variable(c, range_of(c, view), role_after(c, view.var, ROLE_DERIVED));
    csp_linear(c->csp, (Term[]){{1, var}, {-1, view.var}}, 2, OP_EQ, view.offset, NULL);
    return var;
}

bool is_linear(const Expr *expr) {
    for (int i = 0; expr->op == EXPR_SUM && i < expr->count; i++)
        if (!is_linear(expr->args[i]))
            return false;
    return expr->op <= EXPR_SUM;
}

static int64_t times(Compiler *c, int64_t a, int64_t b) {
    int64_t product;
    if (!__builtin_mul_overflow(a, b, &product) && product > -((int64_t)1 << 61) &&
        product < (int64_t)1 << 61)
        return product;
    c->fault = "this could overflow: its values are too large for the limit of 61 bits";
    return 0;
}

// `limits` are known to hold for the expression.
static void add_to_form(Compiler *c, const Expr *expr, int64_t weight, Interval limits,
                        Form *form) {
    if (expr->op == EXPR_CONSTANT || expr->op == EXPR_SUM)
        form->constant = times(c, 1, form->constant + times(c, weight, expr->value));
    note_work(c, 1);
    for (int i = 0; expr->op == EXPR_SUM && i < expr->count && !c->stopped; i++)
        add_to_form(c, expr->args[i], times(c, weight, expr->weights[i]), anywhere, form);
    if (expr->op == EXPR_CONSTANT || expr->op == EXPR_SUM || weight == 0)
        return;
    View view = view_within(c, expr, limits);
    form->constant = times(c, 1, form->constant + times(c, weight, view.offset));
    if (!PUSH(form->terms, (Term){weight, view.var}))
        note_no_memory(c);
}

// In a * b = 391, the product needs no more room than the other side has.
static Interval limits_from(const Expr *comparison, int side) {
    Interval other = comparison->args[1 - side]->range;
    bool equal = comparison->op == EXPR_EQ;
    if (comparison->op == EXPR_NE)
        return anywhere;
    return (Interval){equal || side == 1 ? other.min : INT64_MIN,
                      equal || side == 0 ? other.max : INT64_MAX};
}

Form form_of_comparison(Compiler *c, const Expr *comparison, bool required) {
    Form form = {0};
    for (int side = 0; side < 2; side++)
        add_to_form(c, comparison->args[side], side ? -1 : 1,
                    required ? limits_from(comparison, side) : anywhere, &form);
    return form;
}

static View view_of_sum(Compiler *c, const Expr *expr) {
    Form form = {0};
    add_to_form(c, expr, 1, anywhere, &form);
    View view = {form.terms.count ? form.terms.items[0].var : 0, (int)form.constant};
    if (form.terms.count != 1 || form.terms.items[0].coefficient != 1 ||
        llabs(form.constant) > CSP_MAX_VALUE) {
        Interval range = {form.constant, form.constant};
        Role role = ROLE_DERIVED;
        for (int i = 0; i < form.terms.count; i++) {
            Term term = form.terms.items[i];
            int64_t low = times(c, term.coefficient, csp_min(c->csp, term.var));
            int64_t high = times(c, term.coefficient, csp_max(c->csp, term.var));
            range = (Interval){times(c, 1, range.min + min64(low, high)),
                               times(c, 1, range.max + max64(low, high))};
            role = role_after(c, term.var, role);
        }
        note_work(c, form.terms.count);
        view = (View){new_variable(c, range, role), 0};
        if (!PUSH(form.terms, (Term){-1, view.var}))
            note_no_memory(c);
        if (!c->stopped)
            csp_linear(c->csp, form.terms.items, form.terms.count, OP_EQ, -form.constant, NULL);
    }
    free(form.terms.items);
    return view;
}

View *views_of(Compiler *c, const Expr *const *exprs, int count) {
    View *views = compiler_alloc(c, count, sizeof *views);
    for (int i = 0; views && i < count && !compiler_failed(c); i++) {
        views[i] = view_of(c, exprs[i]);
        note_work(c, 1);
    }
    return compiler_failed(c) ? NULL : views;
}

static Var negative_of(Compiler *c, View view, Role role) {
    Interval range = range_of(c, view);
    Var var = new_variable(c, (Interval){-range.max, -range.min}, role);
    csp_linear(c->csp, (Term[]){{1, var}, {1, view.var}}, 2, OP_EQ, -(int64_t)view.offset, NULL);
    return var;
}

static Var absolute_of(Compiler *c, View view, Role role) {
    Interval range = range_of(c, view);
    if (range.min >= 0)
        return var_of(c, view);
    Var var = new_variable(c, (Interval){max64(-range.max, 0), max64(-range.min, range.max)}, role);
    csp_maximum(c->csp, (View[]){view, {negative_of(c, view, role), 0}}, 2, var);
    return var;
}

static Var constant_variable(Compiler *c, int64_t value) {
    return new_variable(c, (Interval){value, value}, ROLE_DERIVED);
}

// dividend = divisor * quotient + remainder, where the remainder is smaller than the divisor and
// has the dividend's sign. Dividing by 0 gives 0 for both, and that equation is then let off.
static void post_division(Compiler *c, Var dividend, Var divisor, Var quotient, Var remainder,
                          Role role) {
    Csp *csp = c->csp;
    Interval range = range_of(c, (View){dividend, 0});
    Var multiple = new_variable(c, (Interval){min64(range.min, 0), max64(range.max, 0)}, role);
    Literal proper = other_than(divisor, 0);
    const Literal *guard = csp_contains(csp, divisor, 0) ? &proper : NULL;
    csp_product(csp, divisor, quotient, multiple);
    csp_linear(csp, (Term[]){{1, multiple}, {1, remainder}, {-1, dividend}}, 3, OP_EQ, 0, guard);
    Var size = absolute_of(c, (View){divisor, 0}, role);
    for (int sign = -1; sign <= 1; sign += 2)
        csp_linear(csp, (Term[]){{sign, remainder}, {-1, size}}, 2, OP_LE, -1, guard);
    csp_clause(csp, (Literal[]){at_most(dividend, -1), at_least(remainder, 0)}, 2);
    csp_clause(csp, (Literal[]){at_least(dividend, 1), at_most(remainder, 0)}, 2);
    csp_clause(csp, (Literal[]){proper, equal_to(quotient, 0)}, 2);
    csp_clause(csp, (Literal[]){proper, equal_to(remainder, 0)}, 2);
}

static void define_division(Compiler *c, const Expr *expr, const View *args, Var result,
                            Role role) {
    Interval ranges[] = {range_of(c, args[0]), range_of(c, args[1])};
    Expr twin = *expr;
    twin.op = expr->op == EXPR_DIVIDE ? EXPR_MODULO : EXPR_DIVIDE;
    Interval range;
    expr_range(&twin, ranges, &range);
    Var other = new_variable(c, range, role);
    bool dividing = expr->op == EXPR_DIVIDE;
    post_division(c, var_of(c, args[0]), var_of(c, args[1]), dividing ? result : other,
                  dividing ? other : result, role);
}

// An index outside the list counts as the nearer end.
static void define_element(Compiler *c, const View *args, int count, Var result, Role role) {
    View index = args[0];
    Interval range = range_of(c, index);
    if (range.min < 1) {
        range = (Interval){1, max64(range.max, 1)};
        Var raised = new_variable(c, range, role);
        csp_maximum(c->csp, (View[]){index, {constant_variable(c, 1), 0}}, 2, raised);
        index = (View){raised, 0};
    }
    if (range.max > count) {
        Var lowered = new_variable(c, (Interval){min64(range.min, count), count}, role);
        csp_minimum(c->csp, (View[]){index, {constant_variable(c, count), 0}}, 2, lowered);
        index = (View){lowered, 0};
    }
    csp_element(c->csp, args + 1, count, (View){index.var, index.offset - 1}, result);
}

// A long list is taken in parts, so that compiling can stop between them. It uses up `args`.
static void define_extreme(Compiler *c, const Expr *expr, View *args, const Interval *ranges,
                           Var result, Role role) {
    void (*post_extreme)(Csp *, const View *, int, Var) =
        expr->op == EXPR_MIN ? csp_minimum : csp_maximum;
    Expr part = *expr;
    part.count = LONGEST_EXTREME;
    int count = 0;
    for (int next = 0; next < expr->count && !compiler_failed(c);) {
        Interval range;
        if (expr->count - next <= part.count || next % part.count != 0 ||
            !expr_range(&part, ranges + next, &range) || !fits_a_variable(range)) {
            args[count++] = args[next++];
            continue;
        }
        Var extreme = new_variable(c, range, role);
        post_extreme(c->csp, args + next, part.count, extreme);
        args[count++] = (View){extreme, 0};
        next += part.count;
        note_work(c, part.count);
    }
    post_extreme(c->csp, args, count, result);
}

static View view_of_function(Compiler *c, const Expr *expr, Interval limits, Role role) {
    View *args = views_of(c, expr->args, expr->count);
    Interval *ranges = compiler_alloc(c, expr->count, sizeof *ranges);
    if (!args || !ranges)
        return (View){0, 0};
    if (expr->op == EXPR_ABS)
        return (View){absolute_of(c, args[0], role), 0};
    for (int i = 0; i < expr->count; i++)
        ranges[i] = range_of(c, args[i]);
    Interval range = expr->range;
    expr_range(expr, ranges, &range);
    Var result = new_variable(
        c, (Interval){max64(range.min, limits.min), min64(range.max, limits.max)}, role);
    if (expr->op == EXPR_PRODUCT)
        csp_product(c->csp, var_of(c, args[0]), var_of(c, args[1]), result);
    else if (expr->op == EXPR_MIN || expr->op == EXPR_MAX)
        define_extreme(c, expr, args, ranges, result, role);
    else if (expr->op == EXPR_ELEMENT)
        define_element(c, args, expr->count - 1, result, role);
    else
        define_division(c, expr, args, result, role);
    return (View){result, 0};
}

static View make_view(Compiler *c, const Expr *expr, Interval limits) {
    if (expr->op == EXPR_SUM && (expr->count > 1 || expr->weights[0] == 1) && is_linear(expr))
        return view_of_sum(c, expr);
    Scope scope;
    find_scope(c, expr, &scope);
    View view;
    if (scope.count == 0)
        return (View){constant_variable(c, expr_value(expr, c->values)), 0};
    if (function_by_table(c, expr, &scope, &view))
        return view;
    if (is_condition(expr))
        return (View){flag_for(c, expr, scope.role), 0};
    return expr->op == EXPR_SUM ? view_of_sum(c, expr)
                                : view_of_function(c, expr, limits, scope.role);
}

static View view_within(Compiler *c, const Expr *expr, Interval limits) {
    if (expr->op == EXPR_UNKNOWN)
        return (View){(Var)expr->value, 0};
    Memo *memo = &c->memos[expr->id];
    if (!memo->made && !compiler_failed(c))
        *memo = (Memo){true, make_view(c, expr, limits)};
    return compiler_failed(c) ? (View){0, 0} : memo->view;
}

View view_of(Compiler *c, const Expr *expr) {
    return view_within(c, expr, anywhere);
}
