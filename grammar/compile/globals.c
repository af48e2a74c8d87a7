// Tables, automata and schedules, which the kernel has constraints for.
#include "grammar/compile/compiler.h"

enum { MOST_COLUMNS = 1000 }; // of a table, whose explanations take quadratic time

void post_allowed(Compiler *c, const Expr *condition) {
    const View *views = views_of(c, condition->args, condition->count);
    Var *vars = compiler_alloc(c, condition->count, sizeof *vars);
    bool small = views && vars && condition->count <= MOST_COLUMNS;
    for (int i = 0; small && i < condition->count; i++) {
        vars[i] = var_of(c, views[i]);
        small = csp_is_small(c->csp, vars[i]);
    }
    if (small)
        csp_table(c->csp, vars, condition->count, condition->tuples, (int)condition->value);
    else
        csp_require(c->csp, literal_for(c, condition));
}

static bool can_be_read_directly(Compiler *c, const View *views, int count) {
    Var highest = -1;
    for (int i = 0; i < count && !compiler_failed(c); i++) {
        if (views[i].offset || !csp_is_small(c->csp, views[i].var) ||
            csp_base(c->csp, views[i].var) != csp_base(c->csp, views[0].var))
            return false;
        int earlier = views[i].var > highest ? 0 : i;
        for (int j = 0; j < earlier; j++)
            if (views[j].var == views[i].var)
                return false;
        highest = earlier ? highest : views[i].var;
        note_work(c, earlier / 16);
    }
    return true;
}

void post_automaton(Compiler *c, const Expr *condition) {
    const Automaton *automaton = condition->automaton;
    const View *views = views_of(c, condition->args, condition->count);
    Var *vars = compiler_alloc(c, condition->count, sizeof *vars);
    if (!views || !vars)
        return;
    Interval alphabet = {INT32_MAX, INT32_MIN};
    for (int i = 0; i < automaton->move_count; i++)
        alphabet = (Interval){min64(alphabet.min, automaton->moves[i].value),
                              max64(alphabet.max, automaton->moves[i].value)};
    bool direct = can_be_read_directly(c, views, condition->count);
    if (!direct && alphabet.max - alphabet.min >= CSP_SMALL_SPAN)
        c->fault =
            "the values that an automaton reads are over the limit of 64 consecutive numbers";
    for (int i = 0; i < condition->count && !compiler_failed(c); i++) {
        bool helper = csp_role(c->csp, views[i].var) == ROLE_HELPER;
        vars[i] =
            direct ? views[i].var : new_variable(c, alphabet, helper ? ROLE_HELPER : ROLE_DERIVED);
        if (!direct)
            csp_linear(c->csp, (Term[]){{1, vars[i]}, {-1, views[i].var}}, 2, OP_EQ,
                       views[i].offset, NULL);
    }
    if (!compiler_failed(c))
        csp_automaton(c->csp, vars, condition->count, automaton);
}

void post_activities(Compiler *c, const Expr *condition) {
    const View *starts = views_of(c, condition->args, condition->count);
    Activity *activities = compiler_alloc(c, condition->count, sizeof *activities);
    if (!starts || !activities)
        return;
    for (int i = 0; i < condition->count; i++)
        activities[i] =
            (Activity){starts[i], condition->loads[i].duration, condition->loads[i].demand};
    csp_cumulative(c->csp, activities, condition->count, (int)condition->value);
}

static bool is_omitted(const Compiler *c, const Task *task) {
    return c->options->omitted && c->options->omitted[task->clue];
}

static void post_resource(Compiler *c, int resource, Activity *activities) {
    const Puzzle *puzzle = c->puzzle;
    int count = 0;
    for (const Task *task = puzzle->tasks; task < puzzle->tasks + puzzle->task_count; task++)
        for (int i = 0; i < task->use_count; i++)
            if (task->uses[i].resource == resource && task->uses[i].demand > 0 &&
                !is_omitted(c, task))
                activities[count++] =
                    (Activity){{task->start, 0}, task->duration, task->uses[i].demand};
    csp_cumulative(c->csp, activities, count, puzzle->resources[resource].capacity);
    note_work(c, puzzle->task_count + (int64_t)count * count);
}

void post_tasks(Compiler *c) {
    const Puzzle *puzzle = c->puzzle;
    if (puzzle->task_count == 0 || compiler_failed(c))
        return;
    for (const Task *task = puzzle->tasks; task < puzzle->tasks + puzzle->task_count; task++) {
        csp_set_tag(c->csp, task->clue);
        for (int i = 0; i < task->after_count && !is_omitted(c, task); i++) {
            const Task *before = &puzzle->tasks[task->after[i]];
            csp_linear(c->csp, (Term[]){{1, before->start}, {-1, task->start}}, 2, OP_LE,
                       -before->duration, NULL);
        }
    }
    csp_set_tag(c->csp, NO_CLUE);
    Activity *activities = compiler_alloc(c, puzzle->task_count, sizeof *activities);
    for (int resource = 0; resource < puzzle->resource_count && !compiler_failed(c); resource++)
        post_resource(c, resource, activities);
}
