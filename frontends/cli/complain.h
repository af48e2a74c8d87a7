// Messages about how the program was called, as opposed to what is in a puzzle.
#ifndef FRONTENDS_CLI_COMPLAIN_H
#define FRONTENDS_CLI_COMPLAIN_H

// Writes "whittle: " and the message as one line on standard error.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

// Keeps the name that is most like a mistyped word. Start with only `word` set.
typedef struct {
    const char *word;
    const char *nearest; // NULL while nothing is near enough
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);

// "unknown KIND 'word'", then the nearest name or, if there is none, the advice.
void complain_unknown(const char *kind, const Suggestion *suggestion, const char *advice);

#endif
