"""Inputs of any size, for measuring."""

import os
import random
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WHITTLE = os.environ.get("WHITTLE", str(ROOT / "build" / "whittle"))

SEVENTEEN = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."


def collection(count: int) -> str:
    return f"{SEVENTEEN}\n" * count


def many_killers(count: int) -> str:
    return "---\n".join([(ROOT / "examples/sudoku/killer.puz").read_text()] * count)


def long_line(count: int) -> str:
    """One line of a .puz, with a list of that many numbers."""
    numbers = ", ".join(map(str, range(count)))
    return f"var x in 0..1\nlet a = [{numbers}]\nx = a[1]\n"


def kakuro(blocks: int) -> str:
    """That many islands of 2x2, each with one solution, in rows of 100."""
    rows = [r" \ 4\ 3\ ", r" \3 . . ", r" \4 . . "]
    return "kakuro {\n" + "".join(row * 100 + "\n" for row in rows) * (blocks // 100) + "}\n"


def chain(count: int) -> str:
    """That many unknowns, each tied to the one before by a clue."""
    clues = "".join(f"x[{i}] + x[{i + 1}] = 9\n" for i in range(1, count))
    return f"var x[1..{count}] in 0..9\nx[1] = 2\n{clues}"


def job_shop(jobs: int, machines: int) -> str:
    chance = random.Random(1)
    routes = (chance.sample(range(machines), machines) for _ in range(jobs))
    lines = (" ".join(f"{m} {chance.randint(1, 99)}" for m in route) + "\n" for route in routes)
    return f"{jobs} {machines}\n" + "".join(lines)


def project(count: int) -> str:
    chance = random.Random(1)
    tasks = (f"task t{i} {chance.randint(1, 9)} uses crew {chance.randint(1, 5)}\n"
             for i in range(count))
    return "resource crew 10\n" + "".join(tasks) + "minimize makespan\n"
