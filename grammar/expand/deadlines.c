// Which tasks have a deadline. It errs one way only: a deadline that is too well hidden is missed.
#include "grammar/expand/timing.h"

// Whether the expression has a ceiling (sign 1) or a floor (-1), by the deadlines known so far.
static bool is_bounded(const Timing *timing, const Expr *expr, int sign) {
    int task = task_in(timing, expr);
    if (task >= 0)
        return sign < 0 || timing->has_deadline[task];
    if (is_condition(expr) || (expr->op == EXPR_ABS && sign < 0))
        return true;
    bool one_is_enough = expr->op == (sign > 0 ? EXPR_MIN : EXPR_MAX);
    for (int i = expr->op == EXPR_ELEMENT || expr->op == EXPR_MODULO; i < expr->count; i++) {
        const Expr *arg = expr->args[i];
        bool monotone = expr->op == EXPR_SUM || expr->op >= EXPR_MIN ||
                        (expr->range.min >= 0 && expr->op != EXPR_ABS && arg->range.min >= 0);
        int direction = expr->op == EXPR_SUM && expr->weights[i] < 0 ? -sign : sign;
        bool bounded =
            is_bounded(timing, arg, direction) && (monotone || is_bounded(timing, arg, -direction));
        if (bounded == one_is_enough)
            return bounded;
    }
    return !one_is_enough;
}

// Whether a ceiling (sign 1) or a floor (-1) on the expression gives the task a deadline.
static bool passes_on(const Timing *timing, const Expr *expr, int sign, int task) {
    if (expr->op == EXPR_UNKNOWN)
        return sign > 0 && task_in(timing, expr) == task;
    if (expr->op == EXPR_ABS)
        return sign > 0 && (passes_on(timing, expr->args[0], 1, task) ||
                            passes_on(timing, expr->args[0], -1, task));
    if (expr->op != EXPR_SUM && expr->op != (sign > 0 ? EXPR_MAX : EXPR_MIN))
        return false;
    bool found = false;
    for (int i = 0; i < expr->count; i++) {
        int direction = expr->op == EXPR_SUM && expr->weights[i] < 0 ? -sign : sign;
        if (expr->op == EXPR_SUM && !is_bounded(timing, expr->args[i], -direction))
            return false;
        found |= (expr->op != EXPR_SUM || expr->weights[i]) &&
                 passes_on(timing, expr->args[i], direction, task);
    }
    return found;
}

static bool is_below(const Timing *timing, const Expr *low, const Expr *high, int task) {
    return (passes_on(timing, low, 1, task) && is_bounded(timing, high, 1)) ||
           (passes_on(timing, high, -1, task) && is_bounded(timing, low, -1));
}

static bool gives_deadline(const Timing *timing, const Expr *condition, int task) {
    const Expr *const *args = condition->args;
    int found = 0;
    switch (condition->op) {
    case EXPR_EQ:
        return is_below(timing, args[0], args[1], task) || is_below(timing, args[1], args[0], task);
    case EXPR_LT:
    case EXPR_LE: return is_below(timing, args[0], args[1], task);
    case EXPR_NOT:
        return (args[0]->op == EXPR_LT || args[0]->op == EXPR_LE) &&
               is_below(timing, args[0]->args[1], args[0]->args[0], task);
    case EXPR_IN:
    case EXPR_ALLOWED:
        for (int i = 0; i < condition->count; i++)
            found += passes_on(timing, args[i], 1, task) || passes_on(timing, args[i], -1, task);
        return found > 0;
    case EXPR_AND:
    case EXPR_OR:
        for (int i = 0; i < condition->count; i++)
            found += gives_deadline(timing, args[i], task);
        return found >= (condition->op == EXPR_AND ? 1 : condition->count);
    default: return false;
    }
}

// Marks the tasks within `part` to which the condition gives a deadline. Returns how many are new.
static int mark_deadlines(Expander *x, Timing *timing, const Expr *condition, const Expr *part) {
    int task = task_in(timing, part);
    if (task >= 0 && !timing->has_deadline[task] && spend(x, condition->size / 64))
        return timing->has_deadline[task] = gives_deadline(timing, condition, task);
    int marked = 0;
    for (int i = 0; i < part->count; i++)
        marked += mark_deadlines(x, timing, condition, part->args[i]);
    return marked;
}

// `makespan <= 100` is taken a task at a time. Whole, it would be walked again for every task.
static int mark_by_fact(Expander *x, Timing *timing, const Expr *fact) {
    if ((fact->op != EXPR_LE && fact->op != EXPR_LT) || fact->args[0]->op != EXPR_MAX)
        return mark_deadlines(x, timing, fact, fact);
    int marked = 0;
    for (int i = 0; i < fact->args[0]->count && spend(x, fact->args[1]->size / 64); i++) {
        const Expr *sides[] = {fact->args[0]->args[i], fact->args[1]};
        Expr part = {
            .op = fact->op, .args = sides, .count = 2, .size = sides[0]->size + sides[1]->size};
        marked += mark_deadlines(x, timing, &part, &part);
    }
    return marked;
}

void find_deadlines(Expander *x, Timing *timing) {
    for (int marked = 1; marked && spend(x, (x->facts.count + x->tasks.count) / 16);) {
        marked = 0;
        for (int i = 0; i < x->facts.count; i++)
            marked += mark_by_fact(x, timing, x->facts.items[i].condition);
        for (int task = x->tasks.count - 1; task >= 0; task--)
            for (int i = 0; timing->has_deadline[task] && i < x->tasks.items[task].after_count;
                 i++) {
                marked += !timing->has_deadline[x->tasks.items[task].after[i]];
                timing->has_deadline[x->tasks.items[task].after[i]] = true;
            }
    }
    for (int task = x->tasks.count - 1; task >= 0; task--)
        x->puzzle->endless_task = timing->has_deadline[task] ? x->puzzle->endless_task : task;
    if (x->objective &&
        !is_bounded(timing, x->puzzle->objective, x->puzzle->goal == GOAL_MAXIMIZE ? 1 : -1))
        fail_at(x, x->objective,
                "a task with no deadline could improve this for ever: add one, such as 'makespan "
                "<= 100'");
}
