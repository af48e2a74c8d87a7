// Reading a file or a pipe without ever being stuck past a Ctrl-C.
#ifndef FRONTENDS_CLI_FILE_H
#define FRONTENDS_CLI_FILE_H

#include <stdbool.h>
#include <stddef.h>

// A descriptor, or -1 with the cause in errno. It does not wait for a named pipe's writer.
int file_open(const char *path);

// Whether file_read() would return at once.
bool file_is_ready(int descriptor);

// As read(). Gives up with EINTR once the process is stopping, or at the deadline unless that is 0.
long file_read(int descriptor, char *buffer, size_t size, double deadline);

#endif
