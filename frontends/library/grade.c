// Grading a classic grid.
#include <string.h>

#include "frontends/library/sudoku.h"
#include "frontends/techniques/techniques.h"

static WhittleLevel level_of(int rating) {
    static const char *const names[] = {
        [WHITTLE_EASY] = "easy", [WHITTLE_MEDIUM] = "medium", [WHITTLE_HARD] = "hard"};
    int level = WHITTLE_EASY;
    while (level < WHITTLE_DIABOLICAL && strcmp(names[level], rating_level(rating)) != 0)
        level++;
    return (WhittleLevel)level;
}

WhittleResult *whittle_sudoku_grade(const char *grid, const WhittleOptions *options) {
    GridRun run;
    if (!grid_begin(&run, grid, options, __func__) || !grid_prove_unique(&run))
        return run.result;
    WhittleResult *result = run.result;
    Position *position = position_new_classic();
    StepLimits limits = {.should_stop = call_should_stop, .context = &run.call};
    Rating rating = position ? position_rate_classic(position, run.givens, &limits)
                             : (Rating){.status = STEP_NO_MEMORY};
    position_free(position);
    if (rating.status == STEP_NO_MEMORY)
        fault_no_memory(&result->fault);
    if (rating.status == STEP_SOLVED || rating.status == STEP_NONE) {
        result->rating = rating.status == STEP_SOLVED ? rating.rating : RATING_BEYOND;
        result->technique = rating.status == STEP_SOLVED ? rating.technique : NULL;
        result->level = level_of(result->rating);
    }
    return result;
}
