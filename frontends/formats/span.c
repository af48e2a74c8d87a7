#include "frontends/formats/span.h"

#include <stdlib.h>

Span span_trim(const Input *input, Span span, const char *set) {
    while (span.at < span.end && is_one_of(input_char(input, span.at), set))
        span.at++;
    while (span.at < span.end && is_one_of(input_char(input, span.end - 1), set))
        span.end--;
    return span;
}

// A space in the text matches a tab too.
bool span_starts(const Input *input, Span span, const char *text) {
    for (; *text; text++, span.at++) {
        if (span.at == span.end)
            return false;
        char c = to_lower(input_char(input, span.at));
        if (c != *text && !(c == '\t' && *text == ' '))
            return false;
    }
    return true;
}

bool span_is(const Input *input, Span span, const char *text) {
    return span_length(span) == strlen(text) && span_starts(input, span, text);
}

size_t span_find(const Input *input, Span span, const char *text) {
    while (span.at < span.end && !span_starts(input, span, text))
        span.at++;
    return span.at;
}

bool span_has(const Input *input, Span span, const char *text) {
    return span_find(input, span, text) < span.end;
}

bool span_among(const Input *input, Span span, const char *words) {
    for (; *words; words = strchr(words, ' ') + 1) {
        size_t same = 0;
        while (same < span_length(span) && words[same] != ' ' &&
               words[same] == to_lower(input_char(input, span.at + same)))
            same++;
        if (same == span_length(span) && words[same] == ' ')
            return true;
    }
    return false;
}

size_t span_count(const Input *input, Span span, const char *set) {
    size_t count = 0;
    for (size_t at = span.at; at < span.end; at++)
        count += is_one_of(input_char(input, at), set);
    return count;
}

int span_number(const Input *input, Span span) {
    int64_t value = 0;
    for (size_t at = span.at; at < span.end; at++) {
        if (!is_digit(input_char(input, at)))
            return NOT_A_NUMBER;
        value = value * 10 + (input_char(input, at) - '0');
        if (value > HUGE_NUMBER)
            value = HUGE_NUMBER;
    }
    return span.at < span.end ? (int)value : NOT_A_NUMBER;
}

bool span_word(const Input *input, Span *rest, const char *separators, Span *word) {
    while (rest->at < rest->end && is_one_of(input_char(input, rest->at), separators))
        rest->at++;
    word->at = rest->at;
    while (rest->at < rest->end && !is_one_of(input_char(input, rest->at), separators))
        rest->at++;
    word->end = rest->at;
    return word->at < word->end;
}

void spans_add(Spans *list, Span span) {
    if (list->count == list->capacity) {
        size_t capacity = list->capacity ? 2 * list->capacity : 256;
        bool possible = !list->failed && capacity < SIZE_MAX / sizeof span;
        Span *items = possible ? realloc(list->items, capacity * sizeof span) : NULL;
        if (!items) {
            list->failed = true;
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = span;
}
