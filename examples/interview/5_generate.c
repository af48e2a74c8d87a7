// Step 5: a generator. Fill a grid at random. Then try to blank each cell in turn, and put its
// digit back if the puzzle gains a second solution.
//
// Prints one puzzle for each seed on the command line.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ALL = 0x1ff }; // bit d - 1 stands for the digit d

static int grid[81];                           // 0 for a blank
static unsigned rows[9], columns[9], boxes[9]; // the digits that each house holds
static uint64_t state;

static int box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

static unsigned candidates(int cell) {
    return ALL & ~(rows[cell / 9] | columns[cell % 9] | boxes[box_of(cell)]);
}

// Places the digit, or takes it back if it is there.
static void toggle(int cell, int digit) {
    unsigned bit = 1U << (digit - 1);
    rows[cell / 9] ^= bit;
    columns[cell % 9] ^= bit;
    boxes[box_of(cell)] ^= bit;
    grid[cell] ^= digit;
}

// The blank with the fewest candidates, or -1 if there is no blank.
static int most_constrained(void) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < 81 && fewest > 0; cell++) {
        int count = grid[cell] ? 10 : __builtin_popcount(candidates(cell));
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

// Unlike rand(), this gives the same puzzles everywhere. Its low bits are the poor ones.
static int random_below(int bound) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)(state >> 33) % bound;
}

// The numbers 0..count-1, by the Fisher-Yates shuffle.
static void shuffled(int *order, int count) {
    for (int i = 0; i < count; i++) {
        int j = random_below(i + 1);
        order[i] = j < i ? order[j] : i;
        order[j] = i;
    }
}

// Step 3's search, with the digits in random order.
static bool fill(void) {
    int cell = most_constrained(), order[9];
    if (cell < 0)
        return true;
    shuffled(order, 9);
    for (int i = 0; i < 9; i++) {
        if (!(candidates(cell) & 1U << order[i]))
            continue;
        toggle(cell, order[i] + 1);
        if (fill())
            return true;
        toggle(cell, order[i] + 1);
    }
    return false;
}

// Counts no further than the limit, and always leaves the grid as it was.
static int count_solutions(int limit) {
    int cell = most_constrained(), count = 0;
    if (cell < 0)
        return 1;
    for (unsigned left = candidates(cell); left && count < limit; left &= left - 1) {
        int digit = __builtin_ctz(left) + 1;
        toggle(cell, digit);
        count += count_solutions(limit - count);
        toggle(cell, digit);
    }
    return count;
}

// One pass leaves no given to spare: one that was needed is still needed when others have gone.
static void dig(void) {
    int order[81];
    shuffled(order, 81);
    for (int i = 0; i < 81; i++) {
        int cell = order[i], digit = grid[cell];
        toggle(cell, digit);
        if (count_solutions(2) > 1)
            toggle(cell, digit);
    }
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s SEED...\n", argv[0]);
        return 2;
    }
    for (int i = 1; i < argc; i++) {
        char *end;
        state = strtoull(argv[i], &end, 10);
        if (end == argv[i] || *end) {
            fprintf(stderr, "a seed is a number, not '%s'\n", argv[i]);
            return 2;
        }
        fill();
        dig();
        for (int cell = 0; cell < 81; cell++) {
            putchar(grid[cell] ? '0' + grid[cell] : '.');
            if (grid[cell])
                toggle(cell, grid[cell]);
        }
        putchar('\n');
    }
    return 0;
}
