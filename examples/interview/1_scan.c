// Step 1: backtracking. Fill the blanks in reading order, and test a digit by scanning its row,
// column and box.
//
// Reads puzzles of 81 characters, with . or 0 for a blank. Prints each solution (- for none) and
// the number of guesses.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static int grid[81]; // 0 for a blank
static long guesses;

static bool fits(int cell, int digit) {
    int row = cell / 9, column = cell % 9;
    int top = row / 3 * 3, left = column / 3 * 3;
    for (int i = 0; i < 9; i++)
        if (grid[row * 9 + i] == digit || grid[i * 9 + column] == digit ||
            grid[(top + i / 3) * 9 + left + i % 3] == digit)
            return false;
    return true;
}

// On failure, the grid is as it was.
static bool solve(int cell) {
    if (cell == 81)
        return true;
    if (grid[cell])
        return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(cell, digit))
            continue;
        grid[cell] = digit;
        guesses++;
        if (solve(cell + 1))
            return true;
        grid[cell] = 0;
    }
    return false;
}

// False if two givens clash. The search would never notice: it tests only what it places.
static bool load(const char *line) {
    memset(grid, 0, sizeof grid);
    for (int cell = 0; cell < 81; cell++) {
        int digit = line[cell] == '.' ? 0 : line[cell] - '0';
        if (digit && !fits(cell, digit))
            return false;
        grid[cell] = digit;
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
        bool solved = load(line) && solve(0);
        for (int cell = 0; solved && cell < 81; cell++)
            putchar('0' + grid[cell]);
        printf("%s\t%ld\n", solved ? "" : "-", guesses);
    }
    return 0;
}
