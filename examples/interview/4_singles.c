// Step 4: propagation. Before each guess, place what is forced: a cell's only candidate (a naked
// single), and a digit's only place in a house (a hidden single).
//
// Reads puzzles of 81 characters, with . or 0 for a blank. Prints each solution (- for none) and
// the number of guesses.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { ALL = 0x1ff }; // bit d - 1 stands for the digit d

static int grid[81];                           // 0 for a blank
static unsigned rows[9], columns[9], boxes[9]; // the digits that each house holds
static int trail[81], placed;                  // the cells that the search has filled, in order
static long guesses;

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

// Houses 0..8 are the rows, 9..17 the columns and 18..26 the boxes.
static int cell_of(int house, int i) {
    int k = house % 9;
    if (house < 18)
        return house < 9 ? k * 9 + i : i * 9 + k;
    return (k / 3 * 3 + i / 3) * 9 + k % 3 * 3 + i % 3;
}

// Places the singles of a house. False if a cell has no digit left, or a digit no cell.
static bool place_singles(int house) {
    unsigned held = 0, once = 0, twice = 0;
    for (int i = 0; i < 9; i++) {
        int cell = cell_of(house, i);
        unsigned bits = grid[cell] ? 0 : candidates(cell);
        held |= grid[cell] ? 1U << (grid[cell] - 1) : 0;
        twice |= once & bits;
        once |= bits;
    }
    if ((held | once) != ALL)
        return false;
    for (int i = 0; i < 9; i++) {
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
        for (int house = 0; house < 27; house++)
            if (!place_singles(house))
                return false;
    }
    return true;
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
