#include "frontends/render/markup.h"

#include <stdint.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd, FIRST_WIDE = 0x2e80, EM = 100 };

// Returns the character's length in bytes. A byte that begins none is a REPLACEMENT of length 1.
static size_t next_character(const char *text, size_t left, uint32_t *character) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *character = bytes[0] < 0x80 ? bytes[0] : REPLACEMENT;
    size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || length > left)
        return 1;
    uint32_t code = bytes[0] & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return 1;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[length] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return 1;
    *character = code == 0xfffe || code == 0xffff ? REPLACEMENT : code;
    return length;
}

void put_escaped(Buffer *out, const char *text, size_t length) {
    for (size_t at = 0, step; at < length; at += step) {
        uint32_t character;
        step = next_character(text + at, length - at, &character);
        if (character < ' ' || (character >= 0x7f && character < 0xa0))
            buffer_add_char(out, ' ');
        else if (character == REPLACEMENT || (step == 1 && strchr("<>&\"'", text[at])))
            buffer_print(out, "&#%d;", (int)character);
        else
            buffer_add(out, text + at, step);
    }
}

// In hundredths of the font's size.
static int advance(uint32_t character) {
    if (character >= 0x80)
        return character >= FIRST_WIDE ? EM : 62;
    if (strchr(" .,:;'!|()[]fijlrtI-", (int)character))
        return 32;
    if (strchr("mwMW@%", (int)character))
        return 88;
    return character >= 'A' && character <= 'Z' ? 72 : 57;
}

int text_width(const char *text, size_t length, int size) {
    enum { WIDEST = 100000 }; // so that sums of widths cannot overflow
    int64_t width = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character;
        at += next_character(text + at, length - at, &character);
        width += advance(character);
    }
    width = (width * size + EM - 1) / EM;
    return width < WIDEST ? (int)width : WIDEST;
}

size_t text_fitting(const char *text, size_t length, int size, int width) {
    size_t at = 0;
    for (int used = 0; at < length;) {
        uint32_t character;
        size_t step = next_character(text + at, length - at, &character);
        used += advance(character) * size;
        if (at > 0 && used > width * EM)
            break;
        at += step;
    }
    return at;
}
