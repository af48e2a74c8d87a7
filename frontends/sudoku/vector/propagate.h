#ifndef FRONTENDS_SUDOKU_VECTOR_PROPAGATE_H
#define FRONTENDS_SUDOKU_VECTOR_PROPAGATE_H

#include "frontends/sudoku/vector/board.h"

static inline Vector v_or3(Vector a, Vector b, Vector c) {
    return v_or(v_or(a, b), c);
}

static inline Vector is_empty(Vector digits) {
    return v_equal(digits, v_all(0));
}

static inline Vector without_lowest(Vector digits) {
    return v_and(digits, v_add(digits, v_all(-1)));
}

static inline bool propagate(Board *board, uint64_t *sweeps) {
    Vector x[9];
    UNROLLED for (int i = 0; i < 9; i++) x[i] = board->cells[i];
    Vector before = v_all(-1);
    for (;;) {
        ++*sweeps;
        Vector h[3], v[3], s[9], oh[3], ov[3], ah[3], av[3];
        UNROLLED for (int i = 0; i < 9; i++) s[i] = v_and(x[i], is_empty(without_lowest(x[i])));
        UNROLLED for (int i = 0; i < 3; i++) {
            h[i] = v_or3(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
            v[i] = v_or3(x[i], x[i + 3], x[i + 6]);
        }
        Vector sum = v_all(0), sound = v_all(ALL_DIGITS);
        UNROLLED for (int i = 0; i < 3; i++) {
            oh[i] = v_and(v_or(h[(i + 1) % 3], h[(i + 2) % 3]),
                          v_or(v_next_stack(h[i]), v_previous_stack(h[i])));
            oh[i] = v_without(oh[i], v_or3(s[3 * i], s[3 * i + 1], s[3 * i + 2]));
            ov[i] = v_and(v_or(v[(i + 1) % 3], v[(i + 2) % 3]),
                          v_or(v_next_band(v[i]), v_previous_band(v[i])));
            ov[i] = v_without(ov[i], v_or3(s[i], s[i + 3], s[i + 6]));
            sum = v_add(sum, v_add(oh[i], ov[i]));
        }
        if (!v_any(v_subtract(sum, before)))
            break;
        before = sum;
        UNROLLED for (int i = 0; i < 3; i++) {
            ah[i] = v_and(v_and(oh[(i + 1) % 3], oh[(i + 2) % 3]),
                          v_and(v_next_stack(oh[i]), v_previous_stack(oh[i])));
            av[i] = v_and(v_and(ov[(i + 1) % 3], ov[(i + 2) % 3]),
                          v_and(v_next_band(ov[i]), v_previous_band(ov[i])));
            sound = v_and(sound, v_and(v_or(ah[i], oh[i]), v_or(av[i], ov[i])));
        }
        Vector least = v_all(ALL_DIGITS);
        UNROLLED for (int i = 0; i < 9; i++) {
            Vector forced = v_without(x[i], v_or(oh[i / 3], ov[i % 3]));
            Vector kept = v_and(x[i], v_and(ah[i / 3], av[i % 3]));
            x[i] = v_or(v_and(forced, v_subtract(v_all(0), forced)), v_and(kept, is_empty(forced)));
            least = v_min(least, x[i]);
        }
        if (v_any(v_or(is_empty(least), v_without(v_all(ALL_DIGITS), sound))))
            return false;
    }
    UNROLLED for (int i = 0; i < 9; i++) board->cells[i] = x[i];
    return true;
}

#endif
