// Random schedules against trying every start up to a time of the test's own. The compiler's
// horizon must lose neither the best schedule nor, under deadlines, any other.
#include <stdlib.h>

#include "tests/grammar/support.h"

enum { MOST_TASKS = 3, CAPACITY = 3, DEADLINE = 12 };

// Each is about the starts x and y of two tasks, and a constant k.
typedef enum {
    RELEASE,
    GAP,
    BLACKOUT,
    SLOTS,
    DOUBLE,
    LEAD,
    PHASE,
    APART,
    EITHER,
    LOOKUP,
    FORM_COUNT
} Form;

static const char *const forms[] = {
    [RELEASE] = "x >= k",
    [GAP] = "x >= y + k",
    [BLACKOUT] = "not x in 0..k",
    [SLOTS] = "x in [1, k..k + 2]",
    [DOUBLE] = "x >= 2 * y + 1",
    [LEAD] = "x - y >= y + k / 4",
    [PHASE] = "x % 7 = k % 7",
    [APART] = "abs(x - y) > k",
    [EITHER] = "x > k or y > k + 1",
    [LOOKUP] = "[i = k + 1 for i in 1..k + 1][x] = 1",
};

static bool form_holds(Form form, int x, int y, int k) {
    switch (form) {
    case RELEASE: return x >= k;
    case GAP: return x >= y + k;
    case BLACKOUT: return x > k;
    case SLOTS: return x == 1 || (x >= k && x <= k + 2);
    case DOUBLE: return x > 2 * y;
    case LEAD: return x >= 2 * y + k / 4;
    case PHASE: return (x - k) % 7 == 0;
    case APART: return abs(x - y) > k;
    case EITHER: return x > k || y > k + 1;
    default: return x == k + 1;
    }
}

typedef enum { MAKESPAN, TOTAL, TARGET, RATIO, LATEST, COUNT_ALL, COUNT_IN_WINDOWS, AIM_COUNT } Aim;

static const char *const aims[] = {
    [MAKESPAN] = "minimize makespan",
    [TOTAL] = "minimize sum(end(t) for t in tasks)",
    [TARGET] = "minimize abs(start(t0) - 25)",
    [RATIO] = "minimize abs(start(t0) - 3 * start(tasks[len(tasks)]))",
    [LATEST] = "makespan <= deadline; maximize start(t0)",
    [COUNT_ALL] = "makespan <= deadline",
    [COUNT_IN_WINDOWS] = "for t in tasks { end(t) in 0..deadline }",
};

typedef struct {
    int tasks;
    int durations[MOST_TASKS], demands[MOST_TASKS];
    int after[MOST_TASKS]; // a task, or -1
    int condition_count;
    struct {
        Form form;
        int x, y, k;
    } conditions[2];
    Aim aim;
    long count, strays;
    int best; // the least cost
} Project;

static int end_of(const Project *p, const int *starts, int task) {
    return starts[task] + p->durations[task];
}

static bool is_feasible(const Project *p, const int *starts) {
    for (int i = 0; i < p->condition_count; i++)
        if (!form_holds(p->conditions[i].form, starts[p->conditions[i].x],
                        starts[p->conditions[i].y], p->conditions[i].k))
            return false;
    for (int i = 0; i < p->tasks; i++) {
        if ((p->after[i] >= 0 && starts[i] < end_of(p, starts, p->after[i])) ||
            (p->aim >= LATEST && end_of(p, starts, i) > DEADLINE))
            return false;
        for (int now = starts[i]; now < end_of(p, starts, i); now++) {
            int load = 0;
            for (int j = 0; j < p->tasks; j++)
                load += starts[j] <= now && now < end_of(p, starts, j) ? p->demands[j] : 0;
            if (load > CAPACITY)
                return false;
        }
    }
    return true;
}

static int cost_of(const Project *p, const int *starts) {
    int total = 0;
    int last = 0;
    for (int i = 0; i < p->tasks; i++) {
        total += end_of(p, starts, i);
        last = end_of(p, starts, i) > last ? end_of(p, starts, i) : last;
    }
    switch (p->aim) {
    case MAKESPAN: return last;
    case TOTAL: return total;
    case TARGET: return abs(starts[0] - 25);
    case RATIO: return abs(starts[0] - 3 * starts[p->tasks - 1]);
    case LATEST: return -starts[0];
    default: return 0;
    }
}

static void note(void *context, const int *starts) {
    Project *p = context;
    if (!is_feasible(p, starts))
        p->strays++;
    else if (p->count++ == 0 || cost_of(p, starts) < p->best)
        p->best = cost_of(p, starts);
}

static void try_everything(Project *p, int *starts, int task) {
    int latest = p->aim >= LATEST ? DEADLINE : p->tasks == MOST_TASKS ? 30 : 90;
    if (task == p->tasks)
        note(p, starts);
    else
        for (starts[task] = 0; starts[task] <= latest; starts[task]++)
            try_everything(p, starts, task + 1);
}

