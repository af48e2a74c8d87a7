#include "grammar/expand/picture.h"

#include <string.h>

typedef VECTOR(Entry) Entries;

Node entry_node(const Picture *picture, const Entry *entry) {
    int begin = (int)(entry->text - picture->node->source->text);
    return (Node){.source = picture->node->source,
                  .span = {begin, begin + entry->length, entry->line}};
}

// Spaces, "|" and box-drawing characters.
static int separator_at(const char *at, const char *end) {
    if (end - at >= 3 && at[0] == '\xe2' && (at[1] == '\x94' || at[1] == '\x95'))
        return 3;
    return *at == '|' ? 1 : space_at(at, end);
}

static bool is_ruling(const Entry *entries, int count) {
    for (int i = 0; i < count; i++)
        for (int j = 0; j < entries[i].length; j++)
            if (!strchr("-+=", entries[i].text[j]))
                return false;
    return true;
}

static bool split_row(Entries *entries, const char *at, const char *end, int line,
                      bool by_character) {
    while (at < end) {
        int gap = separator_at(at, end);
        const char *start = at;
        at += gap ? gap : 1;
        while (!gap && at < end && (by_character ? (*at & 0xc0) == 0x80 : !separator_at(at, end)))
            at++;
        if (!gap && !PUSH(*entries, (Entry){start, (int)(at - start), line}))
            return false;
    }
    return true;
}

static void read_row(Expander *x, Picture *picture, Entries *entries, Entry line) {
    const char *comment = memchr(line.text, '#', (size_t)line.length);
    const char *end = comment ? comment : line.text + line.length;
    int first = entries->count;
    if (!split_row(entries, line.text, end, line.line, false) && !no_memory(x))
        return;
    int count = entries->count - first;
    if (count == 0 || is_ruling(entries->items + first, count)) {
        entries->count = first;
        return;
    }
    Node row = entry_node(picture, &entries->items[first]);
    picture->columns = picture->columns ? picture->columns : count;
    // With spaces between its entries, "1 12 ." is a short row, not the four entries 1, 1, 2 and
    // ".".
    bool packed = 2 * count <= picture->columns;
    if (count != picture->columns && packed) {
        entries->count = first;
        if (!split_row(entries, line.text, end, line.line, true))
            no_memory(x);
        count = entries->count - first;
    }
    picture->rows++;
    if (count != picture->columns)
        fail_at(x, &row, "this row has %d entries, and should have %d%s", count, picture->columns,
                comment && count < picture->columns
                    ? ": '#' starts a comment, which has cut it short"
                    : "");
}

bool read_picture(Expander *x, const Node *node, int rows, int columns, Picture *picture) {
    *picture = (Picture){node, 0, columns, NULL};
    if (!node || node->kind != NODE_PICTURE || node->next) {
        fail_at(x, node ? node : x->at, "expected a picture in braces, and nothing after it");
        return false;
    }
    Entries entries = {0};
    const char *at = node->source->text + node->span.begin;
    const char *end = node->source->text + node->span.end;
    for (int line = node->span.line; at < end && !failed(x); line++) {
        const char *stop = memchr(at, '\n', (size_t)(end - at));
        stop = stop ? stop : end;
        read_row(x, picture, &entries, (Entry){at, (int)(stop - at), line});
        at = stop + 1;
    }
    if (picture->rows == 0 && !rows)
        fail(x, "this picture is empty");
    else if (rows && picture->rows != rows)
        fail(x, "this picture has %d rows, and should have %d", picture->rows, rows);
    else if (picture->rows > MAX_BOARD_SIDE || picture->columns > MAX_BOARD_SIDE)
        fail(x, "this picture is over the limit of %d rows or columns", MAX_BOARD_SIDE);
    picture->entries = arena_copy(&x->scratch, entries.items, (size_t)entries.count, sizeof(Entry));
    free(entries.items);
    return (picture->entries || no_memory(x)) && spend(x, entries.count / 4);
}

bool is_blank(const Entry *entry) {
    for (int i = 0; i < entry->length; i++)
        if (entry->text[i] != '.' && entry->text[i] != '_')
            return false;
    return true;
}

bool read_number(const char *text, int length, int *number) {
    int first = length > 1 && text[0] == '-';
    int64_t value = 0;
    for (int i = first; i < length; i++)
        if (text[i] < '0' || text[i] > '9' || (value = 10 * value + text[i] - '0') > CSP_MAX_VALUE)
            return false;
    *number = (int)(first ? -value : value);
    return length > 0;
}

typedef struct {
    const char *text;
    int length;
    int place;
} Label;

static int compare_texts(const Label *a, const Label *b) {
    return a->length != b->length ? a->length - b->length
                                  : memcmp(a->text, b->text, (size_t)a->length);
}

static int compare_labels(const void *a, const void *b) {
    int order = compare_texts(a, b);
    return order ? order : ((const Label *)a)->place - ((const Label *)b)->place;
}

const int *number_labels(Expander *x, const Picture *picture, int *count) {
    int places = picture->rows * picture->columns;
    Label *labels = scratch(x, places, sizeof *labels);
    int *numbers = scratch(x, places, sizeof *numbers);
    if (!labels || !numbers)
        return NULL;
    for (int place = 0; place < places; place++) {
        const Entry *entry = &picture->entries[place];
        const char *equals = memchr(entry->text, '=', (size_t)entry->length);
        labels[place] =
            (Label){entry->text, equals ? (int)(equals - entry->text) : entry->length, place};
    }
    qsort(labels, (size_t)places, sizeof *labels, compare_labels);
    // First each place points at the first place with its label.
    for (int i = 0; i < places; i++)
        numbers[labels[i].place] = i > 0 && compare_texts(&labels[i - 1], &labels[i]) == 0
                                       ? numbers[labels[i - 1].place]
                                       : labels[i].place;
    *count = 0;
    for (int place = 0; place < places; place++)
        numbers[place] = is_blank(&picture->entries[place]) ? -1
                         : numbers[place] == place          ? (*count)++
                                                            : numbers[numbers[place]];
    return numbers;
}
