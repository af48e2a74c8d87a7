#include "grammar/board.h"

int usual_box_rows(int size) {
    int rows = 1;
    for (int candidate = 2; candidate * candidate <= size; candidate++)
        rows = size % candidate == 0 ? candidate : rows;
    return rows;
}

bool board_start(Builder *builder, BoardKind kind, int rows, int columns, int houses) {
    Board *board = &builder->puzzle->board;
    board->places = builder_alloc(builder, rows * columns, sizeof *board->places);
    board->houses = builder_alloc(builder, houses, sizeof *board->houses);
    if (builder->fault)
        return false;
    board->kind = kind;
    board->rows = rows;
    board->columns = columns;
    for (int place = 0; place < rows * columns; place++)
        board->places[place] = (Place){.unknown = NO_CELL, .down = NO_SUM, .across = NO_SUM};
    return true;
}

void add_house(Builder *builder, HouseKind kind, int number, int top_left, int rows, int columns) {
    Board *board = &builder->puzzle->board;
    int *unknowns = builder_alloc(builder, rows * columns, sizeof *unknowns);
    if (!unknowns)
        return;
    board->houses[board->house_count++] = (House){kind, number, rows * columns, unknowns};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Place *place = &board->places[top_left + row * board->columns + column];
            *unknowns++ = place->unknown;
            place->region = kind == HOUSE_BOX ? number : place->region;
        }
}

// Overlapping grids may share a box. Returns the number for a new one there, or else 0.
static int new_box_number(const Board *board, int top_left) {
    int number = 1;
    for (int h = 0; h < board->house_count; h++) {
        const House *house = &board->houses[h];
        if (house->kind == HOUSE_BOX && house->unknowns[0] == board->places[top_left].unknown)
            return 0;
        number += house->kind == HOUSE_BOX;
    }
    return number;
}

void add_square_houses(Builder *builder, int top_left) {
    const Board *board = &builder->puzzle->board;
    int size = board->size;
    for (int i = 0; i < size; i++)
        add_house(builder, HOUSE_ROW, top_left / board->columns + i + 1,
                  top_left + i * board->columns, 1, size);
    for (int i = 0; i < size; i++)
        add_house(builder, HOUSE_COLUMN, top_left % board->columns + i + 1, top_left + i, size, 1);
    bool is_first_grid = board->house_count == 2 * size;
    for (int row = 0; board->box_rows && row < size; row += board->box_rows)
        for (int column = 0; column < size; column += board->box_columns) {
            int corner = top_left + row * board->columns + column;
            int number =
                is_first_grid ? board->house_count - 2 * size + 1 : new_box_number(board, corner);
            if (number)
                add_house(builder, HOUSE_BOX, number, corner, board->box_rows, board->box_columns);
        }
}
