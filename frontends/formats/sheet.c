// Sudoku from spreadsheets, where an empty field is a blank. So is a margin, or the space between
// two grids: only the whole block of rows shows which.
#include "frontends/formats/split.h"
#include "frontends/formats/sudoku.h"
#include "frontends/formats/tidy.h"

enum { MOST_COLUMNS = 2 * MAX_BOARD_SIZE };

// The rows or the columns of a block, from `first` up to `end`.
typedef struct {
    const Reader *reader;
    bool is_rows;
    size_t first, end;
    size_t across; // the first line of the other axis that counts
    bool ragged;   // empty ones may be missing at the end
} Axis;

typedef struct {
    size_t filled;      // how many are not empty
    size_t first, last; // of those
} Extent;

static Span cell_at(const Reader *reader, size_t row, size_t column) {
    Span range = reader->sheet.rows.items[row];
    size_t end = reader->sheet.lines.items[row].end;
    return column < span_length(range) ? reader->cells.items[range.at + column] : (Span){end, end};
}

static size_t cross_length(const Axis *axis, size_t index) {
    const Spans *rows = &axis->reader->sheet.rows;
    return axis->is_rows ? span_length(rows->items[index]) : rows->count;
}

static Span cell_on(const Axis *axis, size_t index, size_t along) {
    return axis->is_rows ? cell_at(axis->reader, index, along)
                         : cell_at(axis->reader, along, index);
}

static bool is_filled(const Axis *axis, size_t index) {
    for (size_t i = axis->across; i < cross_length(axis, index); i++)
        if (span_length(cell_on(axis, index, i)) > 0)
            return true;
    return false;
}

static Extent extent_of(const Axis *axis) {
    Extent extent = {0, axis->first, axis->first};
    for (size_t i = axis->first; i < axis->end; i++)
        if (is_filled(axis, i)) {
            extent.first = extent.filled++ ? extent.first : i;
            extent.last = i;
        }
    return extent;
}

// Whether the first line that is filled holds `size` labels: 1 2 3 or A B C.
static bool skip_labels(Axis *axis, size_t size) {
    Extent extent = extent_of(axis);
    if (extent.filled == 0)
        return false;
    Span labels[MAX_BOARD_SIZE];
    size_t count = 0;
    for (size_t i = axis->across; i < cross_length(axis, extent.first) && count < size; i++) {
        labels[count] = cell_on(axis, extent.first, i);
        count += span_length(labels[count]) > 0;
    }
    if (count < size || axis->end - extent.first <= size ||
        !cells_count_up(&axis->reader->input, labels, count))
        return false;
    axis->first = extent.first + 1;
    return true;
}

typedef enum { FIT_NONE, FIT_SEVERAL, FIT_ONE } Fit;

static void choose_run(Spans *chosen, size_t first, size_t count) {
    for (size_t i = first; i < first + count; i++)
        spans_add(chosen, (Span){i, i});
}

static void choose_filled(const Axis *axis, Spans *chosen) {
    for (size_t i = axis->first; i < axis->end; i++)
        if (is_filled(axis, i))
            choose_run(chosen, i, 1);
}

// Chooses the lines of one grid. Of several ways, it takes the first.
static Fit fit_one(const Axis *axis, size_t size, Spans *chosen) {
    Extent extent = extent_of(axis);
    size_t end = axis->ragged && axis->end < axis->first + size ? axis->first + size : axis->end;
    if (extent.filled == size) {
        choose_filled(axis, chosen);
        return FIT_ONE;
    }
    if (end - axis->first < size || extent.last - extent.first >= size)
        return FIT_NONE;
    size_t earliest = extent.last + 1 >= axis->first + size ? extent.last + 1 - size : axis->first;
    size_t latest = extent.filled && extent.first + size <= end ? extent.first : end - size;
    choose_run(chosen, earliest, size);
    // After row labels or at the left edge, an empty last column is only a trailing separator.
    bool at_edge = !axis->is_rows && earliest == axis->first && extent.first == earliest;
    return earliest == latest || at_edge ? FIT_ONE : FIT_SEVERAL;
}

// Chooses the rows of grids that stand one below another, `spacing` empty rows apart.
static bool fit_stack(const Axis *rows, size_t size, size_t spacing, Spans *chosen) {
    size_t height = rows->end - rows->first;
    size_t period = size + spacing;
    if (period == 0 || height < 2 * size || (height % period != 0 && height % period != size))
        return false;
    for (size_t i = 0; i < height; i++)
        if (i % period >= size && is_filled(rows, rows->first + i))
            return false;
    for (size_t i = 0; i < height; i += period)
        choose_run(chosen, rows->first + i, size);
    return true;
}

// Whether the empty rows stand only between bands of boxes, as spacing would.
static bool is_spaced_by_bands(const Axis *rows, size_t size) {
    size_t band = (size_t)usual_boxes((int)size).rows;
    size_t filled = 0;
    for (size_t i = rows->first; i < rows->end; i++)
        if (is_filled(rows, i))
            filled++;
        else if (filled % band != 0)
            return false;
    return filled % size == 0;
}

