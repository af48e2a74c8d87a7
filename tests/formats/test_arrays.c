// Sudoku in JSON, source code and XML.
#include "tests/formats/transcript.h"

#define READ "grid " NINE "\n"
#define LIST "[@" X8(", @") "]"
#define LISTS "[" X8(LIST ",\n") LIST "]"
#define BRACES "{\n" X9("  {@" X8(", @") "},\n") "}"

static void reads_json(void **state) {
    (void)state;
    static const char *const blanks[] = {"0", "-1", "null", "\"\"", "\".\"", "\" \""};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++)
        assert_layout_reads(LISTS, NINE, blanks[i], READ);
    assert_layout_reads("[\n" X9("  [\n" X9("    \"@\",\n") "  ],\n") "]", NINE, ".", READ);
    assert_layout_reads("[" X9(X9("@,") "\n") "]", NINE, "0", READ);
    assert_layout_reads("[" X9("\"@@@@@@@@@\",") "]", NINE, ".", READ);
    assert_layout_reads("[" LISTS "," LISTS "]", NINE, "0", READ READ);
    assert_reads("[\"" NINE "\", \"" NINE "\"]", READ READ);
    assert_reads("[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]", "grid 1..4..1..1..4..1\n");
}

static void passes_over_other_members(void **state) {
    (void)state;
    assert_layout_reads(
        "{\"id\": \"1234\", \"size\": 9, \"tags\": [1, 2, 3, 4], \"solution\": " LISTS
        ", \"grid\": " LISTS "}",
        NINE, "0", READ);
    assert_reads(X3("{\"solution\": \"" SOLVED "\", \"puzzle\": \"" NINE "\"}\n"), X3(READ));
}

static void reads_the_lines_of_a_string(void **state) {
    (void)state;
    static const char *const layouts[] = {
        "{\"puzzle\": \"" X9("@@@@@@@@@\\n") "\", \"note\": \"1234\\n5678\\nEnjoy\"}",
        "{\"puzzle\": \"Monday\\r\\n" X3(X3("@ @ @ | @ @ @ | @ @ @\\r\\n") "--+--+--\\r\\n") "\"}",
        "{\"puzzle\": \"" X9(X9("@")) "\\n\"}",
        "[" X9("\"@@@@@@@@@\\n\",\n") "]",
    };
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        assert_layout_reads(layouts[i], NINE, ".", READ);
    assert_reads("{\"text\": \"sudoku 4\\ndiagonals\\ngivens {\\n" X4("1..4\\n") "}\"}",
                 "error 0:0: no puzzle was found in the input\n");
    assert_reads("[\"1..4\\n..1..\\n.1..\\n4..1\", \"" NINE "\"]",
                 "error 1:13: this row has 5 cells; the others have 4\n" READ);
}

static void reads_source_code(void **state) {
    (void)state;
    static const char *const layouts[] = {
        "board = " LISTS "  # it's [hard]\nprint(solve(board))\n",
        "import numpy as np\n\ngrid = np.array(" LISTS ", dtype=int)\n",
        "/* {1, 2, 3, 4} */\nint solution[9][9] = " BRACES ";\nint grid[9][9] = " BRACES ";\n",
        "class Main {\n  int[][] grid = new int[][] " BRACES ";\n}\n",
        "let dx = [0, 1, 0, 1];\nconst board = " LISTS ";\n",
        "puzzle = (\n" X9("(@" X8(",@") "),\n") ")\n",
        "A = [" X8(X9("@ ") ";\n") X9("@ ") "];\n",
        "[" X9("[" X9("@. ") "]\n") "]",
        X9(LIST "\n"),
        "puzzle:\n" X9("  - " LIST "\n"),
        X9("[‘@’" X8(", ‘@’") "]\n"),
    };
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
        assert_layout_reads(layouts[i], NINE, "0", READ);
    assert_layout_reads("board = " LISTS, NINE, "None", READ);
}

static void names_the_fault_and_reads_on(void **state) {
    (void)state;
    assert_reads("[[[1,0,0,4],[0,0,1,0,0],[0,1,0,0],[4,0,0,1]], \"" NINE "\"]",
                 "error 1:22: this row has 5 cells; the others have 4\n" READ);
    assert_reads("[\"" NINE "\", [[1,0,0,4],[0,0,7,0],[0,1,0,0],[4,0,0,1]]]",
                 READ "error 1:103: \"7\" is not a value of a 4x4 Sudoku (1 to 4) or a blank\n");
    assert_layout_reads("[" X8(LIST ",\n") "]", NINE, "0",
                        "error 1:3: this grid has 8 rows of 9 cells; a Sudoku is square\n");
    assert_reads("{\"name\": \"none\"}", "error 0:0: no puzzle was found in the input\n");
}

static void reads_opensudoku(void **state) {
    (void)state;
    assert_layout_reads(
        "<?xml version=\"1.0\"?>\n<opensudoku><name>It's 2009</name><!-- <game data=\"1\"/> -->"
        "<game data=\"" X9(X9("@")) "\"/><GAME state='1'\n data='" X9(
            X9("@")) "' />\n<game data=\"12\"/></opensudoku>",
        NINE, "0", READ READ "error 4:15: this puzzle has 2 cells; a 9x9 Sudoku has 81\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_json),        cmocka_unit_test(passes_over_other_members),
        cmocka_unit_test(reads_source_code), cmocka_unit_test(names_the_fault_and_reads_on),
        cmocka_unit_test(reads_opensudoku),  cmocka_unit_test(reads_the_lines_of_a_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
