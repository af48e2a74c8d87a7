#include "frontends/formats/row.h"

#include "grammar/puzzle.h"

#define SPACES " \t"
#define BETWEEN_CELLS " \t,;|!+\"'"
#define BETWEEN_FIELDS " \t,;|\"':=/&<>()[]{}"

enum {
    LONGEST_LETTER_ROW = 35, // 1-9 and A-Z
    MOST_CELLS = 2 * MAX_BOARD_SIZE * MAX_BOARD_SIZE,
};

bool is_comment(const Input *input, Span line) {
    line = span_trim(input, line, SPACES);
    return span_starts(input, line, "#") || span_starts(input, line, "//") ||
           span_starts(input, line, "%") || span_starts(input, line, "```");
}

static Span without_comment(const Input *input, Span line) {
    for (size_t at = line.at + 1; at < line.end; at++) {
        char c = input_char(input, at);
        bool opens = c == '#' || (c == '/' && input_char(input, at + 1) == '/');
        char before = input_char(input, at - 1);
        if (opens && (before == ' ' || before == '\t' || is_digit(before) || before == '.'))
            return (Span){line.at, at};
    }
    return line;
}

// Ruling that no row of blanks could be taken for.
static bool is_plainly_ruling(const Input *input, Span line) {
    size_t length = span_length(line);
    if (span_length(span_trim(input, line, "-=_~*+|!.:' \t")) > 0)
        return false;
    size_t dashes = span_count(input, line, "-_");
    bool mixed = dashes > 0 && span_count(input, line, "+*.:'") > 0;
    return mixed || span_count(input, line, "=~") > 0 ||
           (length > 0 && span_count(input, line, "+") > 0 && span_count(input, line, ".") == 0);
}

static void add_cell(Spans *cells, size_t first, Span cell) {
    if (cells->count - first < MOST_CELLS)
        spans_add(cells, cell);
}

static void add_characters(const Input *input, Span word, size_t first, Spans *cells) {
    for (size_t at = word.at, end = at + 1; at < word.end; at = end++) {
        while (end < word.end && (input_char(input, end) & 0xc0) == 0x80)
            end++;
        add_cell(cells, first, (Span){at, end});
    }
}

// How surely a word is a whole puzzle, beside the ids, hashes and solutions that share its line.
typedef enum { RANK_NONE, RANK_LONG, RANK_SOLVED, RANK_DAMAGED, RANK_PUZZLE } Rank;

static Rank rank_field(const Input *input, Span word) {
    size_t length = span_length(word);
    if (length <= LONGEST_LETTER_ROW)
        return RANK_NONE;
    size_t blanks = span_count(input, word, BLANK_MARKS "0xX");
    size_t plain = blanks + span_count(input, word, "123456789");
    bool usual = length == 81 || length == 256 || length == 625 || length == 729;
    if (2 * plain < length && 5 * blanks < length && !(usual && length > 81))
        return RANK_NONE;
    if (usual)
        return blanks ? RANK_PUZZLE : RANK_SOLVED;
    return blanks && length > 64 ? RANK_DAMAGED : RANK_LONG;
}

static Rank best_field(const Input *input, Span line, Span *best) {
    Rank highest = RANK_NONE;
    for (Span word; highest < RANK_PUZZLE && span_word(input, &line, BETWEEN_FIELDS, &word);) {
        Rank rank = rank_field(input, word);
        if (rank > highest) {
            highest = rank;
            *best = word;
        }
    }
    return highest;
}

void row_split_fields(const Input *input, Span line, char delimiter, Spans *cells) {
    size_t first = cells->count;
    bool table = delimiter == '|';
    if (table) {
        line = span_trim(input, line, SPACES);
        line = span_trim(input, line, "|");
    }
    for (size_t at = line.at, end = at; at <= line.end; at = ++end) {
        while (end < line.end && input_char(input, end) != delimiter)
            end++;
        Span field = span_trim(input, (Span){at, end}, SPACES "\"'");
        if (!table || at < end) // "||" is one heavy line
            add_cell(cells, first, cell_without_fraction(input, field));
    }
}

static char likely_delimiter(const Input *input, Span line) {
    size_t commas = span_count(input, line, ",");
    size_t semicolons = span_count(input, line, ";");
    if (commas >= 3 || semicolons >= 3)
        return commas > semicolons ? ',' : ';';
    size_t bars = span_count(input, line, "|");
    if (bars > 0)
        return bars >= 5 ? '|' : '\0';
    return span_count(input, line, "\t") >= 3 ? '\t' : '\0';
}

static void drop_empty_cells(Spans *cells, size_t first) {
    size_t kept = first;
    for (size_t i = first; i < cells->count; i++)
        if (span_length(cells->items[i]) > 0)
            cells->items[kept++] = cells->items[i];
    cells->count = kept;
}

