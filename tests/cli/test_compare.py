"""The verb `compare`, against `solve` with each strategy."""
import json
import re

from support import CLASHING, HANG_GUARD, ROOT, UNPROVABLE, Case, relabelled

KERNEL = ["backtrack", "singles", "mrv", "ac3", "hidden", "lookahead", "learn", "general"]
QUEENS = str(ROOT / "examples/logic/queens.puz")
KNAPSACK = "var a, b, c in 0..3\n3 * a + 4 * b + 5 * c <= 13\nmaximize 4 * a + 5 * b + 7 * c\n"
COUNTS = ["guesses", "backtracks", "propagations"]
NO_LIMIT = ["--time-limit", str(HANG_GUARD)]


class Compare(Case):
    def test_each_row_is_what_solve_does(self):
        for flags, text, names in (([QUEENS], "", KERNEL), ([QUEENS, "--seed", "5"], "", KERNEL),
                                   ([QUEENS, "--first"], "", KERNEL), ([], KNAPSACK, KERNEL),
                                   ([], relabelled(1)[0][0], KERNEL + ["auto"])):
            rows = self.results("compare", *flags, *NO_LIMIT, text=text)
            self.assertEqual([row["strategy"] for row in rows], names)
            for row in rows:
                alone = self.result("solve", *flags, "--stats", "--threads=1", "--strategy",
                                    row["strategy"], text=text)
                self.assertTrue(row["complete"])
                for field in ("source", "status", "objective"):
                    self.assertEqual(row.get(field), alone.get(field))
                for count in COUNTS:
                    self.assertEqual(row["stats"][count], alone["stats"][count])

    def test_the_table_has_the_same_counts_and_longer_bars_for_more(self):
        table = self.output("compare", QUEENS, *NO_LIMIT).splitlines()
        self.assertEqual(table[0], "Eight queens")
        bars = []
        for line, row in zip(table[3:11], self.results("compare", QUEENS, *NO_LIMIT), strict=True):
            self.assertEqual(line.split()[:5], [row["strategy"], row["status"],
                                                *(f"{row['stats'][name]:,}" for name in COUNTS)])
            bars.append((row["stats"]["guesses"], line.count("█")))
        lengths = [length for _, length in sorted(bars)]
        self.assertEqual(lengths, sorted(lengths))
        self.assertLess(lengths[0], lengths[-1])
        self.assertTrue(all(len(line) <= 80 for line in table))

    def cut_short(self, *words):
        """A slow machine may not even have read the puzzle within the first limits."""
        outputs = (self.run_whittle("compare", "--time-limit", limit, *words, text=UNPROVABLE,
                                    status=3)[0] for limit in ("0.05", "0.5", "5"))
        return next(filter(None, outputs))

    def test_a_limit_is_shown_as_such(self):
        self.assertEqual(len(re.findall(r"(?m)^\w+ +time limit.*>$", self.cut_short())),
                         len(KERNEL))
        rows = [json.loads(line) for line in self.cut_short("--json").splitlines()]
        self.assertEqual([row["strategy"] for row in rows], KERNEL)
        for row in rows:
            self.assertFalse(row["complete"])
            self.assertIn(row["status"], ["unknown", "feasible"])

    def test_no_solution_and_bad_input(self):
        rows = self.results("compare", text=CLASHING, status=1)
        self.assertEqual({row["status"] for row in rows}, {"none"})
        output, errors = self.run_whittle("compare", text="sudoku 9\ncage\n", status=2)
        self.assertEqual(output, "")
        self.assertRegex(errors, "^<stdin>:2:")

    def test_an_empty_title_gives_way_to_the_place(self):
        self.assertRegex(self.output("compare", text='title ""; latin 2\n'), "^<stdin>:1\n")

    def test_a_title_cannot_steer_the_terminal(self):
        self.write("\x1b[2J.puz", "latin 2\n")
        self.assertNotIn("\x1b", self.output("compare", "\x1b[2J.puz"))
