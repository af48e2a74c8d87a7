// Steps from one rule alone: run it, and say what changed and which candidates that rested on.
#include "frontends/explain/phrases.h"

enum {
    FEW_COMBINATIONS = 3,
    MOST_LISTED = 4,   // combinations in a sentence
    MOST_PREMISES = 4, // cells in a sentence
    MOST_CAUSES = 2000,
    MOST_REGION_CELLS = 5,
    MOST_CREEPS = 8,
};

int region_rating(const Lesson *lesson, const Rule *rule) {
    const Region *region = rule->region;
    int open = count_open_cells(lesson, rule);
    if (open > MOST_REGION_CELLS)
        return 0;
    return 16 + 4 * open + (region->houses.count > 1 ? 4 : 0) + (is_mixed(rule) ? 6 : 0);
}

bool set_fits(const Lesson *lesson, const Rule *rule, uint64_t set) {
    uint64_t offered = 0;
    for (int i = 0; i < rule->cells.count; i++) {
        uint64_t mask = csp_mask(lesson->csp, rule->cells.items[i]);
        if (!(mask & set))
            return false;
        offered |= mask;
    }
    return !(set & ~offered);
}

// Returns how many fit, but stops counting above MOST_LISTED.
static int list_fitting_sets(const Lesson *lesson, const Rule *rule, uint64_t *sets) {
    int count = 0;
    for (int i = 0; i < rule->set_count && count <= MOST_LISTED; i++)
        if (set_fits(lesson, rule, rule->sets[i]))
            sets[count++] = rule->sets[i];
    return count;
}

// Whether the total and the placed values alone leave one combination, as with 17 in two cells.
static bool has_one_combination(const Lesson *lesson, const Rule *rule) {
    uint64_t placed = 0;
    for (int i = 0; i < rule->cells.count; i++)
        if (!is_open(lesson, rule->cells.items[i]))
            placed |= csp_mask(lesson->csp, rule->cells.items[i]);
    int count = 0;
    for (int i = 0; i < rule->set_count && count < 2; i++)
        count += !(placed & ~rule->sets[i]);
    return count == 1;
}

// The rule has just been run.
static int rate_run(const Lesson *lesson, const Rule *rule) {
    int open = count_open_cells(lesson, rule);
    uint64_t sets[MOST_LISTED + 1];
    if (rule->kind == RULE_DIFFERENT)
        return RATING_ONLY_PLACE;
    if (rule->kind == RULE_REGION)
        return region_rating(lesson, rule);
    if (open == 1 || rule->allowed)
        return RATING_ONE_CELL;
    if (rule->sets && has_one_combination(lesson, rule))
        return RATING_ONE_COMBINATION;
    if (open == 2)
        return RATING_TWO_CELLS;
    if (!rule->sets)
        return RATING_MANY_CELLS;
    return list_fitting_sets(lesson, rule, sets) <= FEW_COMBINATIONS ? RATING_FEW_COMBINATIONS
                                                                     : RATING_MANY_COMBINATIONS;
}

static void look_ahead(Lesson *lesson, const Rule *rule, Outlook *outlook) {
    Csp *csp = lesson->csp;
    int since = csp_now(csp);
    outlook->known = true;
    outlook->rating = 0;
    outlook->left = INT64_MAX;
    if (count_open_cells(lesson, rule) == 0 || !csp_suppose(csp))
        return;
    if (run_rule(lesson, rule))
        for (int moment = since; moment < csp_now(csp); moment++)
            if (is_progress(lesson, moment))
                outlook->left = min64(outlook->left, csp_size(csp, csp_change(csp, moment).var));
    if (outlook->left < INT64_MAX)
        outlook->rating = rate_run(lesson, rule);
    csp_retract(csp);
}

static bool is_worth_a_look(const Lesson *lesson, const Rule *rule, int ceiling) {
    if (rule->kind == RULE_DIFFERENT)
        return rule->complete && ceiling >= RATING_ONLY_PLACE && !houses_cover(lesson, rule);
    if (rule->kind != RULE_REGION)
        return true;
    int rating = ceiling >= RATING_MANY_CELLS ? region_rating(lesson, rule) : 0;
    return rating > 0 && rating <= ceiling;
}

// Two clues can take turns to move a wide unknown's bounds by one, almost without end.
static bool has_crept(const Lesson *lesson, const Outlook *outlook) {
    return outlook->creeps_since == lesson->open && outlook->creeps >= MOST_CREEPS;
}

