"""Each allocation of a run fails in turn. $FAILING_MALLOC is the library that sees to it."""
import itertools
import os
import unittest

from support import ENVIRONMENT, HANG_GUARD, HARD, Case

LIBRARY = os.environ.get("FAILING_MALLOC")
UNIQUE = "latin 2\nr1c1 = 1\n"


@unittest.skipUnless(LIBRARY, "needs glibc, and no sanitizer")
class Allocation(Case):
    def outcome(self, words, text, **settings):
        process = self.start(*words.split(), env=ENVIRONMENT | {"LD_PRELOAD": LIBRARY} | settings)
        output, errors = process.communicate(text.encode(), timeout=HANG_GUARD)
        return process.returncode, output, errors

    def assert_whole_or_out_of_memory(self, words, text=""):
        whole = self.outcome(words, text)
        self.assertEqual(whole[0], 0, whole)
        failed = self.folder / "failed"
        for settings in ({}, {"KEEP_FAILING": "1"}):
            for number in itertools.count():
                outcome = self.outcome(words, text, FAIL_AT=str(number), **settings)
                if not failed.exists():
                    break
                failed.unlink()
                if outcome != whole:
                    self.assertEqual((outcome[0], b"out of memory" in outcome[2]), (3, True),
                                     (words, number, settings, outcome))
            self.assertGreater(number, 0)

    def test_the_verbs_that_answer(self):
        for words in ("solve", "solve --all --format=puz", "count", "check --json --redundant",
                      "explain", "grade", "convert --to=puz"):
            self.assert_whole_or_out_of_memory(words + " --threads=1", UNIQUE)
        self.assert_whole_or_out_of_memory("solve --threads=1", HARD)

    def test_generate(self):
        self.assert_whole_or_out_of_memory("generate - --seed=1 --threads=1", "latin 2\n")
        self.assert_whole_or_out_of_memory("generate kakuro --size=5 --seed=1 --threads=1")

    def test_watch_and_render(self):
        self.assert_whole_or_out_of_memory("watch", UNIQUE)
        self.assert_whole_or_out_of_memory("render --solved", UNIQUE)

    def test_help_and_rules(self):
        self.assert_whole_or_out_of_memory("solve --help")
        self.assert_whole_or_out_of_memory("rules thermo")
