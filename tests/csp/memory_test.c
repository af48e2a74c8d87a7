// Fails each allocation in turn. Search must then say so, or else still give the right answer:
// running out of memory is never "no solution". The linker sends the kernel's allocations here.
#include "csp/search.h"
#include "tests/csp/classics.h"
#include "tests/csp/rules.h"

static long allocations;
static long doomed = -1; // the number of the one that fails

static bool is_refused(void) {
    return allocations++ == doomed;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size) {
    return is_refused() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size) {
    return is_refused() ? NULL : __real_realloc(old, size);
}

// An arena asks malloc for few, large blocks, which would leave most of its callers untried.
void *__real_arena_alloc(void *arena, size_t count, size_t size);
void *__real_arena_copy(void *arena, const void *items, size_t count, size_t size);

void *__wrap_arena_alloc(void *arena, size_t count, size_t size) {
    return is_refused() ? NULL : __real_arena_alloc(arena, count, size);
}

void *__wrap_arena_copy(void *arena, const void *items, size_t count, size_t size) {
    return is_refused() ? NULL : __real_arena_copy(arena, items, count, size);
}
// NOLINTEND(bugprone-reserved-identifier)

enum { NO_MEMORY = -1, NO_OBJECTIVE = -1 };

// The number of solutions or the least value of the objective, or NO_MEMORY. Frees the model.
static int answer(Csp *csp, Var objective) {
    Search *search = csp ? search_new(csp, &(SearchOptions){.strategy = STRATEGY_LEARN}) : NULL;
    SearchResult result = SEARCH_NO_MEMORY;
    int value = 0;
    while (search && (result = search_next(search)) == SEARCH_SOLUTION)
        value = objective == NO_OBJECTIVE ? value + 1 : csp_min(csp, objective);
    search_free(search);
    csp_free(csp);
    assert_true(result == SEARCH_EXHAUSTED || result == SEARCH_NO_MEMORY);
    return result == SEARCH_EXHAUSTED ? value : NO_MEMORY;
}

static void fail_each_allocation(Csp *(*build)(int), int size, Var objective) {
    doomed = -1;
    allocations = 0;
    int right = answer(build(size), objective);
    assert_int_not_equal(right, NO_MEMORY);
    long count = allocations;
    int refusals = 0;
    for (doomed = 0; doomed < count; doomed++) {
        allocations = 0;
        int value = answer(build(size), objective);
        if (value != right && value != NO_MEMORY)
            fail_msg("model %d, allocation %ld: the answer is %d, not %d", size, doomed, value,
                     right);
        refusals += value == NO_MEMORY;
    }
    doomed = -1;
    assert_true(refusals > 0);
}

static void counting(void **state) {
    (void)state;
    fail_each_allocation(queens, 6, NO_OBJECTIVE);
    fail_each_allocation(reduced_latin_squares, 5, NO_OBJECTIVE);
}

static void optimising(void **state) {
    (void)state;
    fail_each_allocation(golomb, 5, 4);
    fail_each_allocation(ft06, 1, 0);
}

static const RuleKind *const kinds[] = {
    &member_rule,   &clause_rule,  &distinct_rule,   &linear_rule,     &product_rule,
    &maximum_rule,  &minimum_rule, &element_rule,    &no_overlap_rule, &cumulative_rule,
    &relation_rule, &table_rule,   &value_sets_rule, &cases_rule,      &automaton_rule};

enum { KIND_COUNT = sizeof kinds / sizeof(const RuleKind *) };

static Csp *random_model(int seed) {
    Instance instance = {.random = {(uint64_t)seed}};
    draw_unknowns(&instance, 4, seed / KIND_COUNT % 3 > 0);
    draw_rule(&instance, &distinct_rule);
    draw_rule(&instance, kinds[seed % KIND_COUNT]);
    return build_model(&instance);
}

static void every_constraint(void **state) {
    (void)state;
    for (int seed = 0; seed < 9 * KIND_COUNT; seed++)
        fail_each_allocation(random_model, seed, NO_OBJECTIVE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counting),
        cmocka_unit_test(optimising),
        cmocka_unit_test(every_constraint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
