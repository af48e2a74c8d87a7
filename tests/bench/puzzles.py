"""Rows for .puz files: Killers, variants, Kakuro, general models and users' rules."""

import json
import re
from pathlib import Path

import report
from programs import Bench, self_timed
from report import Race
from timing import Failed, Run, execute, parse_lines

LIBRARY = Path(__file__).resolve().parents[2] / "grammar" / "library"
TIME_LIMIT = ("--time-limit", "120")

QUEENS = """let n = 12
var q[1..n] in 1..n
distinct(q)
distinct(q[i] + i for i in 1..n)
distinct(q[i] - i for i in 1..n)
"""

GOLOMB = """let n = 10
var mark[1..n] in 0..n*n
mark[1] = 0
for a, b in neighbours(mark) { a < b }
distinct(b - a for a, b in pairs(mark))
minimize mark[n]
"""


def split_puzzles(path: Path) -> list[str]:
    return re.split(r"^---\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)


def titles(puzzles: list[str]) -> list[str]:
    found = [re.search(r'^title "(.*)"', puzzle, re.MULTILINE) for puzzle in puzzles]
    return [title[1] if title else f"puzzle {number}" for number, title in enumerate(found, 1)]


def against_iss(bench: Bench, folder: str, name: str) -> Race:
    iss = bench.peer("iss")
    path = bench.case(f"{folder}/{name}.puz")
    lines = bench.case(f"{folder}/peer-inputs.jsonl").read_text(encoding="utf-8").splitlines()
    chosen = [line + "\n" for line in lines if json.loads(line)["file"] == path.name]
    inputs = bench.write(f"{name}.jsonl", "".join(chosen))
    return Race(
        name,
        "ISS",
        lambda: bench.solve_each(*TIME_LIMIT, path),
        lambda: self_timed(iss, inputs),
        report.spread,
        titles(split_puzzles(path)),
    )


def kakuro_runs(puzzle: str) -> str:
    """A picture without givens, as the number of cells and of runs, then each run."""
    picture = puzzle[puzzle.index("{") + 1:puzzle.index("}")].strip().splitlines()
    squares = {(r, c): text for r, row in enumerate(picture) for c, text in enumerate(row.split())}
    blanks = [place for place, text in squares.items() if text == "."]
    numbers = {place: number for number, place in enumerate(blanks)}
    runs = []
    for (row, column), text in squares.items():
        if text == ".":
            continue
        if "\\" not in text:
            raise Failed(f"the Kakuro row takes only blanks and blocks, not {text!r}")
        for clue, (down, across) in zip(text.split("\\"), [(1, 0), (0, 1)]):
            cells, place = [], (row + down, column + across)
            while place in numbers:
                cells.append(numbers[place])
                place = place[0] + down, place[1] + across
            if cells:
                runs.append(" ".join(map(str, [clue or 0, len(cells), *cells])))
    return " ".join([str(len(blanks)), str(len(runs)), *runs]) + "\n"


def kakuro(bench: Bench) -> Race:
    gecode = [*bench.peer("gecode"), "kakuro"]
    path = bench.case("core/kakuro-published.puz")
    puzzles = split_puzzles(path)
    runs = bench.write("kakuro.runs", "".join(map(kakuro_runs, puzzles)))
    return Race(
        "kakuro-published",
        "Gecode",
        lambda: bench.solve_each(*TIME_LIMIT, path),
        lambda: self_timed(gecode, runs),
        report.middle,
        titles(puzzles),
    )


def queens(bench: Bench) -> Race:
    gecode = [*bench.peer("gecode"), "queens", "12"]
    command = bench.command("count", "--json", bench.write("queens.puz", QUEENS))

    def count() -> Run:
        lines, seconds = execute(command)
        return Run([str(json.loads(lines[0])["count"])], ["counted"], [seconds])

    return Race(
        "All solutions of 12 queens",
        "Gecode",
        count,
        lambda: parse_lines(*execute(gecode)),
        report.total,
    )


def golomb(bench: Bench) -> Race:
    gecode = [*bench.peer("gecode"), "golomb", "10"]
    path = bench.write("golomb.puz", GOLOMB)
    return Race(
        "Golomb ruler of 10",
        "Gecode",
        lambda: bench.solve_each(*TIME_LIMIT, path),
        lambda: self_timed(gecode),
        report.total,
    )


def library_source(name: str) -> str:
    """The rule's text, from `rule` to the brace that closes it, without comments."""
    source = "\n".join(path.read_text(encoding="utf-8") for path in sorted(LIBRARY.glob("*.puz")))
    source = re.sub(r'("(?:\\.|[^"\\\n])*")|#.*', lambda match: match[1] or "", source)
    head = re.search(rf"^rule {name}\(", source, re.MULTILINE)
    if head:
        text, depth = source[head.start():], 0
        for token in re.finditer(r'"(?:\\.|[^"\\\n])*"|[{}]', text):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0 and token[0] == "}":
                return text[:token.end()] + "\n"
    raise Failed(f"{LIBRARY} has no rule {name}")


def with_helpers(name: str) -> str:
    """The rule's text after that of the private rules it uses, which a user must copy too."""
    text = library_source(name)
    helpers = dict.fromkeys(re.findall(r"(?<!\w)(_\w+)\(", text.split("{", 1)[1]))
    rules = re.split(r"(?m)^(?=rule )", "".join(map(with_helpers, helpers)))
    return "".join(dict.fromkeys(rules)) + text


def own_rule(bench: Bench, name: str, case: str) -> Race:
    """The puzzles that use a rule, with the rule copied into each under another name."""
    use = re.compile(rf"^{name}\b", re.MULTILINE)
    puzzles = [puzzle for puzzle in split_puzzles(bench.case(case)) if use.search(puzzle)]
    copy = with_helpers(name).replace(f"rule {name}(", f"rule my_{name}(", 1)
    renamed = [use.sub(f"my_{name}", puzzle) for puzzle in puzzles]
    renamed = [text.replace(f"\nmy_{name}", f"\n{copy}my_{name}", 1) for text in renamed]
    original = bench.write(f"{name}.puz", "---\n".join(puzzles))
    own = bench.write(f"my_{name}.puz", "---\n".join(renamed))
    return Race(
        f"A user's copy of `{name}`, {len(puzzles)} puzzles",
        "the library's",
        lambda: bench.solve_each(*TIME_LIMIT, own),
        lambda: bench.solve_each(*TIME_LIMIT, original),
        report.total,
        titles(puzzles),
    )
