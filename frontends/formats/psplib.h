// PSPLIB's single-mode projects (.sm): three tables, of successors, requests and capacities.
#ifndef FRONTENDS_FORMATS_PSPLIB_H
#define FRONTENDS_FORMATS_PSPLIB_H

#include "frontends/formats/reading.h"

// Whether only such a file would have this line.
bool is_psplib_line(const Input *input, Span line);

#endif
