"""Prints how long each verb runs on after --time-limit, and after Ctrl-C.

Each input is heavy in another phase, and is stopped at several moments. Arguments are patterns for
the rows to measure, such as `solve/*`. Run it while nothing else runs.
"""

import signal
import subprocess
import sys
import tempfile
import time
from fnmatch import fnmatch
from pathlib import Path

import inputs

MOMENTS = [0.05, 0.2, 0.5, 1.0, 2.0]
GIVE_UP = 10.0
SEARCHING = ["solve", "solve --strategy backtrack", "solve --strategy learn", "count", "check",
             "explain", "grade", "watch", "render --solved", "generate"]
UNTIMED = ["convert --to puz", "render", "play -o /dev/null"]
ORDERS = ["sudoku --size 25", "killer --size 16 --level easy", "kakuro --size 30",
          "jigsaw --size 16"]
HEAVY = {
    "reading": inputs.long_line(4_000_000),
    "expanding": "var x[1..1000] in 0..9\nfor a, b in pairs(x) { a + b != 19 }\n",
    "tabulating": "var x[1..3000] in 1..40\n"
                  "for i in 1..2998 { (x[i] * x[i + 1] + i) % 41 != x[i + 2] }\n",
    "many-clues": inputs.chain(400_000),
    "sudoku-144": "sudoku 144\n",
    "sudoku-49": "sudoku 49\n",
    "kakuro": inputs.kakuro(30_000),
    "queens": "var q[1..1000] in 1..1000\ndistinct(q)\ndistinct(q[i] + i for i in 1..1000)\n"
              "distinct(q[i] - i for i in 1..1000)\n",
    "job-shop": inputs.job_shop(200, 20),
    "project": inputs.project(3_000),
    "checking": "var s[1..50000] in 0..1000000\nfor i in 1..50000 { s[i] = 10 * i }\n"
                "no_overlap(s, [1 + i % 9 for i in 1..50000])\n",
    "long-rounds": "grid 300x300 in 1..100000\nthermo cells\n",
    "presolving": "sudoku 49\nfor i in 1..49 { sandwich 100 row(i) }\n",
    "a-million": "var x[1..1000000] in 1..9\nmax(x) = 5\n",
    "not-distinct": "var x[1..1500] in 1..2000\nnot distinct(x)\n",
    "long-distinct": "var x[1..200000] in 1..200000\ndistinct(x)\n"
                     "for i in 1..100000 { x[i] = i }\n",
    "long-sum": "var x[1..1000000] in 0..9\nmaximize sum(x)\n",
    "counting": "var x[1..1000000] in 1..9\ncount(v = 3 for v in x) = 500\n",
    "cages": "var x[1..400000] in 1..9\nfor i in 1..120000 {\n"
             "let c = [x[3 * i + j] for j in 0..3]\ndistinct(c)\nsum(c) = 20\n}\n",
}


def overrun(words: list[str], moment: float, interrupt: bool) -> float:
    """Zero if it ends by itself before that moment."""
    limit = [] if interrupt else ["--time-limit", str(moment)]
    with subprocess.Popen([inputs.WHITTLE, *words, *limit], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
        due = time.monotonic() + moment
        while child.poll() is None and time.monotonic() < due + GIVE_UP:
            if interrupt and time.monotonic() >= due:
                child.send_signal(signal.SIGINT)
                interrupt = False
            time.sleep(0.001)
        child.kill()
        return max(time.monotonic() - due, 0)


def longest(words: list[str], interrupt: bool) -> str:
    return f"{max(overrun(words, moment, interrupt) for moment in MOMENTS) * 1000:.0f}"


def rows(folder: Path) -> dict[str, tuple[list[str], bool]]:
    """Each row's arguments, and whether one time limit covers the whole run."""
    found = {f"generate/{order}": (["generate", *order.split()], True) for order in ORDERS}
    for name, text in HEAVY.items():
        (folder / name).write_text(text)
        for verb in [*SEARCHING, "compare", *UNTIMED]:
            found[f"{verb}/{name}"] = [*verb.split(), str(folder / name)], verb in SEARCHING
    return found


def main() -> None:
    print(f"{'milliseconds after':44}{'the limit':>10}{'Ctrl-C':>10}")
    with tempfile.TemporaryDirectory() as folder:
        for name, (words, timed) in rows(Path(folder)).items():
            if any(fnmatch(name, pattern) for pattern in sys.argv[1:] or ["*"]):
                limit = longest(words, False) if timed else ""
                print(f"{name:44}{limit:>10}{longest(words, True):>10}", flush=True)


if __name__ == "__main__":
    main()
