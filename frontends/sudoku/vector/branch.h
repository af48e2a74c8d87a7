#ifndef FRONTENDS_SUDOKU_VECTOR_BRANCH_H
#define FRONTENDS_SUDOKU_VECTOR_BRANCH_H

#include "frontends/sudoku/vector/board.h"

typedef struct {
    int position, lane;
    int digit; // as a mask
} Guess;

static inline Vector v_add3(Vector a, Vector b, Vector c) {
    return v_add(v_add(a, b), c);
}

static inline bool choose_guess(const Board *board, Guess *guess) {
    Vector n[9], h[3], v[3];
    UNROLLED for (int i = 0; i < 9; i++) n[i] = v_count(board->cells[i]);
    UNROLLED for (int i = 0; i < 3; i++) {
        h[i] = v_add3(n[3 * i], n[3 * i + 1], n[3 * i + 2]);
        v[i] = v_add3(n[i], n[i + 3], n[i + 6]);
    }
    Vector box = v_add3(h[0], h[1], h[2]);
    if (!v_any(v_subtract(box, v_all(9))))
        return false;
    UNROLLED for (int i = 0; i < 3; i++) {
        h[i] = v_add3(box, v_next_stack(h[i]), v_previous_stack(h[i]));
        v[i] = v_add(v_next_band(v[i]), v_previous_band(v[i]));
    }
    Lanes best = {v_all(0x7fff)};
    UNROLLED for (int i = 0; i < 9; i++) {
        Vector size = v_and(v_subtract(n[i], v_all(2)), v_all(7));
        size = v_add(size, v_equal(n[i], v_all(9)));
        Vector key = v_subtract(v_shift_left(size, 8), v_add(h[i / 3], v[i % 3]));
        best.vector = v_min(best.vector, v_add(v_shift_left(key, 4), v_all(255 * 16 + i)));
    }
    guess->lane = v_least_lane(best.vector);
    guess->position = best.lanes[guess->lane] % 16;
    int digits = board->lanes[guess->position][guess->lane];
    guess->digit = digits & -digits;
    return true;
}

static inline bool choose_by_failures(const Board *board, uint32_t failures[9][16], Guess *guess) {
    uint64_t best_failures = 0, best_size = 1;
    for (int position = 0; position < 9; position++) {
        for (int box = 0; box < 9; box++) {
            int lane = lane_of(box), digits = board->lanes[position][lane];
            uint64_t size = (uint64_t)__builtin_popcount((unsigned)digits);
            uint64_t weight = (uint64_t)failures[position][lane] + 1;
            if (size > 1 && weight * best_size > best_failures * size) {
                best_failures = weight;
                best_size = size;
                *guess = (Guess){position, lane, digits & -digits};
            }
        }
    }
    return best_failures > 0;
}

#endif
