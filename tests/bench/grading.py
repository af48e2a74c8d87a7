"""Rows for rating puzzles, one for each band of the bank's ratings."""

import json
from pathlib import Path

import report
from programs import Bench
from report import Race
from timing import Failed, Run, execute, parse_lines

# The least and greatest rating, and how many puzzles to rate: enough that starting a process does
# not count. The band's puzzles are repeated to make up the number.
BANDS = {
    "easy": (1.0, 1.4, 10_000),
    "medium": (1.5, 2.4, 10_000),
    "hard": (2.5, 4.9, 4_000),
    "5-to-6.4": (5.0, 6.4, 1_000),
    "6.5-to-6.9": (6.5, 6.9, 600),
    "7-to-7.9": (7.0, 7.9, 400),
    "8-to-8.9": (8.0, 8.9, 250),
    "9-to-9.3": (9.0, 9.3, 40),
}


def band_file(bench: Bench, name: str) -> Path:
    """The bank's lines are an identifier, the puzzle and its rating."""
    least, greatest, count = BANDS[name]
    files = [bench.case(f"grade/{part}.txt") for part in ("bank", "stratified")]
    rows = [line.split() for path in files for line in path.read_text().splitlines()]
    puzzles = sorted({puzzle for _, puzzle, rating in rows if least <= float(rating) <= greatest})
    if not puzzles:
        raise Failed(f"the bank has no puzzle from {least} to {greatest}")
    lines = (puzzles[index % len(puzzles)] + "\n" for index in range(count))
    return bench.write(f"grade-{name}.txt", "".join(lines))


def rated(run: Run) -> Run:
    """The programs follow different versions of the scale, so ratings are not compared."""
    if set(run.statuses) != {"unique"}:
        raise Failed("a puzzle of the bank was not rated")
    return Run(["rated"] * len(run.answers), run.statuses, run.seconds)


def whittle(bench: Bench, path: Path) -> Run:
    lines, seconds = execute(bench.command("grade", "--json", path))
    results = [json.loads(line) for line in lines]
    ratings = [str(result["rating"]) for result in results]
    return Run(ratings, [result["status"] for result in results], [seconds])


def band(bench: Bench, name: str) -> Race:
    skfr = bench.peer("skfr")
    path = band_file(bench, name)
    least, greatest, _ = BANDS[name]
    return Race(
        f"rating from {least} to {greatest}",
        "skfr",
        lambda: rated(whittle(bench, path)),
        lambda: rated(parse_lines(*execute(skfr, path))),
        report.mean,
    )
