// Step 6: 16x16. This is step 4 with its sizes named. Since the digit d is bit d - 1, the sixteen
// digits just fill a 16-bit mask.
//
// Reads puzzles of 256 characters: 1 to 9, A to G, and . for a blank. Prints each solution (- for
// none) and the number of guesses.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { B = 4, N = B * B, CELLS = N * N, ALL = (1 << N) - 1 }; // bit d - 1 stands for the digit d
static const char SYMBOLS[] = ".123456789ABCDEFG";

static int grid[CELLS];                        // 0 for a blank
static uint16_t rows[N], columns[N], boxes[N]; // the digits that each house holds
static int trail[CELLS], placed;               // the cells that the search has filled, in order
static long guesses;

static int box_of(int cell) {
    return cell / N / B * B + cell % N / B;
}

// C widens the masks to int before it inverts them, so without ALL the high bits would be set.
static unsigned candidates(int cell) {
    return ALL & ~(rows[cell / N] | columns[cell % N] | boxes[box_of(cell)]);
}

// Places the digit, or takes it back if it is there.
static void toggle(int cell, int digit) {
    uint16_t bit = (uint16_t)(1U << (digit - 1));
    rows[cell / N] ^= bit;
    columns[cell % N] ^= bit;
    boxes[box_of(cell)] ^= bit;
    grid[cell] ^= digit;
}

static void place(int cell, unsigned bits) {
    toggle(cell, __builtin_ctz(bits) + 1);
    trail[placed++] = cell;
}

static void undo_to(int mark) {
    while (placed > mark) {
        int cell = trail[--placed];
        toggle(cell, grid[cell]);
    }
}

// The first N houses are the rows, the next the columns and the last the boxes.
static int cell_of(int house, int i) {
    int k = house % N;
    if (house < 2 * N)
        return house < N ? k * N + i : i * N + k;
    return (k / B * B + i / B) * N + k % B * B + i % B;
}

// Places the singles of a house. False if a cell has no digit left, or a digit no cell.
static bool place_singles(int house) {
    unsigned held = 0, once = 0, twice = 0;
    for (int i = 0; i < N; i++) {
        int cell = cell_of(house, i);
        unsigned bits = grid[cell] ? 0 : candidates(cell);
        held |= grid[cell] ? 1U << (grid[cell] - 1) : 0;
        twice |= once & bits;
        once |= bits;
    }
    if ((held | once) != ALL)
        return false;
    for (int i = 0; i < N; i++) {
        int cell = cell_of(house, i);
        if (grid[cell])
            continue;
        unsigned bits = candidates(cell), hidden = bits & ~twice;
        if (!bits)
            return false;
        if (hidden || !(bits & (bits - 1)))
            place(cell, hidden ? hidden : bits);
    }
    return true;
}

// Each single may make another, so go round until nothing changes.
static bool propagate(void) {
    for (int before = -1; before != placed;) {
        before = placed;
        for (int house = 0; house < 3 * N; house++)
            if (!place_singles(house))
                return false;
    }
    return true;
}

// The blank with the fewest candidates, or -1 if there is no blank.
static int most_constrained(void) {
    int best = -1, fewest = N + 1;
    for (int cell = 0; cell < CELLS && fewest > 0; cell++) {
        int count = grid[cell] ? N + 1 : __builtin_popcount(candidates(cell));
        if (count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

// On failure, the caller undoes what was placed.
static bool solve(void) {
    if (!propagate())
        return false;
    int cell = most_constrained(), mark = placed;
    if (cell < 0)
        return true;
    for (unsigned left = candidates(cell); left; left &= left - 1) {
        place(cell, left);
        guesses++;
        if (solve())
            return true;
        undo_to(mark);
    }
    return false;
}

// The validity check: false if two givens clash.
static bool load(const char *line) {
    placed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        if (grid[cell])
            toggle(cell, grid[cell]);
    for (int cell = 0; cell < CELLS; cell++) {
        int digit = (int)(strchr(SYMBOLS, line[cell]) - SYMBOLS);
        if (!digit)
            continue;
        if (!(candidates(cell) & 1U << (digit - 1)))
            return false;
        toggle(cell, digit);
    }
    return true;
}

int main(void) {
    char line[512];
    for (int number = 1; scanf("%511s", line) == 1; number++) {
        if (strlen(line) != CELLS || strspn(line, SYMBOLS) != CELLS) {
            fprintf(stderr, "puzzle %d: expected 256 characters, each one of %s\n", number,
                    SYMBOLS);
            return 2;
        }
        guesses = 0;
        bool solved = load(line) && solve();
        for (int cell = 0; solved && cell < CELLS; cell++)
            putchar(SYMBOLS[grid[cell]]);
        printf("%s\t%ld\n", solved ? "" : "-", guesses);
    }
    return 0;
}
