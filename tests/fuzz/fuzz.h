// What the fuzz targets share. A target passes by returning, whatever it makes of its input.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/diagnostic.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool condition, const char *complaint) {
    if (condition)
        return;
    fprintf(stderr, "FAULT: %s\n", complaint);
    abort();
}

// A should_stop whose context is the number of times that it still says no. With no clock in it, a
// finding repeats.
static inline bool run_down(void *patience) {
    return --*(int *)patience < 0;
}

// A refusal gives a cause that is safe to print.
static inline void check_diagnostic(const Diagnostic *diagnostic) {
    insist(diagnostic->message[0] || diagnostic->stopped, "a refusal has no cause");
    char text[2 * sizeof *diagnostic];
    diagnostic_format(diagnostic, text, sizeof text);
    for (const char *at = text; *at; at++)
        insist((unsigned char)*at >= ' ' || *at == '\n', "a message has a control character");
}

// A search may meet a limit, but no solution may fail its recheck. Only a search's messages can be
// tested so: a reader's quote the input, and the fuzzer soon learns to put these words there.
static inline void check_search_fault(const Diagnostic *diagnostic) {
    check_diagnostic(diagnostic);
    insist(!strstr(diagnostic->message, "failed its"), diagnostic->message);
}

// For a ReadBytes that gives at most `piece` bytes at a time, and `head` more the first time.
typedef struct {
    const uint8_t *data;
    size_t size, piece, head;
} Feed;

static inline long read_feed(void *context, char *buffer, size_t size) {
    Feed *feed = context;
    size = size < feed->piece + feed->head ? size : feed->piece + feed->head;
    feed->head = 0;
    size = size < feed->size ? size : feed->size;
    memcpy(buffer, feed->data, size);
    feed->data += size;
    feed->size -= size;
    return (long)size;
}

#endif
