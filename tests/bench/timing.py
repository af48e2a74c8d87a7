"""Running programs, timing them, and racing two of them in turn."""

import resource
import shlex
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

UNFINISHED = ("unknown", "feasible")


class Absent(Exception):
    """Something that a row needs is not on this machine."""


class Failed(Exception):
    """A program broke, or two answers disagree."""


@dataclass
class Run:
    """What a program said about each puzzle of a set."""

    answers: list[str]
    statuses: list[str]
    seconds: list[float]  # for each puzzle, or one figure for the whole process


Runner = Callable[[], Run]
Round = tuple[Run, Run]  # whittle's, then the peer's


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def execute(
    command: Sequence[str], stdin: Path | None = None, exits: Sequence[int] = (0,)
) -> tuple[list[str], float]:
    """The lines that a command prints, and the CPU time of its whole process."""
    with open(stdin or "/dev/null", "rb") as source, tempfile.TemporaryFile("w+") as output:
        start = children_seconds()
        try:
            done = subprocess.run(command, stdin=source, stdout=output, stderr=subprocess.PIPE)
        except OSError as error:
            raise Failed(f"cannot run {command[0]}: {error.strerror}") from error
        seconds = children_seconds() - start
        if done.returncode not in exits:
            message = done.stderr.decode(errors="replace").strip()[:2000]
            raise Failed(f"{shlex.join(command)} exited with {done.returncode}\n{message}")
        output.seek(0)
        return output.read().splitlines(), seconds


def parse_lines(lines: list[str], whole: float | None) -> Run:
    """Reads ANSWER, STATUS and, unless the `whole` process was timed, SECONDS."""
    try:
        fields = [line.split("\t") for line in lines]
        seconds = [float(field[2]) for field in fields] if whole is None else [whole]
        return Run([field[0] for field in fields], [field[1] for field in fields], seconds)
    except (IndexError, ValueError) as error:
        raise Failed(f"the output does not follow the protocol: {lines[0][:200]!r}") from error


def repeated(runner: Runner, least_seconds: float) -> Run:
    """Runs until enough time has been measured, and takes the median of each figure."""
    start = children_seconds()
    runs = [runner()]
    while children_seconds() - start < least_seconds:
        runs.append(runner())
    seconds = [statistics.median(times) for times in zip(*(run.seconds for run in runs))]
    return Run(runs[0].answers, runs[0].statuses, seconds)


def check_agreement(ours: Run, theirs: Run) -> None:
    """Wherever both finished, the statuses match, and so do answers that cannot differ."""
    if not ours.statuses or len(ours.statuses) != len(theirs.statuses):
        raise Failed(f"whittle gave {len(ours.statuses)} answers, the peer {len(theirs.statuses)}")
    pairs = zip(zip(ours.statuses, ours.answers), zip(theirs.statuses, theirs.answers))
    for number, (one, other) in enumerate(pairs, 1):
        if one == other or one[0] in UNFINISHED or other[0] in UNFINISHED:
            continue
        if one[0] != other[0] or one[0] not in ("multiple", "none"):
            raise Failed(f"puzzle {number}: whittle says {one}, and the peer {other}")


def alternate(ours: Runner, theirs: Runner, rounds: int, least_seconds: float) -> list[Round]:
    results = []
    for _ in range(rounds):
        result = repeated(ours, least_seconds), repeated(theirs, least_seconds)
        check_agreement(*result)
        results.append(result)
    return results
