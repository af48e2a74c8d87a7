// Putting numbers, users' text and colour into a buffer. Nothing here calls printf.
#ifndef FRONTENDS_CLI_PRINT_TEXT_H
#define FRONTENDS_CLI_PRINT_TEXT_H

#include <stdint.h>
#include <string.h>

#include "frontends/formats/buffer.h"

typedef struct {
    bool colour;
    int width; // of the terminal, in characters
} Style;

typedef enum {
    INK_PLAIN,
    INK_STRONG, // headings and givens
    INK_FAINT,  // ruling
    INK_FOUND,  // what the search filled in
    INK_MARKED, // cells to look at
    INK_GOOD,
    INK_DOUBTFUL,
    INK_BAD,
} Ink;

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int greatest(int a, int b) {
    return a > b ? a : b;
}

// Our own words. For users' text there are put_printable() and put_json_string().
static inline void put(Buffer *out, const char *text) {
    buffer_add(out, text, strlen(text));
}

// Adds `length` bytes for the caller to fill. NULL if memory runs out.
char *put_room(Buffer *out, size_t length);

// Removes all after the first `length` bytes.
void cut_back(Buffer *out, size_t length);

void put_repeated(Buffer *out, const char *text, int times);
void put_unsigned(Buffer *out, uint64_t number);
void put_number(Buffer *out, int64_t number);
int number_width(int64_t number);

// "1 guess", "12,345 guesses".
void put_quantity(Buffer *out, uint64_t number, const char *singular, const char *plural);

// To the nanosecond, as JSON writes a number.
void put_seconds(Buffer *out, double seconds);

// "a, b or c". The list ends in NULL.
void put_choices(Buffer *out, const char *const *choices);

// Control characters become spaces, and bytes that are not UTF-8 become U+FFFD.
void put_printable(Buffer *out, const char *text);

// "file:line", or just the file if the line is 0.
void put_place(Buffer *out, const char *file, long line);

// Valid JSON whatever the bytes: the first without the quotes, the second with them.
void put_json_escaped(Buffer *out, const char *text);
void put_json_string(Buffer *out, const char *text);

void begin_ink(Buffer *out, Style style, Ink ink);
void end_ink(Buffer *out, Style style, Ink ink);

// As put_printable().
void put_inked(Buffer *out, Style style, Ink ink, const char *text);
void put_repeated_inked(Buffer *out, Style style, Ink ink, const char *text, int times);

// The characters that show, not counting changes of ink.
int visible_width(const char *text, size_t length);

// Adds spaces until the text from the offset `start` on is `width` wide.
void pad_to(Buffer *out, size_t start, int width);

// Ends the line, without trailing spaces.
void end_line(Buffer *out);

// Fills lines up to `width`. The caller has brought the first one to the column `indent`.
void put_wrapped(Buffer *out, const char *text, int indent, int width);

#endif