static Fit fit_rows(const Axis *rows, size_t size, Spans *chosen) {
    Extent extent = extent_of(rows);
    if (extent.filled <= size)
        return fit_one(rows, size, chosen);
    if (is_spaced_by_bands(rows, size)) {
        choose_filled(rows, chosen);
        return FIT_ONE;
    }
    return fit_stack(rows, size, 1, chosen) || fit_stack(rows, size, 0, chosen) ? FIT_ONE
                                                                                : FIT_NONE;
}

static Fit fit_size(Reader *reader, Axis rows, Axis columns, size_t size) {
    Sheet *sheet = &reader->sheet;
    Spans *chosen = &sheet->grid_rows;
    // The corner between the two kinds of label is empty, so either may be found first.
    if (skip_labels(&rows, size))
        columns.across = rows.first;
    if (skip_labels(&columns, size))
        rows.across = columns.first;
    chosen->count = 0;
    Fit across = fit_one(&columns, size, chosen);
    if (across == FIT_NONE || chosen->failed)
        return FIT_NONE;
    for (size_t i = 0; i < size; i++)
        sheet->columns[i] = chosen->items[i].at;
    chosen->count = 0;
    Fit down = fit_rows(&rows, size, chosen);
    sheet->size = size;
    return down < across ? down : across;
}

// The size that rows of this many fields most likely have, after labels and margins.
static size_t likely_size(size_t width) {
    if (width >= 9 && width <= 11)
        return CLASSIC_SIZE;
    while (width > FEWEST_CELLS && !is_sudoku_size(width))
        width--;
    return width == 18 || width == 26 || width == 27 ? width / 9 * 9 - 2 : width;
}

static bool holds_number(const Reader *reader, int number) {
    for (size_t i = 0; i < reader->cells.count; i++)
        if (span_number(&reader->input, reader->cells.items[i]) == number)
            return true;
    return false;
}

static Fit fit_block(Reader *reader, const Axis *rows, const Axis *columns) {
    size_t width = columns->end;
    size_t first = width == 10 && holds_number(reader, 10) ? width : likely_size(width);
    const size_t sizes[] = {first, width, extent_of(columns).filled, width - 1, 9, 16};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        size_t size = sizes[i];
        // A 9x9 that has lost a row, or gained a margin, is no 8x8 or 10x10.
        bool margin = !is_filled(columns, 0) || !is_filled(columns, width - 1);
        bool mistaken = first == CLASSIC_SIZE &&
                        ((size == 10 && margin) || (size == 8 && holds_number(reader, 9)));
        bool plausible =
            size >= FEWEST_CELLS && is_sudoku_size(size) && size <= width + 2 && !mistaken;
        Fit fit = plausible ? fit_size(reader, *rows, *columns, size) : FIT_NONE;
        if (fit != FIT_NONE)
            return fit;
    }
    return FIT_NONE;
}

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

static bool is_ragged(const Spans *rows) {
    for (size_t i = 1; i < rows->count; i++)
        if (span_length(rows->items[i]) != span_length(rows->items[0]))
            return true;
    return false;
}

static bool fail_block(Reader *reader, Entry *entry, Fit fit, const Axis *rows,
                       const Axis *columns) {
    Sheet *sheet = &reader->sheet;
    sheet->grid_rows.count = 0;
    size_t top = sheet->lines.items[0].at;
    if (fit == FIT_SEVERAL)
        return reading_fails(reader, entry, top,
                             "an empty row or column at the edge could be a margin or part of the "
                             "%zux%zu grid: put a dot in its empty corners, or use --from csv to "
                             "start at the first that fits",
                             sheet->size, sheet->size);
    Extent down = extent_of(rows);
    Extent across = extent_of(columns);
    return reading_fails(reader, entry, sheet->lines.items[down.first].at,
                         "these cells take up %zu rows and %zu columns; a Sudoku is square",
                         down.last - down.first + 1, across.last - across.first + 1);
}

bool read_sheet(Reader *reader, Entry *entry, Span first, char delimiter) {
    Sheet *sheet = &reader->sheet;
    reader->cells.count = sheet->rows.count = sheet->lines.count = 0;
    sheet->grid_rows.count = sheet->done = 0;
    size_t width = gather(reader, first.at, delimiter);
    if (sheet->rows.count == 0 || sheet->rows.failed || sheet->lines.failed)
        return false;
    Axis rows = {.reader = reader, .is_rows = true, .end = sheet->rows.count};
    Axis columns = {.reader = reader, .end = width, .ragged = is_ragged(&sheet->rows)};
    size_t filled = extent_of(&rows).filled;
    if (filled < 2 && (rows.end != width || !is_sudoku_size(width)))
        return false; // a margin or a header, with no grid below
    Fit fit = fit_block(reader, &rows, &columns);
    if (fit == FIT_NONE || (fit == FIT_SEVERAL && reader->hint != HINT_CSV))
        return fail_block(reader, entry, fit, &rows, &columns);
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
            spans_add(&reader->cells, cell_at(reader, rows[i].at, sheet->columns[j]));
    if (!reader->cells.failed)
        make_grid(reader, entry, reader->cells.items + first, sheet->size);
    reader->cells.count = first;
    return true;
}