static Project make_project(Random *random, Text *text) {
    Project p = {.tasks = random_between(random, 1, MOST_TASKS)};
    write_text(text, "let deadline = %d\nresource crew %d\n", DEADLINE, CAPACITY);
    for (int i = 0; i < p.tasks; i++) {
        p.durations[i] = random_below(random, 4);
        p.demands[i] = random_below(random, 30) ? random_below(random, CAPACITY + 1) : CAPACITY + 1;
        p.after[i] = random_below(random, 5) ? -1 : random_below(random, p.tasks);
        write_text(text, "task t%d %d uses crew %d", i, p.durations[i], p.demands[i]);
        if (p.after[i] >= 0)
            write_text(text, " after t%d", p.after[i]);
        write_text(text, "\n");
    }
    write_text(text, "let tasks = [[t0, t%d, t%d][i] for i in 1..%d]\n", p.tasks > 1, p.tasks - 1,
               p.tasks);
    p.condition_count = random_below(random, 3);
    for (int i = 0; i < p.condition_count; i++) {
        p.conditions[i].form = (Form)random_below(random, FORM_COUNT);
        p.conditions[i].x = random_below(random, p.tasks);
        p.conditions[i].y = (p.conditions[i].x + 1) % p.tasks;
        p.conditions[i].k = random_below(random, 20);
        write_text(text, "rule c%d(x, y, k) { %s }; c%d(start(t%d), start(t%d), %d)\n", i,
                   forms[p.conditions[i].form], i, p.conditions[i].x, p.conditions[i].y,
                   p.conditions[i].k);
    }
    p.aim = (Aim)random_below(random, AIM_COUNT);
    write_text(text, "%s\n", aims[p.aim]);
    return p;
}

// With no deadline the kernel may look further than the test does, and so do better.
static bool agree(const Project *found, const Project *truth) {
    if (truth->aim >= COUNT_ALL)
        return found->count == truth->count;
    return truth->count == 0 || (found->count > 0 && found->best <= truth->best);
}

static void the_horizon_loses_nothing(void **state) {
    (void)state;
    Seeds seeds = seeds_to_try(700);
    long feasible = 0;
    int wrong = 0;
    for (long seed = seeds.first; seed <= seeds.last && wrong < 10; seed++) {
        Text text = {0};
        Project truth = make_project(&(Random){(uint64_t)seed}, &text);
        Project found = truth;
        try_everything(&truth, (int[MOST_TASKS]){0}, 0);
        feasible += truth.count > 0;
        Puzzle *puzzle = must_load(text.chars);
        Diagnostic fault;
        long count = each_solution(puzzle, seed % 2 ? STRATEGY_GENERAL : STRATEGY_LEARN, note,
                                   &found, &fault);
        bool lacks_deadline = truth.aim >= LATEST && puzzle->endless_task >= 0;
        puzzle_free(puzzle);
        if (count >= 0 && !found.strays && !lacks_deadline && agree(&found, &truth))
            continue;
        wrong++;
        print_error("seed %ld: %ld schedules, %ld strays, best %d; expected %ld, best %d. %s\n%s\n",
                    seed, found.count, found.strays, found.best, truth.count, truth.best,
                    count < 0 ? fault.message : "", text.chars);
    }
    assert_int_equal(wrong, 0);
    assert_true(2 * feasible >= seeds.last - seeds.first);
}

// More uses than are compared in pairs. Each resource is full: two tasks at once, or three.
static void a_long_schedule_is_checked(void **state) {
    (void)state;
    enum { TASKS = 600 };
    static Text text;
    write_text(&text, "resource two 4; resource three 6\n");
    int values[TASKS];
    for (int i = 0; i < TASKS; i++) {
        write_text(&text, "task t%d 5 uses %s 2\n", i, i < TASKS / 2 ? "two" : "three");
        values[i] = i < TASKS / 2 ? i / 2 * 5 : (i - TASKS / 2) / 3 * 5;
    }
    Puzzle *puzzle = must_load(text.chars);
    assert_true(puzzle_accepts(puzzle, values));
    for (int i = 10; i < TASKS; i += 100) {
        values[i]--;
        assert_false(puzzle_accepts(puzzle, values));
        values[i]++;
    }
    puzzle_free(puzzle);
}

static void long_lists_are_checked(void **state) {
    (void)state;
    enum { COUNT = 300 };
    static const char *const texts[] = {
        "var s[1..300] in -999..999; no_overlap(s, [1 for i in 1..300])",
        "var s[1..300] in -999..999; cumulative(s, [2 for a in s], [3 for a in s], 8)",
        "var s[1..300] in -999..999; distinct(s)",
    };
    for (int t = 0; t < LENGTH(texts); t++) {
        Puzzle *puzzle = must_load(texts[t]);
        int values[COUNT];
        for (int i = 0; i < COUNT; i++)
            values[i] = i * 7 % COUNT - 100;
        assert_true(puzzle_accepts(puzzle, values));
        values[COUNT - 1] = values[20];
        assert_false(puzzle_accepts(puzzle, values));
        puzzle_free(puzzle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_long_schedule_is_checked),
                                       cmocka_unit_test(long_lists_are_checked),
                                       cmocka_unit_test(the_horizon_loses_nothing)};
    return cmocka_run_group_tests(tests, open_library, close_library);
}
