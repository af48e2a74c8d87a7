#include "frontends/cli/play/stock.h"

#include <unistd.h>

#include "frontends/cli/complain.h"
#include "frontends/cli/exit.h"
#include "frontends/cli/file.h"
#include "frontends/cli/print/diagnostic.h"
#include "frontends/cli/stop.h"
#include "frontends/web/bridge/shelf.h"
#include "grammar/load.h"

static long read_bytes(void *descriptor, char *buffer, size_t size) {
    return file_read(*(int *)descriptor, buffer, size, 0);
}

static bool should_stop(void *context) {
    (void)context;
    return is_stopping();
}

static bool loads(const Entry *entry, const Library *library) {
    tell_warnings(entry->warnings, entry->warning_count);
    if (entry->kind == ENTRY_ERROR)
        tell_fault(entry->error);
    if (entry->kind != ENTRY_PUZ)
        return entry->kind == ENTRY_GRID;
    Diagnostic fault;
    LoadOptions options = {.library = library, .should_stop = should_stop};
    Puzzle *puzzle = puzzle_load(&entry->source, &options, &fault);
    if (!puzzle)
        tell_fault(&fault);
    bool loaded = puzzle != NULL;
    puzzle_free(puzzle);
    return loaded;
}

// Inside a <script> element, a "<" in a puzzle's text could end it.
static void shelve_in_script(Buffer *list, const Entry *entry) {
    Buffer json = {0};
    shelve(&json, entry);
    put(list, list->length > strlen("[") ? "," : "");
    for (size_t i = 0; i < json.length; i++) {
        if (json.text[i] == '<')
            put(list, "\\u003c");
        else
            buffer_add_char(list, json.text[i]);
    }
    list->failed |= json.failed;
    buffer_free(&json);
}

static int shelve_all(Buffer *list, size_t room, Reader *reader, const Library *library) {
    int status = EXIT_ANSWERED;
    Entry entry;
    for (int count = 0; !is_stopping() && reader_next(reader, &entry);) {
        if (!loads(&entry, library)) {
            status = EXIT_ERROR;
            continue;
        }
        size_t before = list->length;
        shelve_in_script(list, &entry);
        if (count == SHELF_CAPACITY || (count > 0 && list->length > room)) {
            cut_back(list, before);
            complain("the page takes the first %d puzzles, and leaves the rest", count);
            break;
        }
        count++;
    }
    return status;
}

int stock_shelf(Buffer *list, size_t room, const char *path, const char *format) {
    bool is_piped = strcmp(path, "-") == 0;
    int descriptor = is_piped ? STDIN_FILENO : file_open(path);
    if (descriptor < 0) {
        Diagnostic fault;
        diagnose(&fault, &(Source){.name = path}, 0, "cannot read it: %s", strerror(errno));
        tell_fault(&fault);
        return EXIT_ERROR;
    }
    Reader *reader = reader_new(read_bytes, &descriptor, is_piped ? "<stdin>" : path, format);
    Library *library = library_new();
    list->failed |= !reader || !library;
    int status = list->failed ? EXIT_LIMIT : shelve_all(list, room, reader, library);
    library_free(library);
    reader_free(reader);
    if (!is_piped)
        close(descriptor);
    return status;
}
