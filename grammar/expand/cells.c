// Naming parts of the board.
#include <inttypes.h>
#include <string.h>

#include "grammar/expand/expander.h"

enum { ROW, COLUMN, REGION, PLACE, EVERYWHERE };

bool need_board(Expander *x) {
    if (x->puzzle->board.kind == BOARD_NONE)
        fail(x, "there is no board yet: begin with one, such as 'sudoku 9' or 'grid 3x3 in 1..9'");
    return !failed(x);
}

static int unknown_at(const Board *board, int64_t row, int64_t column) {
    bool inside = row >= 1 && row <= board->rows && column >= 1 && column <= board->columns;
    return inside ? board->places[(row - 1) * board->columns + column - 1].unknown : NO_CELL;
}

Value cell_at(Expander *x, int64_t row, int64_t column) {
    const Board *board = &x->puzzle->board;
    int unknown = need_board(x) ? unknown_at(board, row, column) : NO_CELL;
    if (unknown != NO_CELL)
        return unknown_value(x, unknown);
    if (row >= 1 && row <= board->rows && column >= 1 && column <= board->columns)
        return fail(x, "the board has no cell at r%" PRId64 "c%" PRId64, row, column);
    return fail(x, "r%" PRId64 "c%" PRId64 " is off the board, which has %d rows and %d columns",
                row, column, board->rows, board->columns);
}

Value line_between(Expander *x, int from, int to) {
    int columns = x->puzzle->board.columns;
    int down = to / columns - from / columns;
    int across = to % columns - from % columns;
    if (down && across && abs(down) != abs(across))
        return fail(x, "r%dc%d..r%dc%d is neither a straight nor a diagonal line",
                    from / columns + 1, from % columns + 1, to / columns + 1, to % columns + 1);
    int steps = abs(down ? down : across);
    Value *cells = spend(x, steps) ? scratch(x, steps + 1, sizeof *cells) : NULL;
    for (int i = 0; cells && i <= steps; i++)
        cells[i] = cell_at(x, from / columns + 1 + i * ((down > 0) - (down < 0)),
                           from % columns + 1 + i * ((across > 0) - (across < 0)));
    return list_value(cells, steps + 1);
}

void draw(Expander *x, const char *shape, const char *label, const int *places, int count) {
    int *copy = builder_alloc(&x->builder, count, sizeof *copy);
    if (!copy)
        return;
    Drawing drawing = {keep_text(x, shape, strlen(shape)), keep_text(x, label, strlen(label)),
                       memcpy(copy, places, (size_t)count * sizeof *copy), count, current_clue(x)};
    if (!PUSH(x->drawings, drawing))
        no_memory(x);
}

static int coordinate(const Board *board, int place, int which) {
    switch (which) {
    case ROW: return place / board->columns + 1;
    case COLUMN: return place % board->columns + 1;
    case REGION: return board->places[place].region;
    case PLACE: return place + 1;
    default: return 1;
    }
}

static Value part_of_board(Expander *x, Values args, int which) {
    const Board *board = &x->puzzle->board;
    int64_t number = which == EVERYWHERE ? 1 : as_number(x, args.items[0]);
    if (!need_board(x))
        return list_value(NULL, 0);
    bool line = which == ROW || which == COLUMN;
    bool exists = line && number >= 1 && number <= (which == ROW ? board->rows : board->columns);
    int place = !exists ? 0 : which == ROW ? (int)(number - 1) * board->columns : (int)number - 1;
    int end = exists && which == ROW ? place + board->columns : board->rows * board->columns;
    int step = which == COLUMN ? board->columns : 1;
    int first = x->stack.count;
    for (spend(x, (end - place) / step / 8); place < end && number >= 1; place += step)
        if (board->places[place].unknown != NO_CELL && coordinate(board, place, which) == number)
            push(x, unknown_value(x, board->places[place].unknown));
    Values cells = pop_from(x, first);
    if (cells.count == 0 && !exists && which != EVERYWHERE)
        return fail(x, "the board has no %s %" PRId64,
                    which == ROW      ? "row"
                    : which == COLUMN ? "column"
                                      : "box",
                    number);
    return list_value(cells.items, cells.count);
}

static Value locate(Expander *x, Values args, int which) {
    int place = as_place(x, args.items[0]);
    return number_value(place == NO_CELL ? 0 : coordinate(&x->puzzle->board, place, which));
}

static Value size(Expander *x, Values args, int variant) {
    (void)args, (void)variant;
    return number_value(need_board(x) ? x->puzzle->board.size : 1);
}

static Value cell(Expander *x, Values args, int only_asking) {
    int64_t row = as_number(x, args.items[0]);
    int64_t column = as_number(x, args.items[1]);
    if (only_asking)
        return truth_value(need_board(x) && unknown_at(&x->puzzle->board, row, column) != NO_CELL);
    return cell_at(x, row, column);
}

const Builtin cell_builtins[] = {
    {"size", "size", 0, 0, 0, false, size, NULL},
    {"cells", "cells", 0, 0, EVERYWHERE, false, part_of_board, NULL},
    {"row", "row(i)", 1, 1, ROW, false, part_of_board, NULL},
    {"col", "col(j)", 1, 1, COLUMN, false, part_of_board, NULL},
    {"box", "box(k)", 1, 1, REGION, false, part_of_board, NULL},
    {"cell", "cell(i, j)", 2, 2, false, false, cell, NULL},
    {"has_cell", "has_cell(i, j)", 2, 2, true, false, cell, NULL},
    {"row_of", "row_of(cell)", 1, 1, ROW, false, locate, NULL},
    {"col_of", "col_of(cell)", 1, 1, COLUMN, false, locate, NULL},
    {"region_of", "region_of(cell)", 1, 1, REGION, false, locate, NULL},
    {"place_of", "place_of(cell)", 1, 1, PLACE, false, locate, NULL},
    {0},
};