// The simplest; and of those, the one that comes nearest to placing a value. -1 for none.
static int choose_rule(Lesson *lesson, int ceiling) {
    const Outlook *best = NULL;
    for (int number = 0; number < lesson->book.rules.count; number++) {
        Outlook *outlook = &lesson->outlooks[number];
        if (!outlook->known && is_worth_a_look(lesson, rule_number(lesson, number), ceiling)) {
            if (lesson_should_stop(lesson, 1))
                return -1;
            look_ahead(lesson, rule_number(lesson, number), outlook);
        }
        if (!outlook->known || !outlook->rating || outlook->rating > ceiling ||
            has_crept(lesson, outlook))
            continue;
        if (!best || outlook->rating < best->rating ||
            (outlook->rating == best->rating && outlook->left < best->left))
            best = outlook;
    }
    return best ? (int)(best - lesson->outlooks) : -1;
}

// What a value means for one neighbour, it means for the others: that is one step, not four.
static void run_siblings(Lesson *lesson, const Rule *rule) {
    if (!rule->piece || rule->cells.count != 2 || count_open_cells(lesson, rule) != 1)
        return;
    int placed = rule->cells.items[is_open(lesson, rule->cells.items[0])];
    Numbers rules = lesson->book.of[placed].others;
    for (int i = 0; i < rules.count; i++) {
        const Rule *sibling = rule_number(lesson, rules.items[i]);
        int before = csp_now(lesson->csp);
        if (sibling->clue == rule->clue && sibling->cells.count == 2 && run_rule(lesson, sibling) &&
            csp_now(lesson->csp) > before) {
            point_at(lesson, sibling->cells.items[0]);
            point_at(lesson, sibling->cells.items[1]);
        }
    }
}

// Traces the draft's conclusions back to what was known before the rule ran.
static void trace_premises(Lesson *lesson, int since) {
    const Draft *draft = &lesson->draft;
    trace_clear(lesson);
    for (int i = 0; i < draft->placed.count; i++) {
        Mark mark = draft->placed.items[i];
        int base = csp_base(lesson->csp, mark.unknown);
        if (!csp_is_small(lesson->csp, mark.unknown))
            trace_add(lesson, equal_to(mark.unknown, mark.value));
        else
            FOR_EACH_BIT (index, csp_mask_before(lesson->csp, mark.unknown, since))
                if (base + index != mark.value)
                    trace_add(lesson, other_than(mark.unknown, base + index));
    }
    for (int i = 0; i < draft->removed.count; i++)
        trace_add(lesson,
                  other_than(draft->removed.items[i].unknown, draft->removed.items[i].value));
    for (int moment = since; draft->bounds.count > 0 && moment < csp_now(lesson->csp); moment++)
        if (is_progress(lesson, moment))
            trace_add(lesson, csp_change(lesson->csp, moment).literal);
    if (!trace_back(lesson, since, MOST_CAUSES))
        trace_clear(lesson);
}

// A reason may be a weaker bound than the reader knows, and would then puzzle them.
static Literal as_known(const Csp *csp, Literal literal) {
    Var var = literal_var(literal);
    return literal_op(literal) == OP_GE   ? at_least(var, csp_min(csp, var))
           : literal_op(literal) == OP_LE ? at_most(var, csp_max(csp, var))
                                          : literal;
}

// "as r1c2 is 6 or 7, ". Placed cells are left out if the sentence goes on to speak of the rest.
// False if there are none.
static bool say_premises(Lesson *lesson, const Rule *rule, int since, bool with_placed) {
    const Draft *draft = &lesson->draft;
    for (int i = 0; i < draft->cells.count; i++) {
        int cell = draft->cells.items[i];
        for (int at = 0; at < lesson->trace.causes.count; at++) {
            const Cause *cause = &lesson->trace.causes.items[at];
            if (cause->moment >= since || literal_var(cause->literal) != cell)
                continue;
            if (is_open(lesson, cell))
                add_finding(lesson, as_known(lesson->csp, cause->literal),
                            csp_mask(lesson->csp, cell));
            else if (with_placed)
                add_finding(lesson, equal_to(cell, lesson->values[cell]),
                            csp_mask(lesson->csp, cell));
        }
    }
    int count = lesson->findings.count;
    if (count > MOST_PREMISES) {
        say(lesson, count_open_cells(lesson, rule) == 1 ? "with all its other values placed, "
                                                        : "with the candidates that are left, ");
        lesson->findings.count = 0;
    } else if (count > 0) {
        say(lesson, "as ");
        say_findings(lesson);
        say(lesson, ", ");
    }
    return count > 0;
}

