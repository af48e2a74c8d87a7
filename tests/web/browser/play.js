import assert from "node:assert/strict";
import { it } from "node:test";
import {
  example,
  keys,
  pageFor,
  PHONE,
  press,
  says,
  SMALL,
  visit,
  whittle,
  written,
} from "./support.js";

// Its first step only removes candidates.
const FUTOSHIKI = "latin 3; r1c1 > r1c2; r1c2 > r1c3; r2c1 < r2c2";

const solutionOf = (text) => JSON.parse(whittle(["solve", "--json"], text)).grid;

/** Goes through the stages of one hint, and takes its step. */
async function followHint(page) {
  await keys(page, "?");
  await page.locator("#hint[data-stage='1']").waitFor();
  while (await page.locator("#hint").isVisible()) await keys(page, "?");
}

export function playTests() {
  it("is played through by keyboard alone", () =>
    visit(pageFor(example("variants/kropki")), async (page) => {
      await says(page, "#rules", /1 to 6.*white dot/i);
      for (const row of solutionOf(example("variants/kropki"))) {
        for (const digit of row) await keys(page, `${digit}`, "ArrowRight");
        await keys(page, "ArrowDown");
      }
      await says(page, "#success-text", /^Solved in \d+:\d\d, with no hints/);
      await keys(page, "Tab", "Enter");
      await page.getByRole("dialog", { name: "Puzzles" }).waitFor();
    }));

  it("is played by touch", () =>
    visit(
      pageFor(SMALL),
      async (page) => {
        const { x, y, width, height } = await page.locator("#play-board").boundingBox();
        const pad = page.getByRole("group", { name: "Number pad" });
        await page.touchscreen.tap(x + (width * 5) / 8, y + (height * 7) / 8);
        await pad.getByText("2").tap();
        assert.equal(await written(page, ".digit", "r4c3"), "2");
        await pad.getByText("2").tap();
        await page.locator("#notes").tap();
        await pad.getByText("3").tap();
        assert.equal(await written(page, ".digit", "r4c3"), "");
        await says(page, "#cursor-text", /^Row 4, column 3: notes 3\. Clue: thermo/);
      },
      PHONE,
    ));

  it("keeps notes in their places, fills them, clears them, and undoes it all", () =>
    visit(pageFor(SMALL), async (page) => {
      const place = () => page.locator(".note[data-cell=r1c2]").last().boundingBox();
      await keys(page, "Shift+Digit4");
      const alone = await place();
      await keys(page, "Space", "2", "Space");
      assert.equal(await written(page, ".note", "r1c2"), "2 4");
      assert.deepEqual(await place(), alone);
      await press(page, "Fill in notes");
      assert.equal(await written(page, ".note", "r1c4"), "3 4");
      assert.equal(await written(page, ".note", "r1c2"), "2 4");
      await keys(page, "4");
      assert.equal(await written(page, ".note", "r1c4"), "3");
      await keys(page, "Control+z");
      assert.equal(await written(page, ".note", "r1c4"), "3 4");
      await keys(page, "Control+y");
      assert.equal(await written(page, ".digit", "r1c2"), "4");
      await keys(page, "Control+z");
      await page.getByLabel("Clear notes as I place digits").uncheck();
      await keys(page, "4");
      assert.equal(await written(page, ".note", "r1c4"), "3 4");
      await keys(page, "Delete");
      assert.equal(await written(page, ".note", "r1c2"), "2 4");
    }));

  it("highlights repeats and broken clues", () =>
    visit(pageFor(SMALL), async (page) => {
      const clashes = page.locator("#play-board rect.clash");
      await keys(page, "1");
      assert.equal(await clashes.count(), 3);
      await keys(page, "Delete", "ArrowRight", "2", "ArrowRight", "3");
      await page.locator("#play-board .broken").first().waitFor();
      assert.equal(await written(page, ".digit.clash", "r1c4"), "3");
      await page.getByLabel("Highlight clashes").uncheck();
      assert.equal(await clashes.count(), 0);
    }));

  it("takes two digits as one number, and one move", () =>
    visit(pageFor(example("sudoku/sixteen")), async (page) => {
      // In one task, so that no pause can come between the keys.
      await page.evaluate(() => {
        for (const key of "15") document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      });
      assert.equal(await written(page, ".digit", "r1c1"), "15");
      await keys(page, "Control+z");
      assert.equal(await written(page, ".digit", "r1c1"), "");
    }));

  it("gives a hint in stages, and a mistake first", () =>
    visit(pageFor(SMALL), async (page) => {
      await keys(page, "3", "?");
      await says(page, "#hint-text", /went wrong earlier.*r1c2/);
      await press(page, "Show it");
      await says(page, "#hint-text", /r1c2 is not 3/i);
      await press(page, "Put it right");
      assert.equal(await written(page, ".digit", "r1c2"), "");

      await press(page, "Hint");
      await says(page, "#hint-heading", "Where to look");
      assert.ok((await page.locator("rect.look").count()) > 0);
      await press(page, "Name the technique");
      await says(page, "#hint-heading", /single/);
      assert.equal(await page.locator(".halo").count(), 0);
      await press(page, "Show the step");
      assert.equal(await page.locator(".halo.placed").count(), 1);
      await press(page, "Take the step");
      await says(page, "#left", "10 cells to go");
    }));

  it("does not give a hidden single away at once", () =>
    visit(pageFor(example("sudoku/classic")), async (page) => {
      await keys(page, "?");
      await says(page, "#hint-text", /^Look at (row|column|box) \d\.$/);
      assert.equal(await page.locator("rect.look").count(), 9);
    }));

  it("can be finished on hints alone, removals and all", () =>
    visit(pageFor(FUTOSHIKI), async (page) => {
      await followHint(page);
      assert.equal(await written(page, ".note", "r1c1"), "2 3");
      await says(page, "#left", "9 cells to go");
      for (let hints = 0; (await page.locator("#left").textContent()).includes("to go"); hints++) {
        assert.ok(hints < 9 * 3, "each hint should settle a value or a candidate");
        await followHint(page);
      }
      await says(page, "#success-text", /with \d+ hints/);
    }));

  it("says why there is no hint, or no game", async () => {
    await visit(pageFor("latin 3"), async (page) => {
      await press(page, "Hint");
      await says(page, "#hint-text", /more than one solution/);
    });
    await visit(pageFor(example("logic/queens")), async (page) => {
      await page.getByRole("tab", { name: "Watch", selected: true }).waitFor();
      await page.getByRole("tab", { name: "Play" }).click();
      await says(page, "#refusal-text", /no board/);
    });
  });
}
