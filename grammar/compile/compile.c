#include <stdio.h>
#include <string.h>

#include "grammar/compile/compiler.h"

enum { WORK_BETWEEN_POLLS = 1 << 16, WORK_OF_A_FACT = 16 };

bool compiler_failed(const Compiler *c) {
    return c->fault || csp_fault(c->csp);
}

void note_no_memory(Compiler *c) {
    c->out_of_memory = true;
    c->fault = "out of memory";
}

void *compiler_alloc(Compiler *c, int64_t count, size_t size) {
    void *items = count <= INT32_MAX ? arena_alloc(&c->scratch, (size_t)count, size) : NULL;
    if (!items)
        note_no_memory(c);
    return items;
}

void note_work(Compiler *c, int64_t work) {
    if ((c->work += work) < WORK_BETWEEN_POLLS)
        return;
    c->work = 0;
    if (!c->fault && c->options->should_stop && c->options->should_stop(c->options->context)) {
        c->stopped = true;
        c->fault = "stopped here";
    }
}

static void post_board(Compiler *c) {
    const Puzzle *puzzle = c->puzzle;
    for (int i = 0; i < puzzle->unknown_count && !compiler_failed(c); i++) {
        csp_variable(c->csp, puzzle->unknowns[i].min, puzzle->unknowns[i].max,
                     puzzle->unknowns[i].role);
        note_work(c, 1);
    }
    View views[MAX_BOARD_SIDE];
    for (int i = 0; i < puzzle->board.house_count && !compiler_failed(c); i++) {
        const House *house = &puzzle->board.houses[i];
        for (int j = 0; j < house->count; j++)
            views[j] = (View){house->unknowns[j], 0};
        csp_distinct(c->csp, views, house->count);
        note_work(c, WORK_OF_A_FACT);
    }
}

static bool is_given(const Expr *condition) {
    return condition->op == EXPR_EQ && condition->args[0]->op == EXPR_UNKNOWN &&
           condition->args[1]->op == EXPR_CONSTANT;
}

// Givens go first, so that everything after them has fewer cases to consider.
static void post_facts(Compiler *c, bool givens) {
    for (int i = 0; i < c->puzzle->fact_count && !compiler_failed(c); i++) {
        Fact fact = c->puzzle->facts[i];
        note_work(c, 1);
        if (is_given(fact.condition) != givens ||
            (c->options->omitted && fact.clue != NO_CLUE && c->options->omitted[fact.clue]))
            continue;
        c->fact = i;
        note_work(c, WORK_OF_A_FACT);
        csp_set_tag(c->csp, fact.clue);
        int64_t value = givens ? fact.condition->args[1]->value : 0;
        if (givens && llabs(value) <= CSP_MAX_VALUE)
            csp_require(c->csp, equal_to((Var)fact.condition->args[0]->value, (int)value));
        else
            post(c, fact.condition);
    }
}

static void post_objective(Compiler *c) {
    if (c->puzzle->goal == GOAL_SATISFY || c->options->ignore_objective || compiler_failed(c))
        return;
    c->fact = -1;
    csp_set_tag(c->csp, NO_CLUE);
    Var objective = var_of(c, view_of(c, c->puzzle->objective));
    (c->puzzle->goal == GOAL_MINIMIZE ? csp_minimize : csp_maximize)(c->csp, objective);
}

static void report(const Compiler *c, Diagnostic *diagnostic) {
    const Puzzle *puzzle = c->puzzle;
    int clue = c->fact >= 0 ? puzzle->facts[c->fact].clue : NO_CLUE;
    char buffer[48];
    Source source = {puzzle->file, "", 0, puzzle->line};
    if (clue != NO_CLUE)
        source = (Source){puzzle->clues[clue].file, clue_text(puzzle, clue, buffer), 0,
                          puzzle->clues[clue].line};
    source.length = strlen(source.text);
    bool memory = c->out_of_memory || !c->csp || csp_fault(c->csp) == CSP_NO_MEMORY;
    diagnose(diagnostic, &source, 0, "%s",
             memory     ? "out of memory"
             : c->fault ? c->fault
                        : "a sum here could overflow: it is too large for the limit of 61 bits");
    diagnostic->out_of_memory = memory;
    diagnostic->stopped = c->stopped;
}

Csp *puzzle_compile(const Puzzle *puzzle, const CompileOptions *options, Diagnostic *diagnostic) {
    const CompileOptions defaults = {0};
    Compiler c = {
        .puzzle = puzzle, .options = options ? options : &defaults, .csp = csp_new(), .fact = -1};
    c.memos = compiler_alloc(&c, puzzle->expr_count, sizeof *c.memos);
    c.values = compiler_alloc(&c, puzzle->unknown_count, sizeof *c.values);
    if (c.csp && c.memos && c.values) {
        post_board(&c);
        post_facts(&c, true);
        post_facts(&c, false);
        post_tasks(&c);
        post_objective(&c);
    }
    arena_free(&c.scratch);
    if (c.csp && !compiler_failed(&c))
        return c.csp;
    report(&c, diagnostic);
    csp_free(c.csp);
    return NULL;
}
