"""Collections: order, threads, shards and bad entries."""
import os

from support import CLASHING, EMPTY, HARD, HARD_SOLUTION, Case, relabelled


class Streams(Case):
    def test_a_long_collection_keeps_its_order(self):
        pairs = relabelled(20000)  # several times round the ring
        for at in range(0, len(pairs), 997):
            pairs[at] = (HARD, HARD_SOLUTION)
        text = "".join(puzzle + "\n" for puzzle, _ in pairs)
        self.write("many.txt", text)
        wanted = [solution + "\tunique" for _, solution in pairs]
        for threads in "125":
            for words, given in ((["many.txt"], ""), ([], text)):
                output = self.output("solve", "--format=line", "--threads", threads, *words,
                                     text=given)
                self.assertTrue(output.splitlines() == wanted, f"{threads} threads, {words}")

    def test_many_puzzles_in_one_puz_keep_their_order(self):
        counts = [5000 if i % 1000 == 0 else i % 17 + 1 for i in range(5000)]
        text = "---\n".join(f"var x in 1..{count}\n" for count in counts)
        for threads in "14":
            results = self.results("count", "--threads", threads, text=text)
            self.assertTrue([result["count"] for result in results] == counts)
            self.assertEqual(results[-1]["source"], "<stdin>:9999")

    def test_long_lists_do_not_mix(self):
        text = "var a in 1..30000\n---\nvar b in 1..30000\n---\nvar c in 1..2\n"
        output = self.output("solve", "--all", "--format=line", "--threads=3", text=text)
        self.assertTrue("".join(line[0] for line in output.splitlines())
                        == "a" * 30000 + "b" * 30000 + "cc")

    def test_a_bad_line_keeps_its_place(self):
        self.write("four.txt", f"{HARD}\n{HARD[1:]}\n{CLASHING}\n{HARD}\n")
        output, errors = self.run_whittle("solve", "--format=line", "four.txt", status=2)
        good = HARD_SOLUTION + "\tunique"
        self.assertEqual(output.splitlines(), [good, "-\terror", "-\tnone", good])
        self.assertRegex(errors, r"^four\.txt:2:\d+: .*80")

    def test_a_bad_puzzle_or_file_costs_no_other(self):
        self.write("three.puz", "latin 2\n---\nlatin 2\nthremo r1c1 r1c2\n---\nlatin 3\n")
        words = ["count", "missing", "three.puz", ".", "-"]
        results = self.results(*words, text=HARD, status=2)
        self.assertEqual([result.get("count") for result in results], [None, 2, None, 12, None, 1])
        self.assertIn("thremo", results[2]["message"])
        self.assertRegex(self.run_whittle(*words, text=HARD, status=2)[1],
                         r"\Amissing: cannot read it: No such file or directory\n"
                         r"three\.puz:4:1: .*thermo.*\n  thremo r1c1 r1c2\n  \^\n"
                         r"\.: cannot read it: Is a directory\n\Z")

    def test_shards_add_up_to_the_whole(self):
        self.write("a.txt", "".join(puzzle + "\n" for puzzle, _ in relabelled(10)) + HARD[1:])
        self.write("b.txt", f"{HARD}\n{EMPTY}\n")
        whole = self.results("solve", "a.txt", "b.txt", status=2)
        for shard, status in ((1, 0), (2, 2), (3, 0)):
            self.assertEqual(
                self.results("solve", "a.txt", "b.txt", f"--shard={shard}/3", status=status),
                whole[shard - 1::3])
        self.assertEqual(self.results("solve", "b.txt", "--shard=3/3"), [])

    def test_a_pipe_gets_each_answer_before_it_sends_more(self):
        for threads in "12":
            process = self.start("solve", "--format=line", "--threads", threads)
            for puzzle, solution in relabelled(3):
                os.write(process.stdin.fileno(), f"{puzzle}\n".encode())
                self.assertEqual(self.read_line(process), f"{solution}\tunique\n")
            process.stdin.close()
            self.assertEqual(process.wait(), 0)
