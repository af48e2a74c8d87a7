// Sudoku from spreadsheets: a block of rows is gathered, and gives one grid at a time.
#include "frontends/formats/comment.h"
#include "frontends/formats/plain/plain.h"
#include "frontends/formats/plain/sheet_fit.h"
#include "frontends/formats/plain/split.h"

enum { MOST_COLUMNS = 2 * MAX_BOARD_SIZE };

typedef struct {
    size_t filled, strange;
    bool titled; // the first field that is filled is a word
} Fields;

static Fields survey(const Reader *reader, size_t first) {
    const Input *input = &reader->input;
    Fields fields = {0};
    for (size_t i = first; i < reader->cells.count; i++) {
        Span cell = reader->cells.items[i];
        if (span_length(cell) == 0)
            continue;
        bool strange = !cell_is_plausible(input, cell) && label_number(input, cell) < 0;
        fields.titled |= strange && fields.filled == 0;
        fields.strange += strange;
        fields.filled++;
    }
    return fields;
}

// Gathers rows up to a heading, or to an empty line after a grid. Returns the most fields in one.
static size_t gather(Reader *reader, size_t at, char delimiter) {
    Input *input = &reader->input;
    Sheet *sheet = &reader->sheet;
    size_t width = 0;
    size_t filled = 0;
    for (Span line; input_line(input, at, &line); at = line.end + 1) {
        size_t first = reader->cells.count;
        bool empty = span_length(span_trim(input, line, delimiter == '\t' ? " " : " \t")) == 0;
        if (empty && sheet->rows.count >= likely_size(width))
            break;
        Row row = row_read(input, line, &reader->cells);
        reader->cells.count = first;
        if (empty || row.kind == ROW_SKIPPED || (row.like_ruling && delimiter == '|'))
            continue;
        split_fields(input, without_comment(input, line), delimiter, &reader->cells);
        Fields fields = survey(reader, first);
        size_t count = reader->cells.count - first;
        bool inside = filled > 0 && filled < likely_size(width) && fields.filled > 1;
        if (count > MOST_COLUMNS || row.kind == ROW_PUZZLE || fields.strange > 2 ||
            (fields.titled && !inside)) {
            reader->cells.count = first;
            break;
        }
        spans_add(&sheet->rows, (Span){first, first + count});
        spans_add(&sheet->lines, line);
        input->next = line.end + 1;
        width = count > width ? count : width;
        filled += fields.filled > 0;
    }
    return width;
}

static bool fail_block(Reader *reader, Entry *entry, Fit fit) {
    Sheet *sheet = &reader->sheet;
    sheet->grid_rows.count = 0;
    size_t top = sheet->lines.items[0].at;
    if (fit == FIT_SEVERAL)
        return reading_fails(reader, entry, top,
                             "an empty row or column at the edge could be a margin or part of the "
                             "%zux%zu grid: put a dot in its empty corners, or use --from csv to "
                             "start at the first that fits",
                             sheet->size, sheet->size);
    Extent down = filled_rows(reader);
    Extent across = filled_columns(reader);
    return reading_fails(reader, entry, sheet->lines.items[down.first].at,
                         "these cells take up %zu rows and %zu columns; a Sudoku is square",
                         down.last - down.first + 1, across.last - across.first + 1);
}

bool read_sheet(Reader *reader, Entry *entry, Span first, char delimiter) {
    Sheet *sheet = &reader->sheet;
    reader->cells.count = sheet->rows.count = sheet->lines.count = 0;
    sheet->grid_rows.count = sheet->done = 0;
    sheet->width = gather(reader, first.at, delimiter);
    if (sheet->rows.count == 0 || sheet->rows.failed || sheet->lines.failed)
        return false;
    bool square = sheet->rows.count == sheet->width && is_sudoku_size(sheet->width);
    if (filled_rows(reader).filled < 2 && !square)
        return false; // a margin or a header, with no grid below
    Fit fit = fit_sheet(reader);
    if (fit == FIT_NONE || (fit == FIT_SEVERAL && reader->hint != HINT_CSV))
        return fail_block(reader, entry, fit);
    return next_in_sheet(reader, entry);
}

bool next_in_sheet(Reader *reader, Entry *entry) {
    Sheet *sheet = &reader->sheet;
    if (sheet->size == 0 || sheet->done + sheet->size > sheet->grid_rows.count)
        return false;
    const Span *rows = sheet->grid_rows.items + sheet->done;
    sheet->done += sheet->size;
    entry->line = input_advance(&reader->input, sheet->lines.items[rows[0].at].at);
    size_t first = reader->cells.count;
    for (size_t i = 0; i < sheet->size; i++)
        for (size_t j = 0; j < sheet->size; j++)
            spans_add(&reader->cells, sheet_cell(reader, rows[i].at, sheet->columns[j]));
    if (!reader->cells.failed)
        make_grid(reader, entry, reader->cells.items + first, sheet->size);
    reader->cells.count = first;
    return true;
}
