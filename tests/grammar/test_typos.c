// Programs with random slips in them. Each must compile, or get an error that has a place.
#include <ctype.h>
#include <string.h>

#include "tests/grammar/samples.h"
#include "tests/grammar/support.h"

// A whole word or number, or else one character.
static const char *random_token(Random *random, const char *text, int *length) {
    const char *token = text + random_below(random, (int)strlen(text));
    while (token > text && isalnum((unsigned char)token[0]) && isalnum((unsigned char)token[-1]))
        token--;
    for (*length = 1; isalnum((unsigned char)token[0]) && isalnum((unsigned char)token[*length]);)
        ++*length;
    return token;
}

// Drops a token, or swaps it for another of the same text or of any sample.
static void slip(Random *random, Text *text) {
    int old_length;
    int new_length;
    const char *old = random_token(random, text->chars, &old_length);
    const char *donor =
        random_below(random, 2) ? text->chars : samples[random_below(random, LENGTH(samples))];
    const char *fresh = random_token(random, donor, &new_length);
    Text result;
    result.length = 0;
    write_text(&result, "%.*s%.*s%s", (int)(old - text->chars), text->chars,
               random_below(random, 5) ? new_length : 0, fresh, old + old_length);
    text->length = 0;
    write_text(text, "%s", result.chars);
}

static void every_slip_is_placed(void **state) {
    (void)state;
    Seeds seeds = seeds_to_try(10000);
    long compiled = 0, refused = 0;
    for (long seed = seeds.first; seed <= seeds.last; seed++) {
        Random random = {(uint64_t)seed};
        Text text;
        text.length = 0;
        write_text(&text, "%s", samples[seed % LENGTH(samples)]);
        for (int slips = random_between(&random, 1, 2); slips > 0; slips--)
            slip(&random, &text);
        Diagnostic fault = {0};
        Puzzle *puzzle = try_load(text.chars, &fault);
        Csp *csp = puzzle ? puzzle_compile(puzzle, NULL, &fault) : NULL;
        if (!csp && (fault.line < 1 || !fault.message[0] || fault.out_of_memory ||
                     !strstr(fault.file, ".puz")))
            fail_msg("seed %ld: %s:%ld: %s, in:\n%s", seed, fault.file, fault.line, fault.message,
                     text.chars);
        compiled += csp != NULL;
        refused += csp == NULL;
        csp_free(csp);
        puzzle_free(puzzle);
    }
    assert_true(compiled + refused < 1000 || (compiled > 10 && refused > 10));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_slip_is_placed)};
    return cmocka_run_group_tests(tests, open_library, close_library);
}
