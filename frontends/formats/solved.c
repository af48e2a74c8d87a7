// A puzzle with its solution filled in, as .puz text.
#include <stdio.h>
#include <string.h>

#include "frontends/formats/tidy.h"
#include "frontends/formats/writer.h"

typedef struct {
    const Board *board;
    const int *values;
} Solution;

static void cell_entry(const void *context, int place, char text[PICTURE_ENTRY]) {
    const Solution *solution = context;
    int unknown = solution->board->places[place].unknown;
    if (unknown == NO_CELL)
        memcpy(text, ".", 2);
    else
        snprintf(text, PICTURE_ENTRY, "%d", solution->values[unknown]);
}

// A picture has no negative numbers, and a lone "12" in one would be two cells.
static bool suits_picture(const Board *board, const int *values) {
    for (int place = 0; place < board->rows * board->columns; place++) {
        int unknown = board->places[place].unknown;
        if (unknown != NO_CELL && values[unknown] < 0)
            return false;
    }
    return board->columns > 1;
}

static void write_cells(Buffer *out, const Board *board, const int *values) {
    if (suits_picture(board, values)) {
        bool single = board->rows == board->size && board->columns == board->size;
        Boxes boxes = single ? (Boxes){board->box_rows, board->box_columns} : (Boxes){0};
        Solution solution = {board, values};
        tidy_picture(out, "givens",
                     &(Picture){board->rows, board->columns, boxes, false, cell_entry, &solution});
        return;
    }
    for (int place = 0; place < board->rows * board->columns; place++)
        if (board->places[place].unknown != NO_CELL)
            buffer_print(out, "r%dc%d = %d\n", place / board->columns + 1,
                         place % board->columns + 1, values[board->places[place].unknown]);
}

static void write_variable(Buffer *out, const Variable *variable, const int *values) {
    int count = 1;
    for (int i = 0; i < variable->dimensions; i++)
        count *= variable->extents[i];
    for (int element = 0; element < count; element++) {
        buffer_print(out, "%s", variable->name);
        for (int i = 0, stride = count; i < variable->dimensions; i++) {
            stride /= variable->extents[i];
            buffer_print(out, "%s%d", i ? ", " : "[", element / stride % variable->extents[i] + 1);
        }
        const char *closing = variable->dimensions ? "]" : "";
        int value = values[variable->first + element];
        if (variable->labels)
            buffer_print(out, "%s = %s\n", closing, variable->labels[value - 1]);
        else
            buffer_print(out, "%s = %d\n", closing, value);
    }
}

bool write_solved_puz(Buffer *out, const Source *source, const Puzzle *puzzle, const int *values) {
    const Board *board = &puzzle->board;
    if (source) {
        buffer_add(out, source->text, source->length);
        bool ended = source->length > 0 && source->text[source->length - 1] == '\n';
        buffer_print(out, "%s\n# The solution\n", ended ? "" : "\n");
    } else {
        buffer_print(out, "%s %d\n", board->kind == BOARD_LATIN ? "latin" : "sudoku", board->size);
    }
    if (board->kind != BOARD_NONE)
        write_cells(out, board, values);
    for (int i = 0; i < puzzle->variable_count; i++)
        write_variable(out, &puzzle->variables[i], values);
    for (int i = 0; i < puzzle->task_count; i++)
        buffer_print(out, "start(%s) = %d\n", puzzle->tasks[i].name,
                     values[puzzle->tasks[i].start]);
    return !out->failed;
}
