#ifndef CSP_CONSTRAINTS_CASES_H
#define CSP_CONSTRAINTS_CASES_H

#include "csp/kernel.h"

extern const Kind cases_kind;

// Strengthens each case, given that variable i differs from those in the mask differs[i].
void cases_use_differences(Csp *csp, Constraint *constraint, const uint64_t *differs);

#endif
