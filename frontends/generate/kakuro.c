// Kakuro: random digits almost never give sums with one solution. So this climbs a hill: it changes
// a digit where the sums leave doubt, and keeps the change unless the doubt grows.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "csp/bits.h"
#include "frontends/formats/tidy.h"
#include "frontends/generate/level.h"
#include "frontends/generate/question.h"
#include "frontends/generate/runs.h"

enum {
    PERCENT_OPEN = 70,
    PATIENCE = 100,       // changes in vain, after which one is kept though it is for the worse
    CHANGES_A_CELL = 100, // before another pattern is tried
    BUDGET = 1000,        // dead ends, for the proof
};

typedef struct {
    Kakuro kakuro; // with the change that is being tried
    // As last kept.
    uint8_t digits[MOST_PLACES];
    uint16_t candidates[MOST_PLACES];
    int doubt;
    int idle; // changes that were undone since the doubt last fell
} Climber;

// The place in a run through `place` that holds the digit; -1 if none does.
static int holder(const Kakuro *kakuro, int place, int down, int digit) {
    const Run *run = &kakuro->runs[kakuro->run_of[place][down]];
    for (int i = 0, at = run->first; i < run->length; i++, at += run->stride)
        if (at != place && kakuro->digits[at] == digit)
            return at;
    return -1;
}

static bool fits(const Kakuro *kakuro, int place, int digit) {
    return holder(kakuro, place, 0, digit) < 0 && holder(kakuro, place, 1, digit) < 0;
}

// False if some cell was left with no digit.
static bool fill_at_random(Kakuro *kakuro, Random *random) {
    for (int place = 0; place < kakuro->pattern.size * kakuro->pattern.size; place++) {
        if (!kakuro->pattern.open[place])
            continue;
        int digits[9], i = 0;
        shuffled(random, digits, 9);
        while (i < 9 && !fits(kakuro, place, digits[i] + 1))
            i++;
        if (i == 9)
            return false;
        kakuro->digits[place] = (uint8_t)(digits[i] + 1);
    }
    return true;
}

// Gives a cell another digit. A cell in its runs that had that digit takes the old one instead.
// False if that leaves a clash.
static bool change_digit(Kakuro *kakuro, Random *random, int place) {
    int old = kakuro->digits[place], digit = (old + random_below(random, 8)) % 9 + 1;
    int others[2] = {holder(kakuro, place, 0, digit), holder(kakuro, place, 1, digit)};
    kakuro->digits[place] = (uint8_t)digit;
    for (int i = 0; i < 2; i++)
        if (others[i] >= 0) {
            if (!fits(kakuro, others[i], old))
                return false;
            kakuro->digits[others[i]] = (uint8_t)old;
        }
    return true;
}

// A cell in a run of one that is in doubt; any cell if none is.
static int choose_cell(const Climber *climber, Random *random) {
    const Kakuro *kakuro = &climber->kakuro;
    int place;
    do
        place = random_below(random, kakuro->pattern.size * kakuro->pattern.size);
    while (!kakuro->pattern.open[place] ||
           (climber->doubt > 0 && at_most_one_bit(climber->candidates[place])));
    const Run *run = &kakuro->runs[kakuro->run_of[place][random_below(random, 2)]];
    return random_below(random, 2) ? place
                                   : run->first + random_below(random, run->length) * run->stride;
}

static void keep(Climber *climber, int doubt) {
    const Kakuro *kakuro = &climber->kakuro;
    size_t area = (size_t)kakuro->pattern.size * (size_t)kakuro->pattern.size;
    climber->idle = doubt < climber->doubt || climber->idle >= PATIENCE ? 0 : climber->idle;
    climber->doubt = doubt;
    memcpy(climber->digits, kakuro->digits, area);
    memcpy(climber->candidates, kakuro->candidates, area * sizeof *kakuro->candidates);
}

// One change, which is kept or undone.
static void step(Setter *setter, Climber *climber) {
    Kakuro *kakuro = &climber->kakuro;
    uint64_t work = 1;
    if (change_digit(kakuro, &setter->random, choose_cell(climber, &setter->random))) {
        int doubt = measure_doubt(kakuro, &work);
        if (doubt <= climber->doubt || ++climber->idle >= PATIENCE)
            keep(climber, doubt);
    }
    memcpy(kakuro->digits, climber->digits, sizeof kakuro->digits);
    setter_spend(setter, work);
}

static bool climb(Setter *setter, Climber *climber) {
    uint64_t work = 0;
    keep(climber, measure_doubt(&climber->kakuro, &work));
    climber->idle = 0;
    for (int i = CHANGES_A_CELL * setter->size * setter->size;
         i > 0 && climber->doubt > 0 && setter_goes_on(setter); i--)
        step(setter, climber);
    return climber->doubt == 0;
}

// The sum of the run that begins at a square of the picture, as text; empty if none does.
static void write_sum(const Kakuro *kakuro, int row, int column, int down, char text[static 12]) {
    int size = kakuro->pattern.size, place = (row - 1) * size + column - 1;
    text[0] = '\0';
    if (row >= 1 && row <= size && column >= 1 && column <= size && kakuro->pattern.open[place])
        snprintf(text, 12, "%d", run_sum(kakuro, &kakuro->runs[kakuro->run_of[place][down]]));
}

static void kakuro_entry(const void *context, int place, char text[PICTURE_ENTRY]) {
    const Kakuro *kakuro = context;
    int size = kakuro->pattern.size, row = place / (size + 1), column = place % (size + 1);
    char down[12], across[12];
    if (row > 0 && column > 0 && kakuro->pattern.open[(row - 1) * size + column - 1]) {
        memcpy(text, ".", 2);
        return;
    }
    write_sum(kakuro, row + 1, column, 1, down);
    write_sum(kakuro, row, column + 1, 0, across);
    snprintf(text, PICTURE_ENTRY, "%s\\%s", down, across);
}

// Writes the puzzle, and has the kernel prove that very text unique.
static bool is_unique(Setter *setter, const Kakuro *kakuro) {
    Buffer *text = &setter->made->text;
    buffer_clear(text);
    tidy_picture(text, "kakuro",
                 &(Picture){setter->size, setter->size, {0}, true, kakuro_entry, kakuro});
    Puzzle *puzzle = setter_load(setter, text);
    if (!puzzle)
        return false;
    int solution[MOST_PLACES], count = 0;
    for (int place = 0; place < kakuro->pattern.size * kakuro->pattern.size; place++)
        if (kakuro->pattern.open[place])
            solution[count++] = kakuro->digits[place];
    Question question = {.puzzle = puzzle, .solution = solution, .budget = BUDGET};
    Answer answer = find_rival(setter, &question, NULL);
    puzzle_free(puzzle);
    return answer == ANSWER_NONE && compare_level(setter, text, solution) == 0;
}

void set_kakuro(Setter *setter) {
    Climber *climber = calloc(1, sizeof *climber);
    if (!climber) {
        setter_out_of_memory(setter);
        return;
    }
    Kakuro *kakuro = &climber->kakuro;
    while (draw_pattern(setter, PERCENT_OPEN, &kakuro->pattern)) {
        find_runs(kakuro);
        if (fill_at_random(kakuro, &setter->random) && climb(setter, climber) &&
            is_unique(setter, kakuro))
            break;
    }
    free(climber);
}
