import { mustBe } from "../options.js";
import { areSameCell, cellsEqual, lineBetween, type Cell } from "./geometry.js";
import { checkCell, checkPath, unplayable } from "./refusal.js";
import { has, isCell, isListOf, isText } from "./shapes.js";

/** Anything that names a word and its cells, such as a `Placement`. */
export type PlacedWord = { word: string; cells: Cell[] };

/** What the end of a drag means. `path` is the preview. */
export type SelectionEndResult =
  | { kind: "anchor"; cell: Cell; path: Cell[] }
  | { kind: "found"; word: string; cells: Cell[]; path: Cell[] }
  | { kind: "clear"; path: Cell[] };

function checkWords(placements: readonly PlacedWord[], alreadyFound: ReadonlySet<string>): void {
  const isPlaced = (placement: unknown) =>
    has(placement, { word: isText, cells: (cells) => isListOf(cells, isCell) });
  if (!isListOf(placements, isPlaced)) throw unplayable("placements", "a list of { word, cells }");
  if (typeof alreadyFound?.has !== "function") throw mustBe("alreadyFound", "a Set", alreadyFound);
}

/** The cells to highlight during a drag: the line, or only `from` if there is none. */
export function selectionPreview(from: Cell, to: Cell): Cell[] {
  checkCell("from", from);
  checkCell("to", to);
  return lineBetween(from, to) ?? [from];
}

/** The placement on exactly these cells, or `null` if there is none or it is already found. */
export function matchPlacement<T extends PlacedWord>(
  line: readonly Cell[],
  placements: readonly T[],
  alreadyFound: ReadonlySet<string>,
): T | null {
  checkPath("line", line);
  checkWords(placements, alreadyFound);
  const isNewMatch = ({ word, cells }: T): boolean =>
    !alreadyFound.has(word) && cellsEqual(line, cells);
  return placements.find(isNewMatch) ?? null;
}

/** Decides what a drag did: it set an anchor, found a new word, or came to nothing. */
export function resolveSelectionEnd(
  from: Cell,
  to: Cell,
  placements: readonly PlacedWord[],
  alreadyFound: ReadonlySet<string>,
): SelectionEndResult {
  const path = selectionPreview(from, to);
  checkWords(placements, alreadyFound);
  if (areSameCell(from, to)) return { kind: "anchor", cell: from, path };
  const match = matchPlacement(path, placements, alreadyFound);
  return match
    ? { kind: "found", word: match.word, cells: match.cells, path }
    : { kind: "clear", path };
}

/**
 * The selection after one more tap. An adjacent second tap sets the direction, the next cell in
 * line extends it, the last cell is taken back, and any other cell starts again there.
 */
export function extendSelectionWithCell(pending: readonly Cell[], cell: Cell): Cell[] {
  checkPath("pending", pending);
  checkCell("cell", cell);
  const last = pending.at(-1);
  if (!last) return [cell];
  if (areSameCell(last, cell)) return pending.slice(0, -1);
  const previous = pending.at(-2);
  const continues = previous
    ? areSameCell(cell, { r: 2 * last.r - previous.r, c: 2 * last.c - previous.c })
    : lineBetween(last, cell)?.length === 2;
  return continues ? [...pending, cell] : [cell];
}
