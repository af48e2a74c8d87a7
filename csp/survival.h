// How much search is left after a guess, as estimated from the times that it was made before.
// A choice is a set of guesses of which exactly one holds: the values of a variable, or the places
// of a value in a house. Its size is the sum of their estimates.
#ifndef CSP_SURVIVAL_H
#define CSP_SURVIVAL_H

#include "csp/kernel.h"

enum { SURVIVAL_DEPTHS = 64 };

typedef struct Houses Houses;

// It holds only memory of the model's.
typedef struct {
    // For each value of each small variable, from first[var] on.
    float *estimates;
    uint8_t *tries;
    int *first;
    // The same of all guesses at each depth.
    float usual[SURVIVAL_DEPTHS];
    uint8_t usual_tries[SURVIVAL_DEPTHS];
    Houses *houses; // NULL until first used
} Survival;

// Call it at the root, and again if variables were added. False if memory runs out.
bool survival_start(Survival *survival, Csp *csp);

// Takes note of how the latest guess has come out of propagation, if it was started.
void survival_note(Survival *survival, const Csp *csp, bool survived);

// What it would cost to choose among the values of a variable. Only ratios of costs mean anything.
float cost_of_values(const Survival *survival, const Csp *csp, Var var);

// Finds the choice of a place that has the most weight for its cost. If that is more than `bar`,
// sets *guess to one of its places.
void choose_place(Survival *survival, Csp *csp, const float *weights, float bar, Literal *guess);

#endif
