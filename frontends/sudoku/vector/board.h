// The board as nine vectors. Include a vector layer first.
//
// Vector 3 * r + c holds the cell at row r, column c of every box: a lane for each box, and in
// the lane a bit for each digit.
//
//     the grid, by vector       a vector, by box
//     0 1 2 | 0 1 2 | 0 1 2         0 1 2 2
//     3 4 5 | 3 4 5 | 3 4 5         3 4 5 5
//     6 7 8 | 6 7 8 | 6 7 8         6 7 8 8
//     ------+-------+------         6 7 8 8
//     0 1 2 | ...
//
// So a box is one lane of all nine vectors, and the rest of a row or a column is two shuffles away.
// The seven spare lanes repeat their neighbours, so no test has to mask them out.
#ifndef FRONTENDS_SUDOKU_VECTOR_BOARD_H
#define FRONTENDS_SUDOKU_VECTOR_BOARD_H

#include "frontends/sudoku/classic.h"

#define ALL_DIGITS 0x1ff

// Loops over the board are written out in full, so that its vectors can stay in registers.
#define UNROLLED _Pragma("GCC unroll 9")

typedef union {
    Vector vector;
    uint16_t lanes[16];
} Lanes;

typedef union {
    Vector cells[9];
    uint16_t lanes[9][16];
} Board;

// The cell, in reading order, that a box keeps in a vector.
static inline int cell_at(int box, int position) {
    return box / 3 * 27 + position / 3 * 9 + box % 3 * 3 + position % 3;
}

static inline int lane_of(int box) {
    return box / 3 * 4 + box % 3;
}

// All ones in the lane and in its repeats.
static inline Vector lane_mask(int lane) {
    static const Lanes originals = {.lanes = {0, 1, 2, 2, 4, 5, 6, 6, 8, 9, 10, 10, 8, 9, 10, 10}};
    return v_equal(originals.vector, v_all(lane));
}

// A full turn each way changes no box, and leaves every spare lane a repeat.
static inline Vector fill_spare_lanes(Vector vector) {
    return v_previous_band(v_next_band(v_previous_stack(v_next_stack(vector))));
}

static inline void board_from_givens(Board *board, const uint8_t *givens) {
    static const uint16_t masks[16] = {ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    *board = (Board){0};
    UNROLLED for (int position = 0; position < 9; position++) {
        UNROLLED for (int box = 0; box < 9; box++) {
            board->lanes[position][lane_of(box)] = masks[givens[cell_at(box, position)] % 16];
        }
    }
    UNROLLED for (int position = 0; position < 9; position++) {
        board->cells[position] = fill_spare_lanes(board->cells[position]);
    }
}

static inline void board_from_candidates(Board *board, const uint64_t *candidates) {
    for (int position = 0; position < 9; position++) {
        Lanes cells = {0};
        for (int box = 0; box < 9; box++) {
            cells.lanes[lane_of(box)] = candidates[cell_at(box, position)] & ALL_DIGITS;
        }
        board->cells[position] = fill_spare_lanes(cells.vector);
    }
}

// Every cell has one candidate.
static inline void board_to_digits(const Board *board, uint8_t *digits) {
    UNROLLED for (int position = 0; position < 9; position++) {
        Vector bit = board->cells[position];
        Lanes values = {v_count(v_or(bit, v_subtract(bit, v_all(1))))};
        UNROLLED for (int box = 0; box < 9; box++) {
            digits[cell_at(box, position)] = (uint8_t)values.lanes[lane_of(box)];
        }
    }
}

#endif
