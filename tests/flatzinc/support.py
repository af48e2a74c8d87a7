"""Running programs on files in a folder of their own. $WHITTLE_BUILD names the build folder."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("WHITTLE_BUILD", HERE.parents[1] / "build")).resolve()
HANG_GUARD = 300  # seconds; no test measures speed

SOLUTION = "----------\n"
COMPLETE = "==========\n"
UNSATISFIABLE = "=====UNSATISFIABLE=====\n"
UNKNOWN = "=====UNKNOWN=====\n"


class Case(unittest.TestCase):
    maxDiff = None

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return name

    def run_program(self, *command: str | Path, status: int = 0,
                    **settings: str) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True,
                              stdin=subprocess.DEVNULL, timeout=HANG_GUARD,
                              env=os.environ | settings, check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done
