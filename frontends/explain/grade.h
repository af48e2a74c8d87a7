// Grading many bare 9x9 grids, without making a puzzle of each.
#ifndef FRONTENDS_EXPLAIN_GRADE_H
#define FRONTENDS_EXPLAIN_GRADE_H

#include "frontends/explain/explain.h"
#include "frontends/techniques/techniques.h"

// The position is from position_new_classic(), and the caller has proved that the grid has one
// solution. Returns ENDING_EXHAUSTED unless it was cut short, when the grade is a lower bound.
Ending grade_classic(Position *position, const uint8_t givens[81], const GradeOptions *options,
                     Grade *grade);

#endif
