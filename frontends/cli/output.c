#include "frontends/cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "frontends/cli/complain.h"
#include "frontends/cli/stop.h"

enum { USUAL_WIDTH = 80, NARROWEST = 20, WIDEST = 1000 };

static mode_t usual_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// The temporary file lies in the target's folder, because only there is rename() atomic.
static int open_temporary(Output *output, const char *path, const struct stat *existing) {
    if (existing && access(path, W_OK) != 0)
        return -1;
    output->target = existing ? realpath(path, NULL) : strdup(path);
    if (!output->target)
        return -1;
    const char *slash = strrchr(output->target, '/');
    Buffer name = {0};
    buffer_add(&name, output->target, slash ? (size_t)(slash + 1 - output->target) : 0);
    put(&name, ".whittle-XXXXXX");
    int descriptor = name.failed ? -1 : mkstemp(name.text);
    if (descriptor < 0) {
        buffer_free(&name);
        return -1;
    }
    output->temporary = name.text;
    remove_if_killed(output->temporary);
    // Some file systems have no modes, and the results matter more.
    (void)fchmod(descriptor, existing ? existing->st_mode & 0777 : usual_mode());
    return descriptor;
}

static bool is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

bool output_open(Output *output, const char *path) {
    *output = (Output){.descriptor = STDOUT_FILENO, .name = path ? path : "the results"};
    struct stat existing;
    bool exists = path && stat(path, &existing) == 0;
    if (!path || (exists && is_standard_output(&existing)))
        return true;
    if (exists && !S_ISREG(existing.st_mode))
        output->descriptor = open(path, O_WRONLY);
    else
        output->descriptor = open_temporary(output, path, exists ? &existing : NULL);
    if (output->descriptor >= 0)
        return true;
    complain("cannot write %s: %s", path, strerror(errno));
    free(output->target);
    return false;
}

void output_write(Output *output, const char *bytes, size_t length) {
    while (length > 0 && !output->error) {
        ssize_t written = write(output->descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            output->error = errno;
            abandon_work();
        }
    }
}

static void note_failure(Output *output, bool failed) {
    if (failed && !output->error)
        output->error = errno;
}

void output_close(Output *output, bool keep) {
    if (output->temporary && keep)
        note_failure(output, fsync(output->descriptor) != 0 && errno != EINVAL);
    if (output->descriptor > STDERR_FILENO)
        note_failure(output, close(output->descriptor) != 0);
    if (output->temporary) {
        if (keep && !output->error)
            note_failure(output, rename(output->temporary, output->target) != 0);
        if (!keep || output->error)
            unlink(output->temporary);
        if (!keep && !output->error)
            complain("%s was not written, because the results are not whole", output->name);
    }
    if (output->error && output->error != EPIPE)
        complain("cannot write %s: %s", output->name, strerror(output->error));
    remove_if_killed(NULL);
    free(output->temporary);
    free(output->target);
}

bool is_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

static long width_of(int descriptor) {
    struct winsize size;
    if (ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        return size.ws_col;
    const char *columns = getenv("COLUMNS");
    long width = columns ? strtol(columns, NULL, 10) : 0;
    return width > 0 ? width : USUAL_WIDTH;
}

Style style_of(int descriptor) {
    const char *no_colour = getenv("NO_COLOR");
    long width = width_of(descriptor);
    return (Style){.colour = is_terminal(descriptor) && !(no_colour && no_colour[0]),
                   .width = width > WIDEST ? WIDEST : greatest((int)width, NARROWEST)};
}
