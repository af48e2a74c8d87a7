// Kakuro as a grid of `down\across` sums, blocks and cells.
#ifndef FRONTENDS_FORMATS_KAKURO_H
#define FRONTENDS_FORMATS_KAKURO_H

#include "frontends/formats/reading.h"

// Whether the line is a row of a Kakuro with a sum in it.
bool is_kakuro_line(const Input *input, Span line);

#endif
