"""Running the program under test, which $WHITTLE names, in a folder of its own."""
import json
import os
import random
import select
import signal
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WHITTLE = os.path.abspath(os.environ.get("WHITTLE", ROOT / "build" / "whittle"))
ENVIRONMENT = {name: value for name, value in os.environ.items()
               if name not in ("COLUMNS", "NO_COLOR")} | {"TERM": "xterm"}
HANG_GUARD = 300  # seconds; no test measures speed

# Arto Inkala's puzzle of 2012.
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
HARD_SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"
EMPTY = "." * 81
CLASHING = "77" + "." * 79

# Nobody can count its solutions, or prove its best.
ENDLESS = "latin 12\n"
UNPROVABLE = """
var x[1..40] in 0..5000
for i in 1..39 { x[i] < x[i + 1] }
distinct(b - a for a, b in pairs(x))
minimize x[40]
"""


def block(text: str) -> str:
    """An indented triple-quoted string, as it reads."""
    return textwrap.dedent(text).lstrip("\n")


def relabelled(count: int) -> list[tuple[str, str]]:
    """Easy puzzles with their solutions: one puzzle, with its digits renamed."""
    easy = "".join("." if i % 4 == 1 else digit for i, digit in enumerate(HARD_SOLUTION))
    chance = random.Random(count)
    tables = (str.maketrans("123456789", "".join(chance.sample("123456789", 9)))
              for _ in range(count))
    return [(easy.translate(table), HARD_SOLUTION.translate(table)) for table in tables]


def accept_interrupts() -> None:
    """A shell's background job starts with Ctrl-C ignored, and its children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def start(self, *words: str, **options: Any) -> "subprocess.Popen[bytes]":
        settings: dict[str, Any] = {
            "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE,
            "env": ENVIRONMENT, "preexec_fn": accept_interrupts, "cwd": self.folder}
        process = subprocess.Popen([WHITTLE, *words], **(settings | options))
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def read_line(self, process: "subprocess.Popen[bytes]") -> str:
        """The next line of a running program's output. It reads no further."""
        assert process.stdout
        line = b""
        while not line.endswith(b"\n"):
            ready = select.select([process.stdout], [], [], HANG_GUARD)[0]
            byte = os.read(process.stdout.fileno(), 1) if ready else b""
            self.assertTrue(byte, "no line came")
            line += byte
        return line.decode()

    def run_whittle(self, *words: str, text: str = "", status: int = 0,
                    **options: Any) -> tuple[str, str]:
        """Standard output and standard error, once the exit status has been checked."""
        process = self.start(*words, **options)
        output, errors = process.communicate(text.encode(), timeout=HANG_GUARD)
        self.assertEqual(process.returncode, status, errors)
        return (output or b"").decode(), (errors or b"").decode()

    def output(self, *words: str, text: str = "", status: int = 0, **options: Any) -> str:
        """Standard output, of a run that has nothing to say on standard error."""
        output, errors = self.run_whittle(*words, text=text, status=status, **options)
        self.assertEqual(errors, "")
        return output

    def results(self, *words: str, text: str = "", status: int = 0) -> list[Any]:
        output, _ = self.run_whittle(*words, "--json", text=text, status=status)
        return [json.loads(line) for line in output.split("\n")[:-1]]

    def result(self, *words: str, text: str = "", status: int = 0) -> Any:
        results = self.results(*words, text=text, status=status)
        self.assertEqual(len(results), 1)
        return results[0]
