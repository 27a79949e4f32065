// A crossword as its game holds it: the entries of both directions in one list, with their cells.
import type { GridPosition } from "./board.js";
import { checkRows, unplayable } from "./refusal.js";
import { cellAt, membersOf } from "./saved.js";
import { isText } from "./shapes.js";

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

type Rows = PlayedCrossword["rows"];

const isLetterOrNull = (cell: unknown): cell is string | null =>
  cell === null || (isText(cell) && cell !== "");

/** The place that `value` names, if the grid has it. */
function placeIn(rows: Rows, value: unknown): GridPosition | undefined {
  const { row, col } = membersOf(value);
  return cellAt(rows, row, col) === undefined ? undefined : ({ row, col } as GridPosition);
}

/** The items of a list that may be absent, with holes as `undefined`. */
function itemsOf(field: string, list: unknown): unknown[] {
  if (list == null || Array.isArray(list)) return [...(list ?? [])];
  throw unplayable(field, "a list");
}

function slotsOf(rows: Rows, direction: "across" | "down", entries: unknown) {
  return itemsOf(direction, entries).map((entry, index): CrosswordSlot => {
    const field = `${direction}[${index}]`;
    const { len, number, clue, clueCell: given } = membersOf(entry);
    const cells = [];
    for (let at = placeIn(rows, entry); at && cellAt(rows, at.row, at.col);) {
      cells.push(at);
      at = direction === "across" ? { ...at, col: at.col + 1 } : { ...at, row: at.row + 1 };
    }
    if (cells.length === 0 || cells.length !== len) {
      throw unplayable(field, "a run of letters in rows, as long as its len");
    }
    const clueCell = placeIn(rows, given);
    if (given != null && !clueCell) throw unplayable(`${field}.clueCell`, "a cell of the grid");
    return {
      direction,
      number: Number.isFinite(number) ? (number as number) : index + 1,
      answer: cells.map((cell) => cellAt(rows, cell.row, cell.col)).join(""),
      clue: isText(clue) ? clue : "",
      cells,
      ...(clueCell && { clueCell }),
    };
  });
}

export function readCrossword(crossword: PlayableCrossword): PlayedCrossword {
  const { rows: grid, across, down, givens: shown } = membersOf(crossword);
  const rows = checkRows("rows", grid, "letters or null", isLetterOrNull);
  const slots = [...slotsOf(rows, "across", across), ...slotsOf(rows, "down", down)];
  // The cursor goes only where a slot does, so a letter outside them could never be written.
  const reached = new Set(
    slots.flatMap(({ cells }) => cells.map(({ row, col }) => `${row},${col}`)),
  );
  if (slots.length === 0 || reached.size < rows.flat().filter(Boolean).length) {
    throw unplayable("across", "a list of entries that, with down, covers every letter");
  }
  const givens = itemsOf("givens", shown).map((given, index) => {
    const at = placeIn(rows, given);
    if (at) return at;
    throw unplayable(`givens[${index}]`, "a cell of the grid");
  });
  return { rows, slots, givens };
}
