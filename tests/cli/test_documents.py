"""The documents against the program."""
import json
import re

from support import HANG_GUARD, ROOT, Case

PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]


def blocks(language):
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for match in re.finditer(rf"^( *)```{language}\n(.*?)^\1```$", text, re.M | re.S):
            line = text.count("\n", 0, match.start()) + 1
            yield f"{page.name}:{line}", match[2]


class Documents(Case):
    def test_every_puz_block_is_a_whole_program(self):
        found = list(blocks("puz"))
        self.assertTrue(found)
        for place, text in found:
            with self.subTest(place):
                process = self.start("solve", "--first", "--json", "--from=puz", cwd=ROOT)
                output, errors = process.communicate(text.encode(), timeout=HANG_GUARD)
                self.assertEqual(errors.decode(), "")
                self.assertIn(process.returncode, [0, 1])
                self.assertIn("status", json.loads(output.splitlines()[0]))

    def test_the_manual_names_every_verb_and_option(self):
        manual = (ROOT / "docs/cli.md").read_text(encoding="utf-8")
        options = set()
        for verb in re.findall(r"^  ([a-z]+) +[A-Z]", self.output("--help"), re.M):
            self.assertIn(f"| `{verb}", manual)
            options |= set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", self.output(verb, "-h"), re.M))
        self.assertEqual(set(re.findall(r"^\| `(?:-\w, )?(--[a-z-]+)", manual, re.M)), options)
