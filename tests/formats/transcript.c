#include "tests/formats/transcript.h"

#include <errno.h>
#include <string.h>

long read_stream(void *stream, char *buffer, size_t size) {
    Stream *from = stream;
    size_t count = from->length - from->at;
    if (count == 0 && from->failure) {
        errno = from->failure;
        return -1;
    }
    if (from->chunk && count > from->chunk)
        count = from->chunk;
    if (count > size)
        count = size;
    memcpy(buffer, from->text + from->at, count);
    from->at += count;
    return (long)count;
}

static void add_diagnostic(Buffer *out, const char *kind, const Diagnostic *diagnostic) {
    buffer_print(out, "%s %ld:%ld: %s\n", kind, diagnostic->line, diagnostic->column,
                 diagnostic->message);
}

static void add_marks(Buffer *out, const Entry *entry) {
    buffer_print(out, "marks");
    for (int place = 0; place < entry->size * entry->size; place++) {
        uint64_t marks = entry->candidates[place];
        bool entered = __builtin_popcountll(marks) == 1 && !entry->givens[place];
        buffer_print(out, " %s", entered ? "u" : "");
        for (int value = 1; value <= entry->size; value++)
            if (marks >> (value - 1) & 1)
                buffer_print(out, "%d", value);
    }
}

static void add_givens(Buffer *out, const Entry *entry) {
    buffer_print(out, "grid ");
    for (int place = 0; place < entry->size * entry->size; place++)
        if (entry->size > 35)
            buffer_print(out, place ? " %d" : "%d", entry->givens[place]);
        else
            buffer_add_char(out, ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[entry->givens[place]]);
}

static void add_entry(Buffer *out, const Entry *entry) {
    for (int i = 0; i < entry->warning_count; i++)
        add_diagnostic(out, "warning", &entry->warnings[i]);
    if (entry->kind == ENTRY_ERROR) {
        add_diagnostic(out, "error", entry->error);
    } else if (entry->kind == ENTRY_PUZ) {
        if (!entry->translated)
            buffer_print(out, "puz %ld\n", entry->source.first_line);
        buffer_add(out, entry->source.text, entry->source.length);
    } else {
        (entry->candidates ? add_marks : add_givens)(out, entry);
        buffer_add_char(out, '\n');
    }
}

Buffer transcribe(Stream stream, const char *format) {
    Buffer out = {0};
    Reader *reader = reader_new(read_stream, &stream, "input", format);
    assert_non_null(reader);
    for (Entry entry; reader_next(reader, &entry);)
        add_entry(&out, &entry);
    reader_free(reader);
    assert_true(buffer_reserve(&out, 0));
    return out;
}

void assert_bytes_read(const char *text, size_t length, const char *format, const char *expected) {
    static const size_t chunks[] = {0, 1, 7, 100};
    for (size_t i = 0; i < sizeof chunks / sizeof *chunks; i++) {
        Buffer got =
            transcribe((Stream){.text = text, .length = length, .chunk = chunks[i]}, format);
        if (strcmp(got.text, expected) != 0)
            print_error("in reads of %zu, of:\n%.*s\n", chunks[i], length < 900 ? (int)length : 900,
                        text);
        assert_string_equal(got.text, expected);
        buffer_free(&got);
    }
}

void assert_reads_from(const char *format, const char *text, const char *expected) {
    assert_bytes_read(text, strlen(text), format, expected);
}

void assert_reads(const char *text, const char *expected) {
    assert_reads_from(NULL, text, expected);
}

Buffer lay_out(const char *layout, const char *cells, const char *blank) {
    Buffer out = {0};
    size_t area = strlen(cells);
    size_t size = 1;
    while (size * size < area)
        size++;
    int row = 0;
    for (size_t place = 0; *layout; layout++) {
        if (*layout == '\n')
            row = (int)(place / size);
        if (*layout == '$' || *layout == '&') {
            buffer_print(&out, *layout == '$' ? "%d" : "%c", row + (*layout == '$' ? 1 : 'A'));
        } else if (*layout == '@') {
            buffer_add(&out, cells[place] == '.' ? blank : cells + place,
                       cells[place] == '.' ? strlen(blank) : 1);
            place = place + 1 < area ? place + 1 : 0;
        } else {
            buffer_add_char(&out, *layout);
        }
    }
    return out;
}

void assert_layout_reads(const char *layout, const char *cells, const char *blank,
                         const char *expected) {
    Buffer text = lay_out(layout, cells, blank);
    assert_bytes_read(text.text, text.length, NULL, expected);
    buffer_free(&text);
}

void pattern_grid(int box, int gap, uint8_t *values) {
    int size = box * box;
    for (int place = 0; place < size * size; place++) {
        int row = place / size;
        int value = (row % box * box + row / box + place % size) % size + 1;
        values[place] = (uint8_t)(place % gap == 0 ? 0 : value);
    }
}
