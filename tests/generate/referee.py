"""A reader and a solver for generated puzzles that share nothing with whittle."""
import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

Cell = tuple[int, int]
Candidates = dict[Cell, frozenset[int]]


@dataclass
class Group:
    """Cells that differ, and have the total unless it is None."""

    cells: list[Cell]
    total: int | None = None


def picture(text: str, keyword: str) -> dict[Cell, str]:
    match = re.search(keyword + r" \{\n(.*?)\}", text, re.S)
    rows = [line.replace("|", " ").split() for line in (match[1] if match else "").splitlines()]
    rows = [row for row in rows if not row[0].startswith("-")]
    return {(i, j): entry for i, row in enumerate(rows) for j, entry in enumerate(row)}


def givens_of(text: str) -> dict[Cell, int]:
    return {cell: int(entry) for cell, entry in picture(text, "givens").items() if entry != "."}


def by_label(labels: dict[Cell, str]) -> list[list[Cell]]:
    parts: dict[str, list[Cell]] = {}
    for cell, label in labels.items():
        parts.setdefault(label.split("=")[0], []).append(cell)
    return list(parts.values())


def houses_of(text: str, size: int) -> list[Group]:
    high = max(rows for rows in range(1, size) if size % rows == 0 and rows * rows <= size)
    cells = [(i, j) for i in range(size) for j in range(size)]
    boxes = {(i, j): f"{i // high},{j // (size // high)}" for i, j in cells}
    lines = [[cell for cell in cells if cell[way] == k] for way in (0, 1) for k in range(size)]
    return [Group(part) for part in lines + by_label(picture(text, "regions") or boxes)]


def cages_of(text: str) -> list[Group]:
    labels = picture(text, "cages")
    return [Group(cage, int(labels[cage[0]].split("=")[1])) for cage in by_label(labels)]


def runs_of(text: str) -> Iterator[Group]:
    """Every run, even one that lacks its sum."""
    entries = picture(text, "kakuro")
    for (i, j), entry in entries.items():
        for total, (down, across) in zip(entry.split("\\"), [(1, 0), (0, 1)] * (entry != ".")):
            beyond = ((i + k * down, j + k * across) for k in itertools.count(1))
            cells = list(itertools.takewhile(lambda cell: entries.get(cell) == ".", beyond))
            if cells or total:
                yield Group(cells, int(total) if total else None)


def is_connected(cells: Iterable[Cell]) -> bool:
    left = set(cells)
    reached = [left.pop()]
    for i, j in reached:
        beside = left & {(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)}
        reached += beside
        left -= beside
    return not left


class Solver:
    def __init__(self, size: int, groups: list[Group]) -> None:
        self.digits = frozenset(range(1, size + 1))
        self.groups = groups
        self.sets = [[frozenset(digits)
                      for digits in itertools.combinations(self.digits, len(group.cells))
                      if group.total in (None, sum(digits))] for group in groups]
        self.groups_of: dict[Cell, set[int]] = {}
        for index, group in enumerate(groups):
            for cell in group.cells:
                self.groups_of.setdefault(cell, set()).add(index)

    def narrowed(self, index: int, candidates: Candidates) -> list[frozenset[int]]:
        before = [candidates[cell] for cell in self.groups[index].cells]
        after = [frozenset[int]()] * len(before)
        for digits in self.sets[index]:
            cells = [cell & digits for cell in before]
            placed = [digit for cell in cells if len(cell) == 1 for digit in cell]
            held = [digit for cell in cells for digit in cell]
            if all(cells) and len(set(placed)) == len(placed) and set(held) == digits:
                lone = {digit for digit in digits if held.count(digit) == 1}
                after = [kept | (cell if len(cell) == 1 else cell & lone or cell - set(placed))
                         for kept, cell in zip(after, cells)]
        return after

    def search(self, candidates: Candidates, stale: set[int]) -> Iterator[Candidates]:
        while stale:
            index = stale.pop()
            for cell, digits in zip(self.groups[index].cells, self.narrowed(index, candidates)):
                if not digits:
                    return
                if digits != candidates[cell]:
                    candidates[cell] = digits
                    stale |= self.groups_of[cell]
        open_cells = [cell for cell in candidates if len(candidates[cell]) > 1]
        if not open_cells:
            yield candidates
            return
        cell = min(open_cells, key=lambda cell: len(candidates[cell]))
        for digit in candidates[cell]:
            yield from self.search(candidates | {cell: frozenset([digit])},
                                   set(self.groups_of[cell]))

    def count(self, givens: dict[Cell, int]) -> int:
        """0, 1, or 2 for several."""
        candidates = {cell: frozenset([givens[cell]]) if cell in givens else self.digits
                      for cell in self.groups_of}
        solutions = self.search(candidates, set(range(len(self.groups))))
        return len(list(itertools.islice(solutions, 2)))