// Splits a row that has one cell in each field. Where blanks are written out, empty fields are
// only spacing, and it is no spreadsheet row.
static bool split_delimited(const Input *input, Span line, Row *row, Spans *cells) {
    char delimiter = likely_delimiter(input, line);
    if (!delimiter)
        return false;
    row_split_fields(input, line, delimiter, cells);
    size_t fields = cells->count - row->first;
    size_t filled = 0;
    size_t marks = 0;
    size_t groups = 0;
    for (size_t i = row->first; i < cells->count; i++) {
        Span cell = cells->items[i];
        if (span_length(cell) == 0)
            continue;
        filled++;
        marks += cell_is_blank(input, cell) || span_number(input, cell) == 0;
        bool blank_inside = span_count(input, cell, BLANK_MARKS "0" SPACES) > 0;
        groups += span_length(cell) > 2 && (blank_inside || delimiter == '|');
    }
    if (groups >= 3 && 2 * groups > filled && filled < 36) {
        cells->count = row->first;
        return false;
    }
    bool spelt_out = marks > 0 && filled >= FEWEST_CELLS &&
                     (4 * filled >= 3 * fields || (delimiter == '\t' && marks > 1));
    if (spelt_out)
        drop_empty_cells(cells, row->first);
    else
        row->delimiter = delimiter;
    return true;
}

// "|53 | 7 |   |": a 9x9 whose blanks are spaces shows its cells by where they stand.
static bool split_by_position(const Input *input, Span line, Row *row, Spans *cells) {
    size_t bars = span_count(input, line, "|");
    size_t digits = span_count(input, line, "123456789");
    if ((bars != 2 && bars != 4) || digits >= 9 ||
        bars + digits + span_count(input, line, " ") < span_length(line))
        return false;
    size_t left = span_find(input, line, "|");
    size_t box = span_find(input, (Span){left + 1, line.end}, "|") - left;
    if (box != 4 && box != 6 && box != 8 && box != 10)
        return false;
    size_t stride = box == 4 ? 1 : box == 10 ? 3 : 2;
    size_t margin = box > 6 ? 2 : 1;
    size_t before = bars == 2 ? box : 0; // the first box has no bar on its left
    size_t found = 0;
    for (size_t i = 0; i < 9; i++) {
        size_t at = left + i / 3 * box + margin + i % 3 * stride;
        bool filled = at >= line.at + before && at - before < line.end &&
                      is_digit(input_char(input, at - before));
        spans_add(cells, filled ? (Span){at - before, at - before + 1} : (Span){left, left});
        found += filled;
    }
    if (found < digits)
        cells->count = row->first;
    else
        row->blank = ' ';
    return found == digits;
}

static bool digits_rise(const Input *input, Span word) {
    char last = '0';
    for (size_t at = word.at; at < word.end; last = input_char(input, at++))
        if (input_char(input, at) <= last || !is_digit(input_char(input, at)))
            return false;
    return true;
}

// Whether each word is one cell, as in "12 0 7", rather than a group of them, as in "53. .7. ...".
static bool words_are_cells(const Input *input, Span line) {
    size_t words = 0;
    size_t plausible = 0;
    size_t marks = 0;
    size_t characters = 0;
    size_t shortest = SIZE_MAX;
    for (Span word; span_word(input, &line, BETWEEN_CELLS, &word); words++) {
        plausible += cell_is_plausible(input, word);
        marks += digits_rise(input, word);
        characters += span_length(word);
        shortest = span_length(word) < shortest ? span_length(word) : shortest;
    }
    bool groups = shortest >= 3 && marks < words && size_of_area(characters) > 0;
    return words >= 6 && 4 * plausible >= 3 * words && !groups;
}

static void split_spaced(const Input *input, Span line, const Row *row, Spans *cells) {
    bool whole_words = words_are_cells(input, line);
    for (Span word; span_word(input, &line, BETWEEN_CELLS, &word);)
        if (whole_words)
            add_cell(cells, row->first, word);
        else
            add_characters(input, word, row->first, cells);
}

typedef struct {
    size_t filled, blanks, strange;
    size_t letters, late_letters, repeated_letters; // a late one is past the size, with A as 1
} Tally;

static Tally tally_cells(const Input *input, Row *row, const Span *cells) {
    Tally tally = {0};
    uint32_t seen = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (span_length(cells[i]) == 0)
            continue;
        tally.filled++;
        char c = to_lower(input_char(input, cells[i].at));
        bool alone = span_length(cells[i]) == 1;
        if (cell_is_blank(input, cells[i]) || (alone && (c == '0' || c == 'x'))) {
            tally.blanks++;
            if (!row->blank)
                row->blank = c;
        } else if (alone && is_letter(c)) {
            tally.letters++;
            tally.late_letters += (size_t)(c - 'a') >= row->count;
            tally.repeated_letters += seen >> (c - 'a') & 1;
            seen |= 1U << (c - 'a');
        } else if (!cell_is_plausible(input, cells[i])) {
            tally.strange += i > 0 || label_number(input, cells[i]) == NOT_A_NUMBER;
        }
    }
    return tally;
}

