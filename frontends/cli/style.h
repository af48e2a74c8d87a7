// What the terminal, if there is one, can show.
#ifndef FRONTENDS_CLI_STYLE_H
#define FRONTENDS_CLI_STYLE_H

#include "frontends/cli/print/text.h"

// How text should look on this file descriptor.
Style style_of(int descriptor);

// Whether it is a terminal that can redraw a line.
bool is_terminal(int descriptor);

#endif
