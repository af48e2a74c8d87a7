// Collections in plain text. Each line is a whole puzzle, starts a grid, or stands between them.
#include "frontends/formats/fpuzzles.h"
#include "frontends/formats/killer.h"
#include "frontends/formats/sudoku.h"

static void note_puzzle(TextState *state) {
    state->untitled |= !state->after_heading;
    state->after_heading = state->after_gap = false;
}

// Converts 81 digits or dots. False if there is anything else. The loop has no branches, so that
// compilers vectorise it; the last cell is apart, to leave them a multiple of 16.
static bool convert_classic(const char *restrict text, uint8_t *restrict givens) {
    uint8_t largest = 0;
    for (size_t i = 0; i < CLASSIC_AREA - 1; i++) {
        uint8_t value = (uint8_t)(text[i] == '.' ? 0 : text[i] - '0');
        givens[i] = value;
        largest = value > largest ? value : largest;
    }
    char last = text[CLASSIC_AREA - 1];
    givens[CLASSIC_AREA - 1] = (uint8_t)(last == '.' ? 0 : last - '0');
    return largest <= CLASSIC_SIZE && givens[CLASSIC_AREA - 1] <= CLASSIC_SIZE;
}

// Whether the fields before a puzzle are like those of the line above.
static bool has_same_indent(const TextState *state, const char *line) {
    size_t indent = state->indent;
    if (indent == 0)
        return true;
    for (size_t i = 0; i < indent; i++)
        if (line[i] == '\n' || line[i] == '#' || line[i] == '/' || line[i] == '%')
            return false;
    return line[indent - 1] == state->before && line[0] != '`';
}

// The short cut for the commonest input: a 9x9 that stands on its line as the last one did. It
// takes only lines that the general way would read alike.
static bool read_classic_line(Reader *reader, Entry *entry) {
    Input *input = &reader->input;
    TextState *state = &reader->text;
    size_t after = input->next + state->indent + CLASSIC_AREA;
    if (state->line_cells != CLASSIC_AREA || state->indent >= 64 || after >= input->text.length ||
        state->skipping)
        return false;
    const char *line = input->text.text + input->next;
    if (!has_same_indent(state, line) || !convert_classic(line + state->indent, reader->givens))
        return false;
    const char *end = input->text.text + after;
    if (*end != '\n') {
        bool unsolved = memchr(reader->givens, 0, CLASSIC_AREA) != NULL;
        if (!unsolved || !is_one_of(*end, " \t,;\""))
            return false;
        end = memchr(end, '\n', input->text.length - after);
        if (!end)
            return false;
    }
    if (input->start != input->next)
        input_advance(input, input->next);
    entry->kind = ENTRY_GRID;
    entry->line = input->line++;
    entry->size = CLASSIC_SIZE;
    entry->givens = reader->givens;
    input->start = input->next = (size_t)(end - input->text.text) + 1;
    note_puzzle(state);
    return true;
}

// In an .sdk file, the sections after [Puzzle] hold the player's progress and colours.
static bool is_section_line(Reader *reader, Span line) {
    const Input *input = &reader->input;
    TextState *state = &reader->text;
    line = span_trim(input, line, " \t");
    if (span_length(line) < 3 || !span_starts(input, line, "[") ||
        !is_letter(input_char(input, line.at + 1)) || input_char(input, line.end - 1) != ']')
        return state->skipping;
    bool puzzle = span_is(input, line, "[puzzle]");
    state->in_sections |= puzzle;
    state->skipping = state->in_sections && !puzzle;
    return true;
}

// With values that fit both ways, the lines below may settle it; too few for a grid are puzzles.
static Lean lean_of_lines(Reader *reader, const Row *first) {
    if (reader->hint == HINT_LINE || reader->text.line_cells == first->count)
        return LEAN_PUZZLE;
    if (reader->hint == HINT_GRID || reader->hint == HINT_CSV)
        return LEAN_ROW;
    if (first->lean != LEAN_EITHER)
        return first->lean;
    if (first->delimiter && first->count < CLASSIC_AREA)
        return LEAN_ROW;
    size_t lines = 1;
    for (Row row = *first; lines < first->count && peek_row(reader, row.line.end + 1, &row);) {
        if (row.kind == ROW_EMPTY || row.kind == ROW_SKIPPED)
            continue;
        if (row.kind != ROW_CELLS || (row.count != first->count && !row.like_ruling))
            break;
        if (row.lean != LEAN_EITHER && !row.like_ruling)
            return row.lean;
        lines += row.count == first->count;
    }
    return lines < first->count ? LEAN_PUZZLE : LEAN_EITHER;
}

// Takes a trailing separator, or a number that counts the lines, off a row with a cell too many.
static void trim_extra_cell(Reader *reader, Row *row) {
    const Span *cells = reader->cells.items + row->first;
    if (size_of_area(row->count) || !size_of_area(row->count - 1))
        return;
    if (span_length(cells[row->count - 1]) == 0) {
        row->count--;
        return;
    }
    bool apart = cells[0].end < cells[1].at;
    if (!apart || label_number(&reader->input, cells[0]) != reader->entries + 1)
        return;
    Row below;
    if (reader->entries == 0 && peek_row(reader, row->line.end + 1, &below))
        reader->text.numbered = below.count == row->count;
    row->first += reader->text.numbered;
    row->count -= reader->text.numbered;
}

