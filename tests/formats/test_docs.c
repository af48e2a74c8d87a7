// Each sample of docs/formats.md: a fenced block that is marked with its --from name.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/formats/solving.h"

static long read_file(void *file, char *buffer, size_t size) {
    return (long)fread(buffer, 1, size, file);
}

// It is told by its content as it is by name, with no warning, and has one solution or a best one.
static void assert_sample(const char *text, const char *format) {
    Buffer named = transcribe((Stream){.text = text, .length = strlen(text)}, format);
    assert_reads(text, named.text);
    buffer_free(&named);
    Loaded loaded;
    load(&loaded, text, format);
    assert_int_equal(loaded.entry.warning_count, 0);
    int values[MOST_UNKNOWNS];
    int count = solve(loaded.puzzle, 100, values);
    assert_in_range(count, 1, loaded.puzzle->goal == GOAL_SATISFY ? 1 : 99);
    unload(&loaded);
}

static int check_samples(const char *page, const char *format) {
    char fence[32];
    snprintf(fence, sizeof fence, "\n```%s\n", format);
    int count = 0;
    for (const char *at = strstr(page, fence); at; at = strstr(at, fence), count++) {
        at += strlen(fence);
        const char *end = strstr(at, "```");
        assert_non_null(end);
        Buffer sample = {0};
        buffer_add(&sample, at, (size_t)(end - at));
        assert_sample(sample.text, format);
        buffer_free(&sample);
    }
    return count;
}

static void every_format_has_a_sample_that_reads(void **state) {
    (void)state;
    FILE *file = fopen("docs/formats.md", "rb");
    assert_non_null(file);
    size_t length;
    char *page = read_whole_text(read_file, file, &length);
    fclose(file);
    assert_non_null(page);
    for (const char *const *format = reader_formats(); *format; format++)
        if (check_samples(page, *format) == 0)
            fail_msg("no sample of %s", *format);
    free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_has_a_sample_that_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
