// Random programs, small enough to solve by trying every assignment.
#ifndef TESTS_GRAMMAR_RANDOM_PROGRAM_H
#define TESTS_GRAMMAR_RANDOM_PROGRAM_H

#include "tests/grammar/tree.h"

enum { MOST_UNKNOWNS = 5, MOST_VALUES = 70, MOST_ASSIGNMENTS = 3200, MOST_TREES = 2000 };

typedef struct {
    int values[MOST_VALUES]; // ascending
    int count;
} Domain;

typedef struct {
    Random random;
    Domain domains[MOST_UNKNOWNS];
    int unknowns;
    int answers; // the unknowns after these are helpers
    const Tree *conditions[6];
    int condition_count;
    Goal goal;
    const Tree *objective;
    Tree trees[MOST_TREES];
    int tree_count;
    Text text;
} Program;

void make_program(Program *program, uint64_t seed);

#endif
