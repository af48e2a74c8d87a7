"""Rows that race whittle on two threads against itself on one, by the clock on the wall."""

import os
import time
from pathlib import Path

import grids
import puzzles
import report
from programs import Bench
from report import Race
from timing import Absent, Run, execute, parse_lines


def race(bench: Bench, work: str, verb: str, path: Path) -> Race:
    if len(os.sched_getaffinity(0)) < 2:
        raise Absent("there is only one core")

    def run(threads: int) -> Run:
        command = [bench.whittle, verb, "--format=line", f"--threads={threads}", str(path)]
        began = time.perf_counter()
        lines, _ = execute(command)
        return parse_lines(lines, time.perf_counter() - began)

    name = f"Two threads on {work}"
    return Race(name, "one thread", lambda: run(2), lambda: run(1), report.total)


def collection(bench: Bench) -> Race:
    path = grids.shuffled_set(bench, "hardest-11plus", 3 * grids.CLASSIC_SETS["hardest-11plus"])
    return race(bench, "a collection", "solve", path)


def count(bench: Bench) -> Race:
    path = bench.write("queens-13.puz", puzzles.QUEENS.replace("12", "13"))
    return race(bench, "counting 13 queens", "count", path)


def search(bench: Bench) -> Race:
    killer = puzzles.split_puzzles(bench.case("core/killer-extreme.puz"))[0]
    return race(bench, "one extreme Killer", "solve", bench.write("one-killer.puz", killer))
