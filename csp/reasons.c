#include "csp/kernel.h"
