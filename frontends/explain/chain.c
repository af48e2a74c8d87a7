// Telling a what-if. Of all that followed from the supposition, only what the contradiction rests
// on is told. That a value leaves the cells that see it goes without saying.
#include "frontends/explain/phrases.h"

enum { MOST_CAUSES = 500, NO_RULE = -1, LAST_VALUE = -2 };

// The rule that the reader must apply to reach the cause; LAST_VALUE; or NO_RULE if it is not told.
static int rule_to_tell(const Lesson *lesson, const Cause *cause, int since) {
    const Book *book = &lesson->book;
    bool fixes = literal_op(cause->literal) == OP_EQ;
    if (cause->moment <= since || !is_named(book, literal_var(cause->literal)))
        return NO_RULE;
    if (cause->constraint != NO_CONSTRAINT)
        return fixes || rule_behind(book, cause->constraint)->kind != RULE_DIFFERENT
                   ? book->rule_of.items[cause->constraint]
                   : NO_RULE;
    int last = csp_change(lesson->csp, cause->moment).constraint;
    return fixes && rule_behind(book, last)->kind == RULE_DIFFERENT ? LAST_VALUE : NO_RULE;
}

static int rule_at_moment(const Lesson *lesson, int moment, int since) {
    const Trace *trace = &lesson->trace;
    for (int at = trace->latest.items[moment] - 1; at >= 0;
         at = trace->causes.items[at].same_moment)
        if (rule_to_tell(lesson, &trace->causes.items[at], since) != NO_RULE)
            return rule_to_tell(lesson, &trace->causes.items[at], since);
    return NO_RULE;
}

// What one clue does to several cells in a row is one link.
static bool continues_link(const Lesson *lesson, int rule, int previous) {
    return rule == previous && rule >= 0 && rule_number(lesson, rule)->kind != RULE_DIFFERENT;
}

typedef struct {
    const Rule *rule;
    int count;
    Literal first, last;
} Clash;

static bool trace_clash(Lesson *lesson, int since, Clash *clash) {
    trace_clear(lesson);
    Grounds grounds = csp_why_conflict(lesson->csp);
    if (grounds.count == 0 || lesson_failed(lesson))
        return false;
    *clash = (Clash){rule_behind(&lesson->book, grounds.constraint), grounds.count,
                     grounds.literals[0], grounds.literals[grounds.count - 1]};
    for (int i = 0; i < grounds.count; i++)
        trace_add(lesson, grounds.literals[i]);
    return trace_back(lesson, since, MOST_CAUSES) && !lesson_failed(lesson);
}

int measure_chain(Lesson *lesson, int since) {
    Clash clash;
    if (!trace_clash(lesson, since, &clash))
        return 0;
    int links = 1;
    for (int moment = since + 1, previous = NO_RULE; moment < csp_now(lesson->csp); moment++) {
        int rule = rule_at_moment(lesson, moment, since);
        links += rule != NO_RULE && !continues_link(lesson, rule, previous);
        previous = rule == NO_RULE ? previous : rule;
    }
    return links;
}

static void say_link(Lesson *lesson, int rule) {
    say_findings(lesson);
    if (rule == LAST_VALUE) {
        say(lesson, ", its last candidate");
        return;
    }
    bool house = rule_number(lesson, rule)->kind == RULE_DIFFERENT;
    say(lesson, house ? ", the only place for that in " : ", by ");
    say_rule(lesson, rule_number(lesson, rule));
}

static void find_at_moment(Lesson *lesson, int moment, int since) {
    const Trace *trace = &lesson->trace;
    for (int at = trace->latest.items[moment] - 1; at >= 0;
         at = trace->causes.items[at].same_moment) {
        const Cause *cause = &trace->causes.items[at];
        Var cell = literal_var(cause->literal);
        if (rule_to_tell(lesson, cause, since) == NO_RULE)
            continue;
        point_at(lesson, cell);
        add_finding(lesson, cause->literal, csp_mask_before(lesson->csp, cell, moment + 1));
    }
}

// False if there are none.
static bool say_links(Lesson *lesson, int since) {
    int previous = NO_RULE;
    for (int moment = since + 1; moment < csp_now(lesson->csp); moment++) {
        int rule = rule_at_moment(lesson, moment, since);
        if (rule == NO_RULE)
            continue;
        if (previous == NO_RULE) {
            say(lesson, "then ");
        } else if (!continues_link(lesson, rule, previous)) {
            say_link(lesson, previous);
            say(lesson, "; ");
        }
        find_at_moment(lesson, moment, since);
        previous = rule;
    }
    if (previous != NO_RULE) {
        say_link(lesson, previous);
        say(lesson, ". ");
    }
    return previous != NO_RULE;
}

static void say_clash(Lesson *lesson, const Clash *clash) {
    Var first = literal_var(clash->first);
    if (clash->rule->kind != RULE_DIFFERENT) {
        say_rule(lesson, clash->rule);
        say(lesson, clash->rule->kind == RULE_SUM ? " cannot be made" : " cannot hold");
    } else if (literal_op(clash->first) == OP_EQ) {
        say_cell(lesson, first);
        say(lesson, " and ");
        say_cell(lesson, literal_var(clash->last));
        say(lesson, " are both ");
        say_value(lesson, first, clash->first.value);
        say(lesson, ", which ");
        say_rule(lesson, clash->rule);
        say(lesson, " forbids");
    } else {
        say_rule(lesson, clash->rule);
        say(lesson, " has no place for ");
        say_value(lesson, first, clash->first.value);
    }
}

// A bound is shown as the nearest value that it rules out.
static Mark mark_of(Literal literal) {
    Op op = literal_op(literal);
    return (Mark){literal_var(literal), literal.value - (op == OP_GE) + (op == OP_LE), op == OP_EQ};
}

// In the order of what they lead to. Those into the contradiction lead to the step's removal.
static void draft_links(Lesson *lesson, int since, Mark removal) {
    const Trace *trace = &lesson->trace;
    for (int moment = since, now = csp_now(lesson->csp); moment <= now; moment++)
        for (int i = trace->edges.count - 1; i >= 0; i--) {
            Edge edge = trace->edges.items[i];
            const Cause *from = &trace->causes.items[edge.from];
            const Cause *to = edge.to < 0 ? NULL : &trace->causes.items[edge.to];
            if (from->moment >= since && (to ? to->moment : now) == moment)
                NOTE(lesson, lesson->draft.links,
                     (MarkLink){mark_of(from->literal), to ? mark_of(to->literal) : removal, 0});
        }
}

void tell_chain(Lesson *lesson, int since, int rating) {
    Literal supposed = csp_change(lesson->csp, since).literal;
    int cell = literal_var(supposed);
    Mark removal = {cell, supposed.value, false};
    Clash clash;
    begin_draft(lesson, "what if", rating, NULL);
    NOTE(lesson, lesson->draft.removed, removal);
    if (lesson->quiet || !trace_clash(lesson, since, &clash))
        return;
    lesson->draft.clue = clash.rule->clue;
    point_at(lesson, cell);
    draft_links(lesson, since, removal);
    say(lesson, "suppose ");
    say_cell(lesson, cell);
    say(lesson, " is ");
    say_value(lesson, cell, supposed.value);
    say(lesson, ". ");
    say(lesson, say_links(lesson, since) ? "but now " : "then ");
    say_clash(lesson, &clash);
    say(lesson, ". So ");
    say_cell(lesson, cell);
    say(lesson, " is not ");
    say_value(lesson, cell, supposed.value);
    say(lesson, ".");
}
