// The table of shapes: for each, how it is drawn and what it tells a player.
#include <string.h>

#include "frontends/render/scene.h"

bool is_side_by_side(const Board *board, const Mark *mark) {
    Point step = step_between(board, mark->places[0], mark->places[mark->count - 1]);
    return mark->count == 2 && abs(step.x) + abs(step.y) == 1;
}

// Each cell touches the one before, if only at a corner.
bool is_path(const Board *board, const Mark *mark) {
    for (int i = 1; i < mark->count; i++) {
        Point step = step_between(board, mark->places[i - 1], mark->places[i]);
        if (larger(abs(step.x), abs(step.y)) != 1)
            return false;
    }
    return mark->count > 1;
}

static bool is_long(const Board *board, const Mark *mark) {
    (void)board;
    return mark->count > 1;
}

static bool is_straight(const Board *board, const Mark *mark) {
    for (int i = 2; i < mark->count; i++)
        if (mark->places[i] - mark->places[i - 1] != mark->places[1] - mark->places[0])
            return false;
    return is_path(board, mark);
}

// A clue outside the grid speaks of all the cells that it looks at.
static bool runs_across(const Board *board, const Mark *mark) {
    if (!is_straight(board, mark))
        return false;
    int first = mark->places[0];
    int last = mark->places[mark->count - 1];
    Point step = step_between(board, first, mark->places[1]);
    return cell_at(board, row_of(board, first) - step.y, column_of(board, first) - step.x) < 0 &&
           cell_at(board, row_of(board, last) + step.y, column_of(board, last) + step.x) < 0;
}

static bool is_sight_line(const Board *board, const Mark *mark) {
    int place = mark->places[0];
    bool in_corner =
        (row_of(board, place) == 0 || row_of(board, place) == board->rows - 1) &&
        (column_of(board, place) == 0 || column_of(board, place) == board->columns - 1);
    return mark->count == 1 ? in_corner : runs_across(board, mark);
}

static bool is_square(const Board *board, const Mark *mark) {
    const int *places = mark->places;
    return mark->count == 4 && places[1] == places[0] + 1 && column_of(board, places[1]) > 0 &&
           places[2] == places[0] + board->columns && places[3] == places[2] + 1;
}