// Letters are values in large grids, but they are more often words.
static size_t count_strange(const Tally *tally, size_t count) {
    bool values = (count > 9 && 5 * tally->blanks >= count) ||
                  (tally->late_letters == 0 && tally->repeated_letters <= 1);
    return tally->strange + (values ? tally->late_letters : tally->letters);
}

// A row repeats no value, and a puzzle has none above its size.
static Lean lean_of(const Input *input, const Span *cells, size_t count) {
    if (count != 16 && count <= LONGEST_LETTER_ROW)
        return LEAN_ROW;
    int size = 1;
    while ((size_t)size * (size_t)size + (size_t)size < count)
        size++;
    bool seen[MAX_BOARD_SIZE + 1] = {false};
    size_t large = 0;
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        int value = span_is(input, cells[i], "x") ? 0 : label_number(input, cells[i]);
        if (value > MAX_BOARD_SIZE) // pencil marks
            return LEAN_PUZZLE;
        large += value > size;
        if (value > 0 && value <= size) {
            repeats += seen[value];
            seen[value] = true;
        }
    }
    if (repeats > large)
        return LEAN_PUZZLE;
    return large == 0 && size_of_area(count) ? LEAN_EITHER : LEAN_ROW;
}

static void classify(const Input *input, Span line, Row *row, const Spans *cells) {
    row->count = cells->count - row->first;
    row->kind = row->count ? ROW_PROSE : ROW_EMPTY;
    if (row->count == 0)
        return;
    const Span *own = cells->items + row->first;
    Tally tally = tally_cells(input, row, own);
    size_t strange = count_strange(&tally, row->count);
    row->clean = strange == 0;
    row->like_ruling = row->clean && tally.blanks == tally.filled &&
                       (is_one_of(row->blank, "-_*") || (row->blank == ' ' && !tally.filled));
    if (row->count < FEWEST_CELLS || 3 * strange > tally.filled) {
        row->kind = row->like_ruling ? ROW_SKIPPED : ROW_PROSE;
        return;
    }
    bool characters =
        !row->delimiter && !words_are_cells(input, line) && !likely_delimiter(input, line);
    if (row->like_ruling && row->count > LONGEST_LETTER_ROW)
        row->kind = ROW_SKIPPED;
    else if (row->count > (characters ? LONGEST_LETTER_ROW : MAX_BOARD_SIZE + 2))
        row->kind = ROW_PUZZLE;
    else
        row->kind = ROW_CELLS;
    if (row->kind == ROW_CELLS)
        row->lean = lean_of(input, own, row->count);
}

static Row puzzle_in_field(const Input *input, Row row, Span field, Spans *cells) {
    cells->count = row.first;
    add_characters(input, field, row.first, cells);
    return (Row){.kind = cells->count > row.first ? ROW_PUZZLE : ROW_EMPTY,
                 .line = row.line,
                 .first = row.first,
                 .count = cells->count - row.first};
}

Row row_read(const Input *input, Span line, Spans *cells) {
    Row row = {.kind = ROW_SKIPPED, .line = line, .first = cells->count};
    if (is_comment(input, line) || is_plainly_ruling(input, line))
        return row;
    line = without_comment(input, line);
    Span field = {0};
    bool ruling = span_length(span_trim(input, line, "-_*| \t")) == 0;
    Rank rank = ruling ? RANK_NONE : best_field(input, line, &field);
    if (rank > RANK_LONG)
        return puzzle_in_field(input, row, field, cells);
    if (!split_delimited(input, line, &row, cells) && !split_by_position(input, line, &row, cells))
        split_spaced(input, line, &row, cells);
    classify(input, line, &row, cells);
    if (rank == RANK_LONG && !(row.kind == ROW_PUZZLE && size_of_area(row.count)))
        return puzzle_in_field(input, row, field, cells);
    return row;
}

Span row_without_label(const Input *input, Span line, int *number) {
    Span rest = line;
    Span label;
    span_word(input, &rest, BETWEEN_CELLS, &label);
    if (span_is(input, label, "row"))
        span_word(input, &rest, BETWEEN_CELLS, &label);
    *number = label_number(input, label);
    while (span_starts(input, rest, "\"") || span_starts(input, rest, "'"))
        rest.at++;
    if (rest.at < rest.end && is_one_of(input_char(input, rest.at), ",;\t"))
        rest.at++;
    size_t last_bar = rest.end;
    while (last_bar > rest.at && input_char(input, last_bar - 1) != '|')
        last_bar--;
    Span copy = span_trim(input, (Span){last_bar, rest.end}, SPACES);
    bool framed = span_starts(input, span_trim(input, rest, SPACES), "|");
    if (framed && span_length(copy) <= 3 && label_number(input, copy) == *number)
        rest.end = last_bar;
    return rest;
}
