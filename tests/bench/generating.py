"""Rows for making puzzles."""

import json
from statistics import median

import report
from programs import Bench
from report import Line, Race
from timing import Failed, Run, execute

# How many minimal 9x9 each side makes: enough that starting a process does not count.
COUNTS = {"qqwing": 500, "tdoku": 5_000}
CHECKED_FOR_MINIMALITY = 50
SEEDS = 15
LEVELS = ["easy", "medium", "hard", "diabolical"]

# What is timed with no peer: its description, and the arguments of `generate`.
ORDERS = {
    "sudoku": ("a 9x9", ["sudoku"]),
    "sixteen": ("a 16x16", ["sudoku", "--size", "16"]),
    "jigsaw": ("a jigsaw", ["jigsaw"]),
    "killer": ("a Killer", ["killer"]),
    "kakuro": ("a 10x10 Kakuro", ["kakuro"]),
}


def made_by(bench: Bench, command: list[str], count: int) -> Run:
    """The two sides make different puzzles, so whittle checks each side's, off the clock."""
    lines, seconds = execute(command)
    statuses = bench.solve_lines(bench.write("made.txt", "\n".join(lines))).statuses
    if statuses != ["unique"] * count:
        raise Failed(f"{command[0]} did not make {count} puzzles with one solution")
    sample = bench.write("made.txt", "\n".join(lines[:CHECKED_FOR_MINIMALITY]))
    verdicts, _ = execute(bench.command("check", "--redundant", "--json", sample))
    if any(json.loads(verdict)["redundant"] for verdict in verdicts):
        raise Failed(f"{command[0]} made a puzzle that is not minimal")
    return Run(["minimal"] * count, statuses, [seconds])


def minimal(bench: Bench, peer: str) -> Race:
    count = COUNTS[peer]
    if peer == "qqwing":
        theirs = [*bench.peer("qqwing"), "--generate", str(count), "--one-line"]
    else:
        theirs = [*bench.peer("tdokugen"), str(count)]
    options = ["--format", "line", "--count", str(count), "--seed", str(bench.seed)]
    return Race(
        "making a minimal 9x9",
        peer,
        lambda: made_by(bench, bench.command("generate", "sudoku", *options), count),
        lambda: made_by(bench, theirs, count),
        report.mean,
    )


def by_level(bench: Bench, name: str) -> list[Line]:
    """CPU time of a process that makes one puzzle."""
    noun, arguments = ORDERS[name]
    lines = []
    for level in [None, *LEVELS]:
        command = bench.command("generate", *arguments, *(["--level", level] if level else []))
        times = [execute([*command, "--seed", str(bench.seed + i)])[1] for i in range(SEEDS)]
        work = f"making {noun}, {level or 'any level'}, median and longest of {SEEDS}"
        figures = f"{report.duration(median(times))}; {report.duration(max(times))}"
        lines.append(Line(work, "", figures, "", ""))
    return lines