// "the cage 20 at r1c1", or "the 15 that is left of" it.
static void say_remainder(Lesson *lesson, const Rule *rule) {
    int64_t rest = rule->total;
    for (int i = 0; i < rule->cells.count; i++)
        rest -= is_open(lesson, rule->cells.items[i]) ? 0 : lesson->values[rule->cells.items[i]];
    if (count_open_cells(lesson, rule) < rule->cells.count) {
        say(lesson, "the remaining ");
        say_number(lesson, rest);
        say(lesson, " of ");
    }
    say_subject(lesson, rule);
}

// Whether all that the draft does is to remove values that are in none of the sets.
static bool follows_from_sets(const Lesson *lesson, const uint64_t *sets, int count) {
    const Draft *draft = &lesson->draft;
    uint64_t used = 0;
    for (int i = 0; i < count; i++)
        used |= sets[i];
    for (int i = 0; i < draft->placed.count; i++)
        if (!at_most_one_bit(csp_mask(lesson->csp, draft->placed.items[i].unknown) & used))
            return false;
    for (int i = 0; i < draft->removed.count; i++) {
        Mark mark = draft->removed.items[i];
        if (used & bit(mark.value - csp_base(lesson->csp, mark.unknown)))
            return false;
    }
    return true;
}

// The premises go before the combinations if it is those that they rule out.
static void tell_combinations(Lesson *lesson, const Rule *rule, int since, const uint64_t *sets,
                              int count) {
    bool by_sets = follows_from_sets(lesson, sets, count);
    if (by_sets)
        say_premises(lesson, rule, since, false);
    say_remainder(lesson, rule);
    say(lesson, " must be ");
    say_combinations(lesson, rule, sets, count);
    say(lesson, by_sets ? ", so " : ". ");
    if (!by_sets && !say_premises(lesson, rule, since, false))
        say(lesson, "so ");
    say_conclusion(lesson);
}

static void say_only_places(Lesson *lesson, const Rule *rule) {
    say(lesson, "in ");
    say_rule(lesson, rule);
    for (int i = 0; i < lesson->draft.placed.count; i++) {
        Mark mark = lesson->draft.placed.items[i];
        say(lesson, i > 0 && i + 1 == lesson->draft.placed.count ? " and only " : ", only ");
        say_cell(lesson, mark.unknown);
        say(lesson, " can be ");
        say_value(lesson, mark.unknown, mark.value);
    }
}

static void tell(Lesson *lesson, const Rule *rule, int since, const uint64_t *sets, int set_count) {
    if (rule->kind == RULE_DIFFERENT) {
        say_only_places(lesson, rule);
        return;
    }
    if (say_equation(lesson, rule) && rule->cells.count == 1)
        return;
    say(lesson, rule->region ? ". " : "");
    if (rule->kind == RULE_SUM && count_open_cells(lesson, rule) == 1) {
        say_conclusion(lesson);
        say(lesson, ", to complete ");
        say_rule(lesson, rule);
    } else if (set_count > 0 && set_count <= MOST_LISTED && count_open_cells(lesson, rule) > 1) {
        tell_combinations(lesson, rule, since, sets, set_count);
    } else {
        say_premises(lesson, rule, since, true);
        say_subject(lesson, rule);
        say(lesson, " means that ");
        say_conclusion(lesson);
    }
}

static const char *technique_of(const Lesson *lesson, const Rule *rule) {
    if (rule->kind == RULE_DIFFERENT)
        return "hidden single";
    if (rule->kind == RULE_REGION)
        return "rule of 45";
    if (rule->kind == RULE_SUM && count_open_cells(lesson, rule) == 1)
        return "last cell of a sum";
    return rule->sets ? "combinations" : "clue";
}

bool find_clue_step(Lesson *lesson, int ceiling) {
    int number = choose_rule(lesson, ceiling);
    int since = csp_now(lesson->csp);
    if (number < 0 || !csp_suppose(lesson->csp))
        return false;
    const Rule *rule = rule_number(lesson, number);
    Outlook *outlook = &lesson->outlooks[number];
    begin_draft(lesson, technique_of(lesson, rule), outlook->rating, rule);
    run_rule(lesson, rule);
    run_siblings(lesson, rule);
    draft_changes(lesson, since);
    uint64_t sets[MOST_LISTED + 1];
    int set_count = 0;
    if (!lesson->quiet && !lesson_failed(lesson)) {
        set_count = list_fitting_sets(lesson, rule, sets);
        trace_premises(lesson, since);
    }
    csp_retract(lesson->csp);
    if (!lesson->quiet && !lesson_failed(lesson)) {
        tell(lesson, rule, since, sets, set_count);
        say(lesson, ".");
    }
    if (lesson->draft.bounds.count > 0) {
        outlook->creeps = outlook->creeps_since == lesson->open ? outlook->creeps + 1 : 1;
        outlook->creeps_since = lesson->open;
    }
    return true;
}
