// Reasoning by hand, in place of a search: run one constraint, suppose something and take it back,
// and ask why a value went. Nothing here sets off further propagation.
//
// Functions that return bool return false on a conflict, or if memory runs out: csp_fault() tells.
// After a conflict, ask csp_why_conflict() if you wish, and then retract.
#ifndef CSP_REASONS_H
#define CSP_REASONS_H

#include "csp/observer.h"

// Call it once, on a complete model that will not be searched. What is true now needs no reason.
// False on a conflict or a fault, or if `should_stop`, which may be NULL, said so.
bool csp_begin_reasoning(Csp *csp, bool (*should_stop)(void *context), void *context);

// Retracting undoes every change since the latest supposition that is still open.
bool csp_suppose(Csp *csp);
void csp_retract(Csp *csp);

// Makes the literal true, with no reason.
bool csp_assert(Csp *csp, Literal literal);

// Lets one constraint narrow its variables. A second run may narrow them further. A csp_distinct()
// only finds hidden singles here.
bool csp_run(Csp *csp, int constraint);

#define EVERY_FIXED (-1)

// If the constraint is a csp_distinct(), removes the value of a fixed member from the others.
bool csp_eliminate(Csp *csp, int constraint, Var fixed);

// Changes to domains are numbered in order. This is the number that the next one will have.
int csp_now(const Csp *csp);

typedef struct {
    Var var;
    Literal literal; // on a small variable, != stands for all that the change removed
    int constraint;  // that made it, or NO_CONSTRAINT
    bool fixes;      // it left one value
} Change;

Change csp_change(const Csp *csp, int moment);

// A small variable's mask just before that change.
uint64_t csp_mask_before(const Csp *csp, Var var, int moment);

// The change that made a true literal true; -1 if it was so when reasoning began.
int csp_moment_of(const Csp *csp, Literal literal);

// True literals. They last until the next question, and are incomplete if memory runs out.
typedef struct {
    const Literal *literals;
    int count;
    int constraint; // that draws the conclusion, or NO_CONSTRAINT if the domain alone does
} Grounds;

// What implies a literal that the change `moment` made true. Nothing, for one that was asserted.
Grounds csp_why(Csp *csp, Literal literal, int moment);

// What cannot all hold, just after a constraint has met a conflict.
Grounds csp_why_conflict(Csp *csp);

#endif
