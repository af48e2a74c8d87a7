// Drawing a step of a search on the puzzle's figure.
import type { Drawing } from "../board/drawing";
import { Marks, square } from "../board/marks";
import type { Domain, Frame } from "../engine/protocol";
import { range, type Puzzle } from "../puzzle";

/** By unknown, the values that this step removed. */
function losses({ before, domains }: Frame): Map<number, number[]> {
  const lost = new Map<number, number[]>();
  for (const { unknown, values = [] } of before) {
    const left = domains[unknown]?.values ?? [];
    if (!lost.has(unknown)) lost.set(unknown, values.filter((value) => !left.includes(value)));
  }
  return lost;
}

function paintBoard(drawing: Drawing, puzzle: Puzzle, frame: Frame): void {
  const marks = new Marks(puzzle);
  const lost = losses(frame);
  const guessed = new Set(frame.guessed);
  const write = ({ unknown, min, max, values = [] }: Domain): SVGElement[] => {
    if (min === max) return [marks.digit(unknown, min, guessed.has(unknown) ? "guess" : "own")];
    return [
      ...(lost.get(unknown) ?? []).flatMap((value) =>
        [marks.halo(unknown, value, "removed"), marks.note(unknown, value, "")]),
      ...values.map((value) => marks.note(unknown, value, "")),
    ];
  };
  const open = puzzle.cells.filter((cell) => !puzzle.givens.has(cell));
  const failed = frame.kind === "deadEnd";
  const changed = failed && frame.unknown !== undefined ? [frame.unknown] : lost.keys();
  drawing.paint([
    ...marks.tints(frame.constraint?.unknowns ?? [], failed ? "clash" : "look"),
    ...marks.tints(changed, failed ? "clash" : frame.kind === "guess" ? "guess" : "look"),
    ...open.flatMap((cell) => frame.domains[cell] ?? []).flatMap(write),
  ]);
}

/** Row r is unknown r, and its value v is column v - 1. */
function paintQueens(drawing: Drawing, puzzle: Puzzle, frame: Frame): void {
  const lost = losses(frame);
  const failed = frame.kind === "deadEnd";
  drawing.paint(frame.domains.flatMap(({ unknown, min, max, values = range(min, max) }) => {
    const name = (value: number): string | null => {
      if (failed && unknown === frame.unknown) return "clash";
      if (values.includes(value)) return frame.guessed.includes(unknown) ? "guess" : null;
      return lost.get(unknown)?.includes(value) ? "look" : "barred";
    };
    return range(1, puzzle.unknown(unknown).max).flatMap((value) => {
      const tint = name(value);
      return tint ? [square(unknown, value - 1, tint)] : [];
    });
  }));
}

export function paint(drawing: Drawing, puzzle: Puzzle, frame: Frame): void {
  drawing.show(frame.svg ?? puzzle.sheet.svg);
  const { figure } = puzzle.sheet;
  const solved = frame.solutions > 0 && (frame.kind === "solution" || frame.kind === "exhausted");
  if (solved) drawing.paint([]);
  else if (figure === "board") paintBoard(drawing, puzzle, frame);
  else if (figure === "queens") paintQueens(drawing, puzzle, frame);
  const clues = frame.constraint ? [frame.constraint.clue] : [];
  const atWork = frame.constraint?.unknowns ?? (frame.unknown === undefined ? [] : [frame.unknown]);
  const unknowns = figure === "board" || figure === "queens" ? [] : atWork;
  const failed = frame.kind === "deadEnd";
  drawing.single("lit", failed ? [] : clues, failed ? [] : unknowns);
  drawing.single("broken", failed ? clues : [], failed ? unknowns : []);
}
