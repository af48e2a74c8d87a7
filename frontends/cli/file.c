#include "frontends/cli/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frontends/cli/stop.h"

enum { PATIENCE_MS = 20 };

int file_open(const char *path) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    struct stat file;
    if (descriptor >= 0 && fstat(descriptor, &file) == 0 && S_ISDIR(file.st_mode)) {
        close(descriptor);
        errno = EISDIR;
        return -1;
    }
    return descriptor;
}

static bool becomes_ready(int descriptor, int milliseconds) {
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

bool file_is_ready(int descriptor) {
    return becomes_ready(descriptor, 0);
}

long file_read(int descriptor, char *buffer, size_t size, double deadline) {
    while (!is_stopping() && (deadline == 0 || seconds_now() < deadline)) {
        if (!becomes_ready(descriptor, PATIENCE_MS))
            continue;
        ssize_t length = read(descriptor, buffer, size);
        if (length >= 0 || (errno != EINTR && errno != EAGAIN))
            return length;
    }
    errno = EINTR;
    return -1;
}
