// Guessing where in a house a value goes, when that is a smaller choice than any variable's values.
#ifndef CSP_PLACES_H
#define CSP_PLACES_H

#include "csp/survival.h"

typedef struct Houses Houses;

// Call it at any level. It holds only memory of the model's. NULL if that runs out.
Houses *list_houses(Csp *csp);

// Finds the choice of a place that has the most weight for its cost. If that is more than `bar`,
// sets *guess to one of its places.
void choose_place(const Houses *houses, const Survival *survival, Csp *csp, const float *weights,
                  float bar, Literal *guess);

#endif
