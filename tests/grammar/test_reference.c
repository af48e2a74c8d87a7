// The library's help, and docs/language.md against it.
#include <stdio.h>
#include <string.h>

#include "tests/grammar/support.h"

static void help_is_whole_and_public(void **state) {
    (void)state;
    int count;
    const RuleHelp *rules = library_rules(test_library(), &count);
    assert_string_equal(rules[0].usage, "cage total cells...");
    for (const RuleHelp *rule = rules; rule < rules + count; rule++) {
        size_t length = strlen(rule->meaning);
        if (rule->usage[0] == '_' || length == 0 || rule->meaning[length - 1] != '.' ||
            strpbrk(rule->meaning, "#\n"))
            fail_msg("'%s' is described as '%s'", rule->usage, rule->meaning);
    }
}

static void the_reference_lists_the_library(void **state) {
    (void)state;
    static char page[1 << 16];
    FILE *file = fopen("docs/language.md", "r");
    assert_non_null(file);
    assert_in_range(fread(page, 1, sizeof page - 1, file), 1, sizeof page - 2);
    fclose(file);
    Text table = {0};
    int count;
    const RuleHelp *rules = library_rules(test_library(), &count);
    write_text(&table, "\n| Clue | Meaning |\n|---|---|\n");
    for (int i = 0; i < count; i++)
        write_text(&table, "| `%s` | %s |\n", rules[i].usage, rules[i].meaning);
    write_text(&table, "\n");
    if (!strstr(page, table.chars)) {
        fputs(table.chars, stderr);
        fail_msg("docs/language.md should hold the table above");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_is_whole_and_public),
        cmocka_unit_test(the_reference_lists_the_library),
    };
    return cmocka_run_group_tests(tests, open_library, close_library);
}
