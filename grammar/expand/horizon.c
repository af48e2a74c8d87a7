// How late a task may start. Users never say, so the horizon must be late enough to lose nothing.
//
// When conditions only compare times with each other and with other values, any schedule can be
// closed up until every start is within the sum of all durations and all of those values. Where a
// condition scales or adds times, the horizon is scaled as much, up to the limit on values.
#include "csp/bits.h"
#include "grammar/expand/expander.h"

typedef struct {
    int *task_of; // of each unknown, or -1
    bool *has_deadline;
} Timing;

static int task_in(const Timing *timing, const Expr *expr) {
    return expr->op == EXPR_UNKNOWN ? timing->task_of[expr->value] : -1;
}

static int64_t capped(int64_t value) {
    return min64(value, (int64_t)CSP_MAX_VALUE + 1);
}

// An expression is at most `scale` times the latest start, plus `shift`, away from 0.
typedef struct {
    int64_t scale, shift;
} Reach;

static Reach reach_of(const Timing *timing, const Expr *expr, Reach *needs);

static Reach reach_of_arguments(const Timing *timing, const Expr *expr, Reach *needs) {
    bool adds = expr->op == EXPR_SUM;
    Reach reach = {0, adds ? capped(llabs(expr->value)) : 0};
    int64_t sides[2] = {0, 0};
    for (int i = 0; i < expr->count; i++) {
        Reach part = reach_of(timing, expr->args[i], needs);
        int64_t weight = adds ? capped(llabs(expr->weights[i])) : 1;
        int64_t *side = &sides[adds && expr->weights[i] < 0];
        *side = capped(adds ? *side + weight * part.scale : max64(*side, part.scale));
        bool choice = expr->op == EXPR_MIN || expr->op == EXPR_MAX || expr->op == EXPR_ELEMENT;
        reach.shift =
            capped(choice ? max64(reach.shift, part.shift) : reach.shift + weight * part.shift);
    }
    reach.scale = max64(sides[0], sides[1]);
    return reach;
}

static int64_t own_values(const Expr *expr) {
    int64_t shift = 0;
    for (int i = 0; expr->op == EXPR_IN && i < expr->value; i++)
        shift = max64(shift, capped(max64(expr->intervals[i].min,
                                          -max64(expr->intervals[i].max, -INT64_MAX))));
    for (int64_t i = 0; expr->op == EXPR_ALLOWED && i < expr->value * expr->count; i++)
        shift = max64(shift, llabs(expr->tuples[i]));
    for (int i = 0; expr->op >= EXPR_NO_OVERLAP && i < expr->count; i++)
        shift = capped(shift + expr->loads[i].duration);
    return shift + expr->count;
}

// Adds to *needs what the comparisons within the expression ask of the horizon.
static Reach reach_of(const Timing *timing, const Expr *expr, Reach *needs) {
    if (task_in(timing, expr) >= 0)
        return (Reach){1, 0};
    Reach reach = reach_of_arguments(timing, expr, needs);
    if (reach.scale == 0)
        return (Reach){0, capped(max64(-expr->range.min, expr->range.max))};
    if (expr->op == EXPR_PRODUCT || expr->op == EXPR_DIVIDE || expr->op == EXPR_MODULO)
        reach.scale =
            capped(expr->op == EXPR_PRODUCT ? INT64_MAX : reach.scale * (reach.shift + 1));
    if (!is_condition(expr))
        return reach;
    needs->scale = capped(needs->scale * reach.scale);
    needs->shift = capped(needs->shift + reach.shift + own_values(expr));
    return (Reach){0, 1};
}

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

static void find_deadlines(Expander *x, Timing *timing) {
    for (int marked = 1; marked && spend(x, (x->facts.count + x->tasks.count) / 16);) {
        marked = 0;
        for (int i = 0; i < x->facts.count; i++)
            marked +=
                mark_deadlines(x, timing, x->facts.items[i].condition, x->facts.items[i].condition);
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

static int64_t find_horizon(Expander *x, const Timing *timing) {
    Reach needs = {1, 1};
    int longest = 0;
    for (int i = 0; i < x->tasks.count; i++) {
        needs.shift = capped(needs.shift + x->tasks.items[i].duration);
        longest = (int)max64(longest, x->tasks.items[i].duration);
    }
    for (int i = 0; i < x->facts.count; i++)
        reach_of(timing, x->facts.items[i].condition, &needs);
    // A plain makespan repeats a duration that is already counted.
    if (x->objective && x->puzzle->objective != x->makespan) {
        Reach objective = reach_of(timing, x->puzzle->objective, &needs);
        needs.shift = capped(needs.shift + objective.shift);
    }
    if (needs.shift > CSP_MAX_VALUE)
        fail_at(x, x->task_names.items[0],
                "the durations and times add up to more than the limit of %d: use a larger unit of "
                "time",
                CSP_MAX_VALUE);
    return min64(needs.scale * needs.shift, max64(needs.shift, CSP_MAX_VALUE) - longest);
}

void settle_horizon(Expander *x) {
    Timing timing = {scratch(x, x->unknowns.count, sizeof *timing.task_of),
                     scratch(x, x->tasks.count, sizeof *timing.has_deadline)};
    if (!timing.task_of || !timing.has_deadline)
        return;
    for (int i = 0; i < x->unknowns.count; i++)
        timing.task_of[i] = -1;
    for (int task = 0; task < x->tasks.count; task++)
        timing.task_of[x->tasks.items[task].start] = task;
    find_deadlines(x, &timing);
    int64_t horizon = find_horizon(x, &timing);
    for (int task = 0; task < x->tasks.count; task++)
        x->unknowns.items[x->tasks.items[task].start].max = (int)min64(horizon, CSP_MAX_VALUE);
}
