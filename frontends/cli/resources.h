// The cores and the memory that the process may use.
#ifndef FRONTENDS_CLI_RESOURCES_H
#define FRONTENDS_CLI_RESOURCES_H

#include "frontends/cli/options.h"

// Settles the number of threads, and has the system enforce any memory limit. On failure it
// complains and returns false.
bool claim_resources(Options *options);

#endif
