#ifndef CSP_CONSTRAINTS_PEERS_H
#define CSP_CONSTRAINTS_PEERS_H

#include "csp/kernel.h"

// Takes over elimination from the aligned `distinct` constraints, if there are not too many.
void post_peers(Csp *csp);

#endif
