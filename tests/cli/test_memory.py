"""--memory-limit, and the memory that the manual promises."""
import json
import os
import random
import resource
import unittest

from support import Case, relabelled


@unittest.skipIf(os.environ.get("WHITTLE_SANITIZE"), "a sanitizer maps terabytes")
class Memory(Case):
    def test_a_memory_limit_is_not_taken_for_an_answer(self):
        output, errors = self.run_whittle("solve", "--json", "--memory-limit=8M", status=3,
                                          text="sudoku 144\n---\nlatin 1\n")
        self.assertEqual([json.loads(line)["status"] for line in output.splitlines()],
                         ["unknown", "unique"])
        self.assertEqual(errors, "<stdin>:1: out of memory\n")

    def test_a_memory_limit_keeps_the_best_so_far(self):
        chance = random.Random(1)
        shop = "30 15\n"
        for _ in range(30):
            shop += " ".join(f"{m} {chance.randint(1, 99)}" for m in chance.sample(range(15), 15))
            shop += "\n"
        for quarters in range(16, 100):  # until there is room for a first schedule
            output, errors = self.run_whittle("solve", "--json", f"--memory-limit={quarters / 4}",
                                              text=shop, status=3)
            self.assertEqual(errors, "<stdin>:1: out of memory\n")
            result = json.loads(output)
            if result["status"] != "unknown":
                break
        self.assertEqual(result["status"], "feasible")
        self.assertEqual(max(task["end"] for task in result["tasks"].values()), result["objective"])

    def test_input_past_a_limit_is_refused_within_a_gigabyte(self):
        many = 30_000_000
        start = "var x in 0..1\n"
        for name, make in {
            "a long text": lambda: start + " " * 70_000_000,
            "a long list": lambda: f"{start}let a = [{'0,' * many}0]",
            "many names": lambda: f"{start}distinct{' x' * many}",
            "a wide picture": lambda: f"kakuro {{{' .' * many} }}",
            "a tall picture": lambda: "kakuro {" + ".\n" * many + "}",
            "a long loop": lambda: start + "for i in 1..99999999 { x != i }",
            "many pairs": lambda: "var x[1..100000] in 1..9\nfor a, b in pairs(x) { a < b }",
            "many unknowns": lambda: "var x[1..1000, 1..1000, 1..1000] in 0..1",
            "a long grid": lambda: "1" * 70_000_000,
        }.items():
            with self.subTest(name):
                self.write("large", make())
                _, errors = self.run_whittle(
                    "solve", "--threads=1", "large", status=2,
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)))
                self.assertIn("limit", errors.splitlines()[0])

    def test_a_collection_may_be_larger_than_the_memory(self):
        for puzzle, count in ((relabelled(1)[0][0] + "\n", 200_000),
                              (f"latin 1 # {'.' * 800}\n---\n", 20_000)):
            self.write("many", puzzle * count)  # 16 MB
            output = self.output("solve", "--format=line", "--memory-limit=8M", "many")
            self.assertEqual(output.count("\tunique\n"), count)

    def test_threads_give_way_to_a_memory_limit(self):
        results = self.results("count", "--threads=1024", "--memory-limit=64M",
                               text="latin 4\n---\n" * 200)
        self.assertEqual([result["count"] for result in results], [576] * 200)
