// Writes ipuz, version 2: the open format that crossword apps exchange.
import type { Crossword, Entry } from "../../generated/crossword.js";
import { checkOptions, isRecord, mustBe } from "../../options.js";
import { mixedLetters } from "./mixed.js";
import { PuzzleGenerationError } from "../../errors.js";

const DETAILS = ["title", "author", "copyright"] as const;
const BLOCK = "#";

/** What an ipuz file may say about its puzzle. */
export type IpuzOptions = { [Name in (typeof DETAILS)[number]]?: string | undefined };

/** An ipuz document. Save it with `JSON.stringify`. */
export type Ipuz = {
  version: string;
  kind: string[];
  uniqueid: string;
  title?: string;
  author?: string;
  copyright?: string;
  /** The words that have no clue, as those of a fill-in. */
  intro?: string;
  dimensions: { width: number; height: number };
  block: string;
  empty: number;
  /** A cell's number, 0 if it has none, `#` for a block, or `null` outside the grid. */
  puzzle: (number | string | null | { cell: number; value: string })[][];
  solution: (string | null)[][];
  /** For arrow words, whose clues stand in the blocks. */
  clueplacement?: "blocks";
  showenumerations?: true;
  clues: { Across: IpuzClue[]; Down: IpuzClue[] };
};

/** A number and its clue, or an object where there is more to say. A cell is `[column, row]`, from 0. */
type IpuzClue =
  | [number: number, clue: string]
  | { number: number; clue: string; enumeration?: string; location?: number[]; cells?: number[][] };

/** The format reads a title, an author, an introduction and a clue as HTML. */
function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function isArrayOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && Array.from(value).every(isItem);
}

function isEntry(entry: unknown): boolean {
  return (
    isRecord(entry) &&
    [entry.clue, entry.answer].every((text) => typeof text === "string") &&
    [entry.number, entry.row, entry.col].every(Number.isInteger)
  );
}

function isRectangle(rows: unknown): boolean {
  const width = (rows as unknown[][] | undefined)?.[0]?.length;
  const isCell = (cell: unknown): boolean => cell == null || typeof cell === "string";
  return isArrayOf(rows, (row) => isArrayOf(row, isCell) && (row as unknown[]).length === width);
}

function checkGrid(puzzle: unknown): void {
  if (!isRecord(puzzle)) throw mustBe("puzzle", "a crossword", puzzle);
  if (puzzle.kind === "split-words") throw mustBe("puzzle.kind", "one with a grid", puzzle.kind);
  const { rows, across, down, givens } = puzzle;
  const hasShape =
    isRectangle(rows) &&
    [across, down].every((entries) => isArrayOf(entries, isEntry)) &&
    isArrayOf(givens ?? [], isRecord);
  if (hasShape) return;
  const message = "puzzle does not have the shape of a crossword. validateCrossword says why.";
  throw new PuzzleGenerationError("INVALID_GRID", message, { field: "puzzle" });
}

function detailsOf(options: IpuzOptions | undefined): Partial<Ipuz> {
  const details = Object.entries(checkOptions(options, DETAILS)).filter(([, text]) => text != null);
  return Object.fromEntries(
    details.map(([name, text]) => {
      if (typeof text !== "string") throw mustBe(name, "a string", text);
      return [name, name === "copyright" ? text : escapeHtml(text)];
    }),
  );
}

function wordList(entries: Entry[]): string {
  const sorted = entries.toSorted((a, b) => a.len - b.len || (a.answer < b.answer ? -1 : 1));
  return escapeHtml(sorted.map(({ label, word, answer }) => label ?? word ?? answer).join(", "));
}

/** The lengths of a phrase's words, such as `5,2,5` or `3-2-4`. A single word has none. */
function enumerationOf({ word = "", len }: Entry): string | undefined {
  const letters = String(word)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[œæß]/gi, "xx")
    .replace(/’/g, "'");
  const pattern = letters
    .replace(/[^\p{L}' -]/gu, "")
    .trim()
    .replace(/\p{L}+/gu, ({ length }) => String(length))
    .replace(/ +/g, ",");
  const counts = pattern.match(/\d+/g)?.map(Number) ?? [];
  return counts.length > 1 && counts.reduce((sum, count) => sum + count) === len
    ? pattern
    : undefined;
}

function clueOf(entry: Entry, isDown: boolean, isListed: boolean): IpuzClue {
  const { number, row, col, len, clueCell } = entry;
  // Apps expect a text for every entry, so one without a clue gives its length or its letters.
  const clue = escapeHtml(entry.clue || `(${isListed ? len : mixedLetters(entry.answer)})`);
  const enumeration = enumerationOf(entry);
  if (!enumeration && !clueCell) return [number, clue];
  const cells = [...entry.answer].map((_, step) =>
    isDown ? [col, row + step] : [col + step, row],
  );
  return {
    number,
    clue,
    ...(enumeration && { enumeration }),
    ...(clueCell && { location: [clueCell.col, clueCell.row], cells }),
  };
}

/**
 * A grid as an ipuz document. `parseCrosswords` reads it back.
 * @example await writeFile("grille.ipuz", JSON.stringify(toIpuz(puzzle, { title: "La ferme" })))
 */
export function toIpuz(puzzle: Crossword, options?: IpuzOptions): Ipuz {
  checkGrid(puzzle);
  const { kind, across, down } = puzzle;
  // A cell that is unset is empty, as it is in JSON and to the validator.
  const rows = puzzle.rows.map((cells) => Array.from(cells, (letter) => letter ?? null));
  const entries = [...across, ...down];
  const numbers = new Map(entries.map(({ row, col, number }) => [`${row},${col}`, number]));
  const givens = new Set(puzzle.givens?.map(({ row, col }) => `${row},${col}`));
  const outside = new Set(puzzle.outside?.map(({ row, col }) => `${row},${col}`));
  const noLetter = (place: string) => (kind === "criss-cross" || outside.has(place) ? null : BLOCK);
  const cellAt = (letter: string | null, place: string): Ipuz["puzzle"][number][number] => {
    if (letter === null) return noLetter(place);
    const cell = numbers.get(place) ?? 0;
    return givens.has(place) ? { cell, value: letter } : cell;
  };
  const needsList = entries.every(({ clue }) => clue === "");
  return {
    version: "http://ipuz.org/v2",
    kind: [
      "http://ipuz.org/crossword#1",
      ...(kind === "arrowword" ? ["http://ipuz.org/crossword/arrowword#1"] : []),
    ],
    uniqueid: puzzle.id,
    ...detailsOf(options),
    ...(needsList && { intro: wordList(entries) }),
    dimensions: { width: rows[0]?.length ?? 0, height: rows.length },
    block: BLOCK,
    empty: 0,
    puzzle: rows.map((cells, row) => cells.map((letter, col) => cellAt(letter, `${row},${col}`))),
    solution: rows.map((cells, row) =>
      cells.map((letter, col) => letter ?? noLetter(`${row},${col}`)),
    ),
    ...(kind === "arrowword" && { clueplacement: "blocks" }),
    ...(entries.some(enumerationOf) && { showenumerations: true }),
    clues: {
      Across: across.map((entry) => clueOf(entry, false, needsList)),
      Down: down.map((entry) => clueOf(entry, true, needsList)),
    },
  };
}
