#include "frontends/cli/help.h"

enum { HELP_COLUMN = 24, PAGE_WIDTH = 80 };

static void print_overview(Buffer *out) {
    put(out, "whittle solves Sudoku, its variants, other constraint puzzles and schedules.\n\n"
             "Usage: whittle VERB [OPTION...] [FILE...]\n\nVerbs:\n");
    for (int verb = 0; verb < VERB_NONE; verb++)
        buffer_print(out, "  %-8s %s\n", VERBS[verb].name, VERBS[verb].summary);
    put(out, "\nExamples:\n"
             "  whittle solve killer.puz\n"
             "  whittle solve --format line collection.txt\n"
             "  echo 'latin 4' | whittle count\n"
             "  whittle check draft.puz\n"
             "\nExit status:\n"
             "  0  every puzzle has a solution\n"
             "  1  a puzzle has none; for check, not exactly one\n"
             "  2  bad usage, or a file that cannot be read or written\n"
             "  3  time or memory ran out first\n"
             "\n'whittle VERB --help' gives a verb's options; 'whittle --version' the version.\n");
}

static void print_option(Buffer *out, const OptionSpec *option) {
    size_t start = out->length;
    put(out, "  ");
    if (option->alias)
        buffer_print(out, "%s, ", option->alias);
    put(out, option->name);
    if (option->argument)
        buffer_print(out, " %s", option->argument);
    pad_to(out, start, HELP_COLUMN);
    Buffer help = {0};
    put(&help, option->help);
    if (option->choices) {
        put(&help, ". One of ");
        put_choices(&help, option->choices());
    }
    put_wrapped(out, help.text ? help.text : "", HELP_COLUMN, PAGE_WIDTH);
    buffer_free(&help);
}

void print_help(Buffer *out, Verb verb) {
    if (verb == VERB_NONE) {
        print_overview(out);
        return;
    }
    const VerbSpec *spec = &VERBS[verb];
    buffer_print(out, "Usage: whittle %s [OPTION...] %s\n\n%s.\n", spec->name, spec->operands,
                 spec->summary);
    if (verb != VERB_RULES)
        put(out, "With no FILE, or with -, it reads standard input.\n");
    put(out, "\nOptions:\n");
    for (const OptionSpec *option = OPTIONS; option->name; option++)
        if (option->verbs >> verb & 1)
            print_option(out, option);
    buffer_print(out, "\nExamples:\n%s", spec->examples);
}
