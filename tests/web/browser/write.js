import assert from "node:assert/strict";
import { it } from "node:test";
import { pageFor, press, says, SMALL, turnTo, visit } from "./support.js";

// Nobody can prove its best.
const UNPROVABLE = `var x[1..40] in 0..5000
for i in 1..39 { x[i] < x[i + 1] }
distinct(b - a for a, b in pairs(x))
minimize x[40]`;

function editing(use) {
  return visit(pageFor(SMALL), async (page) => {
    await turnTo(page, "Write");
    await says(page, "#verdict-heading", "Unique");
    await use(page, page.getByLabel("The puzzle, in .puz"));
  });
}

export function writeTests() {
  it("redraws and judges as one types", () =>
    editing(async (page, text) => {
      await text.fill("latin 3\nr1c1 = 1\n");
      await says(page, "#verdict", /Several solutions\s*Two differ in r\dc\d/);
      await page.keyboard.type("r2c2 = 3\n");
      await says(page, "#verdict-heading", "Unique");
      assert.equal(await page.locator("#write-board .givens text").count(), 2);
      assert.equal(await page.locator("#write-board .values text").count(), 0);
      await page.getByLabel("Show a solution").check();
      assert.equal(await page.locator("#write-board .values text").count(), 7);
      await text.focus();
      await page.keyboard.type("r1c3 = 1");
      await says(page, "#verdict-heading", "No solution");
      await says(page, "#verdict-text", "These clues clash in row 1:");
      assert.deepEqual(await page.locator(".faulty").allTextContents(), ["r1c1 = 1", "r1c3 = 1"]);
    }));

  it("shows an error at its line, and loses nothing", () =>
    editing(async (page, text) => {
      const faulty = "latin 3\n\n  thermos r1c1 r1c2\n";
      await text.fill(faulty);
      await page.getByRole("button", { name: /^Line 3 .*thermos/ }).click();
      assert.equal(await text.evaluate((area) => area.selectionStart), faulty.indexOf("thermos"));
      await turnTo(page, "Play");
      await says(page, "#refusal-text", /Line 3, column 3/);
      await press(page, "Open it in Write");
      await page.reload();
      await says(page, "#verdict-heading", "Error");
      assert.equal(await text.inputValue(), faulty);

      await press(page, "Examples");
      await page.locator("#gallery").getByText("A joinery").click();
      await says(page, "#verdict-heading", "Optimal");
      await press(page, "Puzzles");
      await page.getByRole("button", { name: /draft/ }).click();
      assert.equal(await text.inputValue(), faulty);

      await text.fill('include "rules.puz"');
      await says(page, "#verdict-places", /cannot read files/);
    }));

  it("follows the caret among several puzzles, into Play", () =>
    editing(async (page, text) => {
      await text.fill('title "One"\nlatin 2\n---\ntitle "Two"\nlatin 3\nr1c1 = 4\n');
      await says(page, "#verdict-places", /^Line 6 r1c1 = 4/);
      await page.keyboard.press("Control+Home");
      await says(page, "#verdict-heading", "Several solutions");
      await turnTo(page, "Play");
      await says(page, "#left", "4 cells to go");
      await turnTo(page, "Write");
      assert.match(await text.inputValue(), /"Two"/);
    }));

  it("stops a search that will not end, and claims nothing", () =>
    editing(async (page, text) => {
      await text.fill(UNPROVABLE);
      await says(page, "#title", "Untitled puzzle");
      await press(page, "Stop");
      await says(page, "#verdict-text", /nothing is proved/);
      await text.fill(SMALL);
      await says(page, "#verdict-heading", "Unique");
    }));

  it("meets the deepest expression that the language allows", () =>
    editing(async (page, text) => {
      const steps = (count) =>
        Array.from({ length: count }, (_, i) => `let e${i + 1} = max(e${i}, y)`).join("; ");
      await text.fill(`var e0, y in 0..100\n${steps(1990)}\ne1990 = 0`);
      await says(page, "#title", "Untitled puzzle");
      await page.locator("#verdict[aria-busy=false]").waitFor();
      await says(page, "#verdict-heading", "Unique");
      await text.fill(`var x in 0..1\n${"(".repeat(300)}x${")".repeat(300)} = 1`);
      await says(page, "#verdict-places", /limit/);
    }));
}