static bool read_line_puzzle(Reader *reader, Entry *entry, Row *row) {
    const Input *input = &reader->input;
    TextState *state = &reader->text;
    trim_extra_cell(reader, row);
    const Span *cells = reader->cells.items + row->first;
    entry->line = input->line;
    make_grid_of_line(reader, entry, cells, row->count, state->line_cells);
    if (entry->kind == ENTRY_GRID) {
        state->line_cells = row->count;
        state->indent = cells[0].at - row->line.at;
        state->before = state->indent ? input_char(input, cells[0].at - 1) : (char)0;
        state->in_table = span_count(input, row->line, ",;\t") > 0;
    }
    return true;
}

static bool fail_ambiguous(Reader *reader, Entry *entry, const Row *row) {
    size_t size = size_of_area(row->count);
    reader->finished = true;
    return reading_fails(reader, entry, row->line.at,
                         "these lines could be one %zux%zu grid or a %zux%zu puzzle each: use "
                         "--from grid or --from line",
                         row->count, row->count, size, size);
}

// Among puzzles of one line each, any other line is a damaged one, unless it reads as a heading.
static bool is_stray(const Reader *reader, const Row *row) {
    const Input *input = &reader->input;
    const TextState *state = &reader->text;
    if (state->line_cells == 0 || state->after_heading)
        return false;
    Span line = span_trim(input, row->line, " \t");
    if (row->clean || (state->in_table && span_count(input, line, ",;\t") > 0))
        return true;
    bool sentence = span_has(input, line, ":") || input_char(input, line.end - 1) == '.';
    return state->untitled && !state->after_gap && !sentence;
}

// Editors drop the tabs at the end of a line, which leaves a sparse first row very short.
static bool starts_trimmed_sheet(Reader *reader, const Row *row) {
    Row below;
    return row->kind == ROW_PROSE && row->clean && row->count <= 3 &&
           span_length(row->line) <= 2 * row->count + 1 && reader->text.line_cells == 0 &&
           peek_row(reader, row->line.end + 1, &below) && below.delimiter == '\t' &&
           input_char(&reader->input, below.line.end - 1) != '\t';
}

static bool is_bare_separators(const Input *input, const Row *row) {
    return span_length(span_trim(input, row->line, " \t,;\"")) == 0;
}

static bool read_rows(Reader *reader, Entry *entry, const Row *row) {
    bool found = false;
    if (row->delimiter)
        found = read_sheet(reader, entry, row->line, row->delimiter);
    else if (starts_trimmed_sheet(reader, row))
        found = read_sheet(reader, entry, row->line, '\t');
    else
        found = read_grid(reader, entry, row);
    if (found)
        reader->text.line_cells = 0;
    return found;
}

// False if the line holds no puzzle and starts none.
static bool read_from_line(Reader *reader, Entry *entry, Span line) {
    const Input *input = &reader->input;
    TextState *state = &reader->text;
    if (is_killer_line(input, line))
        return read_killer(reader, entry, line);
    Row row = row_read(input, line, &reader->cells);
    if (row.kind == ROW_SKIPPED)
        return false;
    if (row.kind == ROW_EMPTY || (state->line_cells && is_bare_separators(input, &row))) {
        state->after_gap = true;
        return false;
    }
    if (is_link_line(input, line))
        return read_link(reader, entry, line);
    Lean lean = row.kind == ROW_PUZZLE ? LEAN_PUZZLE : LEAN_ROW;
    if (row.kind == ROW_CELLS && !row.like_ruling)
        lean = lean_of_lines(reader, &row);
    if (lean == LEAN_EITHER)
        return fail_ambiguous(reader, entry, &row);
    bool fragment = state->line_cells && row.kind == ROW_CELLS && !row.like_ruling && row.clean &&
                    !row.delimiter && !is_sudoku_size(row.count);
    if (lean == LEAN_PUZZLE || fragment)
        return read_line_puzzle(reader, entry, &row);
    if (read_rows(reader, entry, &row))
        return true;
    if (!row.like_ruling && is_stray(reader, &row))
        return reading_fails(reader, entry, line.at,
                             "this line holds no puzzle; to keep it as a comment, start it with #");
    state->after_heading |= !row.like_ruling;
    return false;
}

bool read_text(Reader *reader, Entry *entry) {
    if (read_classic_line(reader, entry) || next_in_sheet(reader, entry))
        return true;
    for (Span line; reading_take_line(reader, &line);) {
        reader->cells.count = 0;
        if (!is_section_line(reader, line) && read_from_line(reader, entry, line)) {
            note_puzzle(&reader->text);
            return true;
        }
    }
    return false;
}
