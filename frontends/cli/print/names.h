// What users call the unknowns and their values.
#ifndef FRONTENDS_CLI_PRINT_NAMES_H
#define FRONTENDS_CLI_PRINT_NAMES_H

#include "frontends/cli/print/text.h"
#include "grammar/puzzle.h"

// How many unknowns one element of the array has, below the first `dimension` indices.
int variable_size(const Variable *variable, int dimension);

// The variable that the unknown is, or is part of; NULL for a cell or a task.
const Variable *variable_of(const Puzzle *puzzle, int unknown);

// "r1c2", "x", "m[2, 3]" or "start(dig)".
void put_unknown_name(Buffer *out, const Puzzle *puzzle, int unknown);

// "row 3", "box 9" or "the run r2c1..r2c4".
void put_house_name(Buffer *out, const Puzzle *puzzle, const House *house);

// The enum's name for the value; NULL if `variable` is NULL or holds numbers.
const char *value_label(const Variable *variable, int value);

// By name if it has one.
void put_value(Buffer *out, const Variable *variable, int value);

// In the grid's own symbols, if it has them.
void put_cell_value(Buffer *out, const char *symbols, int value);

#endif
