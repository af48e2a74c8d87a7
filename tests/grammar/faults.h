// Checking the place and the words of an error.
#ifndef TESTS_GRAMMAR_FAULTS_H
#define TESTS_GRAMMAR_FAULTS_H

#include "tests/grammar/support.h"

// First lines for a faulty text.
#define VARS "var a, b in 1..3\n"
#define SUDOKU "sudoku 4\n"
#define ROW "grid 1x4 in 1..4\n"

// The report is "line:column: message", after "file:" unless that is main.puz. A "*" at its start
// stands for any text.
typedef struct {
    const char *text;
    const char *report;
} Fault;

// Loading the text, or else compiling it, must give the report.
void expect_fault(Fault fault);

// A cmocka test of every fault in a table.
#define FAULT_TEST(name, table)                                                                    \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        for (int i = 0; i < LENGTH(table); i++)                                                    \
            expect_fault((table)[i]);                                                              \
    }

#endif
