// For LD_PRELOAD, with glibc. Allocation number $FAIL_AT fails, and with $KEEP_FAILING so do all
// that follow it. A file called "failed" then appears. The program must keep to one thread.
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

static bool fails(void) {
    static long number = -1;
    const char *setting = getenv("FAIL_AT");
    if (!setting)
        return false;
    long first = strtol(setting, NULL, 10);
    if (++number < first || (number > first && !getenv("KEEP_FAILING")))
        return false;
    close(creat("failed", 0600));
    errno = ENOMEM;
    return true;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

void *malloc(size_t size) {
    return fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return fails() ? NULL : __libc_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
