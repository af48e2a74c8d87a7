#include "frontends/generate/level.h"

#include <string.h>

#include "frontends/explain/explain.h"
#include "frontends/sudoku/classic.h"

// Grading does not count its work, so it is booked by the size of the puzzle, and by how often it
// asks whether to stop.
enum { WORK_AN_UNKNOWN = 32, WORK_A_POLL = 64 };

const char *const LEVEL_NAMES[] = {"", "easy", "medium", "hard", "diabolical", NULL};

bool has_ceiling(const Setter *setter) {
    GenerateLevel level = setter->request->level;
    return level != GENERATE_ANY_LEVEL && level != GENERATE_DIABOLICAL;
}

static bool poll(void *context) {
    setter_spend(context, WORK_A_POLL);
    return setter_should_stop(context);
}

// Frees the puzzle. Grading ends as soon as the answer is clear, so it never looks for the long
// chains that only tell one diabolical puzzle from another.
static int compare(Setter *setter, Puzzle *puzzle, const int *solution) {
    GenerateLevel wanted = setter->request->level, level = GENERATE_EASY;
    const char *ceiling = LEVEL_NAMES[has_ceiling(setter) ? wanted : GENERATE_HARD];
    GradeOptions options = {level_ceiling(ceiling), solution, poll, setter};
    Grade grade;
    Standing standing;
    setter_spend(setter, WORK_AN_UNKNOWN * (uint64_t)puzzle->unknown_count);
    bool graded = puzzle_grade(puzzle, &options, &grade, &standing);
    puzzle_free(puzzle);
    if (!graded && standing.ending == ENDING_FAULT)
        return setter_pass_on(setter, &standing.fault);
    if (!graded) // if it was stopped, that is recorded already
        return setter_out_of_memory(setter);
    while (level < GENERATE_DIABOLICAL && strcmp(LEVEL_NAMES[level], grade.level) != 0)
        level++;
    setter->levels_seen |= 1U << level;
    return (int)level - (int)wanted;
}

int compare_level(Setter *setter, const Buffer *text, const int *solution) {
    if (setter->request->level == GENERATE_ANY_LEVEL)
        return 0;
    Puzzle *puzzle = setter_load(setter, text);
    return puzzle ? compare(setter, puzzle, solution) : 0;
}

int compare_classic_level(Setter *setter, const uint8_t *givens, const uint8_t *solution) {
    if (setter->request->level == GENERATE_ANY_LEVEL)
        return 0;
    int values[CLASSIC_CELLS];
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        values[cell] = solution[cell];
    Puzzle *puzzle = puzzle_from_grid(9, givens, NULL, "<generated>", 1);
    return puzzle ? compare(setter, puzzle, values) : setter_out_of_memory(setter);
}
