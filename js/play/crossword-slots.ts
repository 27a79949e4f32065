// A crossword as its game holds it: the entries of both directions in one list, with their cells.
import type { GridPosition } from "./board.js";
import { checkRows, unplayable } from "./refusal.js";
import { cellAt, listOf, membersOf } from "./saved.js";

/** A `Crossword` of any kind. */
export type PlayableCrossword = {
  rows: readonly (readonly (string | null)[])[];
  across: readonly (GridPosition & { len: number })[];
  down: readonly (GridPosition & { len: number })[];
  givens?: readonly GridPosition[] | undefined;
};

/** The place of one word. Across slots come first, in the puzzle's order. */
export type CrosswordSlot = {
  direction: "across" | "down";
  number: number;
  answer: string;
  clue: string;
  cells: GridPosition[];
  /** In an arrow word, the cell that shows the clue. */
  clueCell?: GridPosition;
};

/** The solved rows, the slots, and the cells whose letter is given. */
export type PlayedCrossword = {
  rows: (string | null)[][];
  slots: CrosswordSlot[];
  givens: GridPosition[];
};

const isCell = (cell: unknown): cell is string | null =>
  cell === null || (typeof cell === "string" && cell !== "");

function positionOf(value: unknown): GridPosition {
  const { row, col } = membersOf(value);
  return { row, col } as GridPosition;
}

function slotsOf(rows: PlayedCrossword["rows"], direction: "across" | "down", entries: unknown) {
  return listOf(entries).map((entry, index): CrosswordSlot => {
    const { len, number, clue, clueCell } = membersOf(entry);
    const { row, col } = positionOf(entry);
    const at = (step: number) =>
      direction === "across" ? { row, col: col + step } : { row: row + step, col };
    const cells = [];
    while (cellAt(rows, at(cells.length).row, at(cells.length).col)) cells.push(at(cells.length));
    if (cells.length === 0 || cells.length !== len) {
      throw unplayable(`${direction}[${index}]`, "a run of letters in rows, as long as its len");
    }
    return {
      direction,
      number: typeof number === "number" ? number : index + 1,
      answer: cells.map((cell) => cellAt(rows, cell.row, cell.col)).join(""),
      clue: typeof clue === "string" ? clue : "",
      cells,
      ...(clueCell != null && { clueCell: positionOf(clueCell) }),
    };
  });
}

export function readCrossword(crossword: PlayableCrossword): PlayedCrossword {
  const { rows: grid, across, down, givens } = membersOf(crossword);
  const rows = checkRows("rows", grid, "letters or null", isCell);
  const slots = [...slotsOf(rows, "across", across), ...slotsOf(rows, "down", down)];
  if (slots.length === 0) throw unplayable("across", "a list of entries, if down is empty");
  return { rows, slots, givens: listOf(givens).map(positionOf) };
}
