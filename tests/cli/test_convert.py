"""`convert`, and solutions as .puz text. The formats themselves have tests of their own."""
import os

from support import EMPTY, HARD, ROOT, Case


class Convert(Case):
    def test_a_collection_goes_there_and_back(self):
        lines = f"{HARD}\n{EMPTY}\n"
        for format in ("puz", "line", "csv"):
            with self.subTest(format):
                there = self.output("convert", "--to", format, text=lines)
                self.assertEqual(self.output("convert", "--to=line", text=there), lines)

    def test_a_refusal_names_what_would_be_lost_and_writes_no_file(self):
        text = "sudoku 4\n---\nsudoku 4\nthermo r1c1 r1c2\n"
        _, errors = self.run_whittle("convert", "--to=line", "-o", "out", text=text, status=2)
        self.assertIn("thermo", errors)
        self.assertEqual(os.listdir(self.folder), [])

    def test_a_format_for_one_puzzle_refuses_a_second(self):
        _, errors = self.run_whittle("convert", "--to=sdk", text=f"{HARD}\n{HARD}\n", status=2)
        self.assertRegex(errors, r"^<stdin>:2:1: a sdk file holds one puzzle")

    def test_a_solution_as_puz_loads_again_with_only_that_solution(self):
        paths = [self.write("empty.txt", EMPTY), ROOT / "examples/logic/map-colouring.puz",
                 ROOT / "examples/grids/kakuro.puz", ROOT / "examples/scheduling/house.puz"]
        firsts = self.results("solve", *map(str, paths))
        text = self.output("solve", "--format=puz", *map(str, paths))
        agains = self.results("solve", "--all", text=text)
        self.assertEqual([again["status"] for again in agains], ["unique"] * len(paths))
        for first, again in zip(firsts, agains):
            for field in ("grid", "values", "tasks"):
                self.assertEqual(again.get(field), first.get(field))
