// What is wrong with an input, and where.
#ifndef GRAMMAR_DIAGNOSTIC_H
#define GRAMMAR_DIAGNOSTIC_H

#include <stdbool.h>
#include <stddef.h>

// Text to be read: UTF-8 with "\n" line ends. It need not end in a NUL.
typedef struct {
    const char *name; // the file, as messages should spell it
    const char *text;
    size_t length;
    long first_line; // the number of the text's first line in that file, from 1
} Source;

// It holds copies, so it outlives the text that it speaks of.
typedef struct {
    char file[512];
    long line;         // from 1; 0 if the message is about the file as a whole
    long column;       // from 1, in characters
    char excerpt[256]; // the line, or the part of a long one around the fault
    int caret;         // the fault's place in the excerpt, in characters from 0
    char message[512];
    bool out_of_memory; // the input may be fine
    bool stopped;       // the caller asked to stop; the input may be fine
} Diagnostic;

// Describes a fault at a byte offset of the source, or in the whole file if its text is NULL.
// Control characters become spaces.
__attribute__((format(printf, 4, 5))) void diagnose(Diagnostic *diagnostic, const Source *source,
                                                    size_t offset, const char *format, ...);

// Describes a fault at a line of a file whose text is no longer at hand.
void diagnose_line(Diagnostic *diagnostic, const char *file, long line, const char *message);

// Writes "file:line:column: message", the excerpt and a caret, each on a line, as snprintf does.
int diagnostic_format(const Diagnostic *diagnostic, char *buffer, size_t size);

// Edits needed to turn one word into the other, ignoring case; a swap of neighbours is one.
int edit_distance(const char *a, const char *b);

#endif