static const Shape SHAPES[] = {
    {"cage", LAYER_CAGES, draw_cage, NULL, NO_COLOUR, "",
     "Digits in a cage differ, and add up to its number if it has one."},
    {"sum_cage", LAYER_CAGES, draw_cage, NULL, NO_COLOUR, "+",
     "Digits in a + cage add up to its number, and may repeat."},
    {"product_cage", LAYER_CAGES, draw_cage, NULL, NO_COLOUR, "×",
     "Digits in a × cage multiply to its number, and may repeat."},
    {"difference_cage", LAYER_CAGES, draw_cage, NULL, NO_COLOUR, "−",
     "The two digits in a − cage differ by its number."},
    {"ratio_cage", LAYER_CAGES, draw_cage, NULL, NO_COLOUR, "÷",
     "In a ÷ cage, one digit divided by the other gives its number."},
    {"region", LAYER_SHADING, draw_region, NULL, NO_COLOUR, NULL,
     "Digits in a shaded region differ."},
    {"diagonal", LAYER_FINE, draw_diagonal, is_straight, BLUE, NULL,
     "Digits along a thin blue line differ."},
    {"odd", LAYER_BROAD, draw_odd, NULL, NO_COLOUR, NULL, "A digit on a grey circle is odd."},
    {"even", LAYER_BROAD, draw_even, NULL, NO_COLOUR, NULL, "A digit on a grey square is even."},
    {"quad", LAYER_TOP, draw_quad, is_square, NO_COLOUR, NULL,
     "The digits in a circle on a corner appear in the four cells around it."},

    {"white_dot", LAYER_TOP, draw_dot, is_side_by_side, WHITE, NULL,
     "Digits joined by a white dot differ by 1."},
    {"black_dot", LAYER_TOP, draw_dot, is_side_by_side, BLACK, NULL,
     "Of digits joined by a black dot, one is double the other."},
    {"Difference dot", LAYER_TOP, draw_dot, is_side_by_side, WHITE, NULL,
     "Digits joined by a white dot with a number differ by that much."},
    {"Ratio dot", LAYER_TOP, draw_dot, is_side_by_side, BLACK, NULL,
     "Of digits joined by a black dot with a number, one is that many times the other."},
    {"xv", LAYER_TOP, draw_xv, is_side_by_side, NO_COLOUR, NULL,
     "Digits joined by a V add up to 5, and by an X to 10."},
    {"Sum", LAYER_TOP, draw_xv, is_side_by_side, NO_COLOUR, NULL,
     "Digits joined by a bare number add up to it."},
    {"Less", LAYER_TOP, draw_less, is_side_by_side, NO_COLOUR, NULL,
     "A sign between two cells points at the smaller digit."},

    {"thermo", LAYER_BROAD, draw_thermo, is_long, NO_COLOUR, NULL,
     "Digits rise along a thermometer, from its bulb."},
    {"slow_thermo", LAYER_BROAD, draw_slow_thermo, is_long, NO_COLOUR, NULL,
     "Digits never fall along a hollow thermometer, from its bulb."},
    {"arrow", LAYER_FINE, draw_arrow, is_long, NO_COLOUR, NULL,
     "Digits along an arrow add up to the number in its circle."},
    {"double_arrow", LAYER_FINE, draw_ringed_line, is_long, RED, NULL,
     "Digits on a red line add up to the sum of the two circles at its ends."},
    {"between", LAYER_FINE, draw_ringed_line, is_long, SHAFT, NULL,
     "Digits on a grey line with a circle at each end lie strictly between those two."},
    {"whisper", LAYER_LINES, draw_stripe, NULL, GREEN, NULL,
     "Neighbours on a green line differ by at least #."},
    {"renban", LAYER_LINES, draw_stripe, NULL, PURPLE, NULL,
     "A purple line holds consecutive digits, each once, in any order."},
    {"palindrome", LAYER_LINES, draw_stripe, NULL, GREY, NULL,
     "A plain grey line reads the same from both ends."},
    {"zipper", LAYER_LINES, draw_stripe, NULL, PINK, NULL,
     "On a pink line, all pairs equally far from the middle have one sum, which a middle cell "
     "holds."},
    {"entropic", LAYER_LINES, draw_stripe, NULL, ORANGE, NULL,
     "Any three cells in a row on an orange line hold a low, a middle and a high digit."},
    {"modular", LAYER_LINES, draw_stripe, NULL, TEAL, NULL,
     "On a teal line, digits fewer than # steps apart leave different remainders on division by "
     "#."},
    {"region_sum", LAYER_LINES, draw_stripe, NULL, BLUE, NULL,
     "Bold borders cut a broad blue line into stretches with equal sums."},

    {"sandwich", LAYER_TOP, draw_outside, runs_across, NO_COLOUR, "no frame",
     "A number outside is the sum of the digits between the 1 and the highest in its line."},
    {"skyscraper", LAYER_TOP, draw_outside, runs_across, NO_COLOUR, "a square",
     "A number outside counts the digits seen from there, where higher ones hide lower."},
    {"x_sum", LAYER_TOP, draw_outside, runs_across, NO_COLOUR, "a circle",
     "A number outside is the sum of the first X digits from there, where X is the first."},
    {"little_killer", LAYER_TOP, draw_little_killer, is_sight_line, NO_COLOUR, NULL,
     "A number with an arrow is the sum of the digits that it points along, which may repeat."},

    {"Notes", LAYER_TOP, draw_notes, NULL, NO_COLOUR, NULL,
     "A cell with small digits holds one of them."},
    {"Twins", LAYER_TOP, draw_tags, NULL, GREY, NULL,
     "Cells with the same letter on grey hold the same digit."},
    {"Row index", LAYER_SHADING, draw_tinted, NULL, RED, NULL,
     "A digit on red says where in its row the number of its own column stands."},
    {"Column index", LAYER_SHADING, draw_tinted, NULL, BLUE, NULL,
     "A digit on blue says where in its column the number of its own row stands."},
    {"Own line", LAYER_LINES, draw_own_line, NULL, NO_COLOUR, NULL, NULL},
    {"Tags", LAYER_TOP, draw_tags, NULL, NO_COLOUR, NULL, NULL},
};

const Shape *shape_named(const char *name) {
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++)
        if (strcmp(SHAPES[i].name, name) == 0)
            return &SHAPES[i];
    return NULL;
}

const char *unseen_rule(const char *name) {
    static const char *const rules[][2] = {
        {"all_dots_given", "All possible dots are given."},
        {"all_xv_given", "Every possible X and V is given."},
        {"anti_king", "Digits a king's move apart differ."},
        {"anti_knight", "Digits a knight's move apart differ."},
        {"disjoint_groups", "Digits at the same place in their boxes differ."},
        {"non_consecutive", "Digits side by side are never consecutive."},
    };
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        if (strcmp(rules[i][0], name) == 0)
            return rules[i][1];
    return NULL;
}
