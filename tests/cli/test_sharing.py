"""One count or search on several threads, and in shards."""
import json
import os
import re
import shlex
import signal
import subprocess
import time

from support import ENDLESS, HANG_GUARD, HARD, ROOT, UNPROVABLE, WHITTLE, Case

QUEENS = """var q[1..11] in 1..11
distinct(q)
distinct(q[i] + i for i in 1..11)
distinct(q[i] - i for i in 1..11)
"""
RULER = """var mark[1..9] in 0..81
mark[1] = 0
for a, b in neighbours(mark) { a < b }
distinct(b - a for a, b in pairs(mark))
"""
# One pigeon more than there are holes, in a form that hides this from `distinct`.
PIGEONS = "var p[1..9] in 1..8\nfor a, b in pairs(p) { a * a != b * b }\n"
LOOSE = "." * 13 + HARD[13:]  # too many solutions for the vector path's opening
COUNTS = [(QUEENS, 2680), ("latin 5\n", 161280), ("latin 3\n", 12), (PIGEONS, 0)]


class Threads(Case):
    def test_counts_are_exact(self):
        for text, count in COUNTS:
            for strategy in ["auto", "learn"]:
                with self.subTest(text=text, strategy=strategy):
                    result = self.result("count", "--threads=3", "--strategy", strategy, text=text,
                                         status=int(count == 0))
                    self.assertEqual((result["count"], result["complete"]), (count, True))

    def test_the_vector_path_is_shared_too(self):
        alone = self.result("count", "--threads=1", text=LOOSE)
        self.assertGreater(alone["count"], 300000)
        self.assertEqual(self.result("count", "--threads=3", text=LOOSE), alone)
        self.assertEqual(self.shards(LOOSE, 3, "--threads=2"), alone["count"])

    def test_a_limit_is_met_exactly(self):
        result = self.result("count", "--threads=3", "--limit=50000", text=ENDLESS)
        self.assertEqual((result["count"], result["complete"]), (50000, False))

    def test_searches_prove_the_same(self):
        for strategy in ["auto", "learn"]:
            with self.subTest(strategy):
                words = ["solve", "--threads=3", "--strategy", strategy]
                self.assertEqual(self.result(*words, text=PIGEONS, status=1)["status"], "none")
                best = self.result(*words, text=RULER + "minimize mark[9]")
                self.assertEqual((best["status"], best["objective"]), ("optimal", 44))
                tight = RULER + "mark[9] <= 44\n"  # one ruler, and its mirror image
                self.assertEqual(self.result(*words, text=tight)["status"], "multiple")
                one = self.result(*words, text=tight + "mark[2] = 1")
                self.assertEqual((one["status"], one["values"]["mark"]),
                                 ("unique", [0, 1, 5, 12, 25, 27, 35, 41, 44]))

    def test_a_textbook_strategy_always_makes_the_same_guesses(self):
        result = self.result("solve", "--first", "--stats", "--threads=3", "--strategy=backtrack",
                             text=HARD)
        self.assertEqual(result["stats"]["guesses"], 49558)

    def test_a_time_limit_stops_them_all(self):
        words = ["--threads=3", "--time-limit=0.5"]
        self.assertFalse(self.result("count", *words, text=ENDLESS, status=3)["complete"])
        self.assertIn(self.result("solve", *words, text=UNPROVABLE, status=3)["status"],
                      ["feasible", "unknown"])

    def shards(self, text, total, *words):
        results = [self.result("count", f"--shard={i + 1}/{total}", *words, text=text)
                   for i in range(total)]
        for i, result in enumerate(results):
            self.assertEqual((result["shard"], result["shards"], result["complete"]),
                             (i + 1, total, True))
            self.assertNotIn(result["status"], ["none", "unique"])
        return sum(result["count"] for result in results)

    def test_shards_of_a_count_add_up(self):
        for text, count in COUNTS:
            with self.subTest(text):
                self.assertEqual(self.shards(text, 3), count)
                self.assertEqual(self.shards(text, 2, "--strategy=mrv"), count)

    def test_a_shard_is_the_same_on_any_number_of_threads(self):
        outputs = {self.output("count", "--shard=2/5", f"--threads={threads}", text="latin 5")
                   for threads in [1, 2, 5]}
        self.assertEqual(len(outputs), 1)
        count = re.fullmatch(r"<stdin>:1: ([\d,]+) solutions in shard 2 of 5\n", outputs.pop())[1]
        self.assertTrue(161280 / 10 < int(count.replace(",", "")) < 161280 / 3)

    def test_shards_of_a_collection_count_whole_puzzles(self):
        text = "latin 3\n---\nlatin 4\n"
        for shard, count in [(1, 12), (2, 576)]:
            self.assertEqual(self.result("count", f"--shard={shard}/2", text=text)["count"], count)


class Recipe(Case):
    """The manual's commands for GNU parallel, with one job killed and then resumed."""

    def test_a_killed_job_is_resumed(self):
        manual = (ROOT / "docs/many-machines.md").read_text(encoding="utf-8")
        run, add = re.findall(r"```sh\n(.*?)```", manual, re.S)[:2]
        self.write("latin.puz", "latin 5\n")
        # The first try at shard 3 says who it is and then hangs, so that it is surely killed.
        self.write("whittle", f"""#!/bin/sh
echo "$*" >> calls
case "$*" in *" 3/"*) [ -e victim ] || {{ echo $$ > pid; mv pid victim; exec sleep 300; }} esac
exec {shlex.quote(WHITTLE)} "$@"
""").chmod(0o755)
        shell = {"shell": True, "cwd": self.folder, "text": True, "stdin": subprocess.DEVNULL,
                 "env": os.environ | {"PATH": f"{self.folder}:{os.environ['PATH']}",
                                      "HOME": str(self.folder)}}
        with subprocess.Popen(run, **shell) as first:
            victim = self.folder / "victim"
            while not victim.exists() and first.poll() is None:
                time.sleep(0.01)
            os.kill(int(victim.read_text()), signal.SIGKILL)
        self.assertNotEqual(first.returncode, 0)
        self.assertEqual(len(list(self.folder.glob("part-*.json"))), 7)

        subprocess.run(run, check=True, timeout=HANG_GUARD, **shell)
        self.assertEqual(len((self.folder / "calls").read_text().splitlines()), 9)
        self.assertEqual(json.loads(subprocess.check_output(add, **shell)), 161280)
