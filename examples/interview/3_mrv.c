// Step 3: minimum remaining values. Fill the cell with the fewest candidates first. One with none
// ends the branch at once, and one with a single candidate does not branch.
//
// Reads puzzles of 81 characters, with . or 0 for a blank. Prints each solution (- for none) and
// the number of guesses.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { ALL = 0x1ff }; // bit d - 1 stands for the digit d

static int grid[81];                           // 0 for a blank
static unsigned rows[9], columns[9], boxes[9]; // the digits that each house holds
static long guesses;

static int box_of(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
}

static unsigned candidates(int cell) {
    return ALL & ~(rows[cell / 9] | columns[cell % 9] | boxes[box_of(cell)]);
}

// Places the digit, or takes it back if it is there.
static void toggle(int cell, int digit) {
    unsigned bit = 1U << (digit - 1); // NOLINT(clang-analyzer-core.*): no digit is 0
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

static bool solve(void) {
    int cell = most_constrained();
    if (cell < 0)
        return true;
    for (unsigned left = candidates(cell); left; left &= left - 1) {
        int digit = __builtin_ctz(left) + 1;
        toggle(cell, digit);
        guesses++;
        if (solve())
            return true;
        toggle(cell, digit);
    }
    return false;
}

// The validity check: false if two givens clash.
static bool load(const char *line) {
    for (int cell = 0; cell < 81; cell++)
        if (grid[cell])
            toggle(cell, grid[cell]);
    for (int cell = 0; cell < 81; cell++) {
        if (line[cell] == '.' || line[cell] == '0')
            continue;
        int digit = line[cell] - '0';
        if (!(candidates(cell) & 1U << (digit - 1)))
            return false;
        toggle(cell, digit);
    }
    return true;
}

int main(void) {
    char line[256];
    for (int number = 1; scanf("%255s", line) == 1; number++) {
        if (strlen(line) != 81 || strspn(line, ".0123456789") != 81) {
            fprintf(stderr, "puzzle %d: expected 81 digits or dots\n", number);
            return 2;
        }
        guesses = 0;
        bool solved = load(line) && solve();
        for (int cell = 0; solved && cell < 81; cell++)
            putchar('0' + grid[cell]);
        printf("%s\t%ld\n", solved ? "" : "-", guesses);
    }
    return 0;
}
