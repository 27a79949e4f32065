import { SIZES } from "../../generated/sudoku.js";
import { describe } from "../../options.js";
import { faultAt, gridFault, type Place } from "../fault.js";

/**
 * The symbols of a large grid, from the one worth 1: `letters` is A, B, C…, `hex` is 0–9 then
 * A, B, C…, and `alphanumeric` is 1–9 then A, B, C….
 */
export type SudokuAlphabet = "letters" | "hex" | "alphanumeric";

/** Every alphabet. */
export const ALPHABETS: readonly SudokuAlphabet[] = ["letters", "hex", "alphanumeric"];

/** A grid's cells as written, in reading order, and the place of each row. */
export type WrittenGrid = { cells: string[]; placeOf: (row: number) => Place };

/** The sizes, and the cells of a whole grid, as messages list them. */
export const SIDES_SHOWN = "4, 6, 8, 9, 12, 16 or 25";
export const AREAS_SHOWN = "16, 36, 64, 81, 144, 256 or 625";

const SIDES: readonly number[] = SIZES;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SYMBOLS: Record<SudokuAlphabet, string> = {
  letters: LETTERS,
  hex: "0123456789ABCDEFGHIJKLMNO",
  alphanumeric: "123456789ABCDEFGHIJKLMNOP",
};
const BLANKS = ["", ".", "_", "*", "-", "·", "?"];

/** Whether a row of this many cells is a row of a sudoku. */
export function isSide(count: number): boolean {
  return SIDES.includes(count);
}

/** Whether this many cells make a whole sudoku. */
export function isArea(count: number): boolean {
  return isSide(Math.sqrt(count));
}

/** Whether a grid of this side has square boxes. Others are rarer, so they need more evidence. */
export function isSquare(side: number): boolean {
  return Number.isInteger(Math.sqrt(side));
}

/** Whether every one of these cells is a blank or a value of a grid with this side. */
export function areValues(cells: string[], side: number): boolean {
  const symbolSets = side > 9 ? [SYMBOLS.alphanumeric, LETTERS] : [SYMBOLS.alphanumeric];
  return symbolSets.some((symbols) =>
    cells.every((cell) => valueOf(cell, side, symbols.slice(0, side)) !== undefined),
  );
}

/** Whether text could be one cell of a grid with this side. */
export function isCell(text: string, side: number): boolean {
  if (BLANKS.includes(text) || /^(?:x|\d+(?:\.0+)?(?:e\+?0+)?)$/i.test(text)) return true;
  return side > 9 && /^[a-z]$/i.test(text);
}

/** The values of a grid. Its cells must make a whole one. */
function gridOf(written: WrittenGrid, asked: SudokuAlphabet | undefined): number[][] {
  const side = Math.sqrt(written.cells.length);
  const alphabet = side > 9 ? (asked ?? alphabetOf(written, side)) : undefined;
  const symbols = alphabet && SYMBOLS[alphabet].slice(0, side);
  const grid: number[][] = [];
  for (let row = 0; row < side; row++) {
    const values = written.cells.slice(row * side, (row + 1) * side).map((cell, col) => {
      const value = valueOf(cell, side, symbols);
      if (value !== undefined) return value;
      const range = symbols ? `${symbols[0]} to ${symbols.at(-1)}` : `1 to ${side}`;
      const cause = `row ${row + 1}, column ${col + 1} holds ${describe(cell)}`;
      throw gridFault(
        written.placeOf(row),
        `${cause}; a ${side}×${side} takes ${range} or a blank.`,
      );
    });
    grid.push(values);
  }
  return grid;
}

/** As `gridOf`, for the solution of `grid`, which must be of its size and have no blank. */
function solutionOf(
  written: WrittenGrid,
  puzzle: WrittenGrid,
  asked: SudokuAlphabet | undefined,
): number[][] {
  const isSameSize = written.cells.length === puzzle.cells.length;
  const solution = isSameSize ? gridOf(written, asked) : undefined;
  if (solution?.every((row) => !row.includes(0))) return solution;
  const cause = isSameSize ? "has blank cells" : "is not of the size of its puzzle";
  throw gridFault(written.placeOf(0), `the solution ${cause}.`);
}

/** A puzzle's values and its solution's. A solution shows every symbol, so it sets the alphabet. */
export function gridsOf(
  puzzle: WrittenGrid,
  solution: WrittenGrid | undefined,
  asked: SudokuAlphabet | undefined,
): { grid: number[][]; solution?: number[][] } {
  if (!solution) return { grid: gridOf(puzzle, asked) };
  const side = Math.sqrt(solution.cells.length);
  const alphabet = asked ?? (side > 9 ? alphabetOf(solution, side) : undefined);
  return { grid: gridOf(puzzle, alphabet), solution: solutionOf(solution, puzzle, alphabet) };
}

function valueOf(cell: string, side: number, symbols: string | undefined): number | undefined {
  if (BLANKS.includes(cell)) return 0;
  const index = symbols && cell.length === 1 ? symbols.indexOf(cell.toUpperCase()) : -1;
  if (index >= 0) return index + 1;
  if (cell === "0" || cell === "x" || cell === "X") return 0;
  // An alphabet given for a whole file leaves its numbers of two digits alone.
  if (symbols === SYMBOLS.hex.slice(0, side) || symbols?.startsWith("A")) return undefined;
  const value = /^\d[\d.e+]*$/i.test(cell) ? Number(cell) : NaN;
  return Number.isInteger(value) && value <= side ? value : undefined;
}

/** The alphabet that a large grid shows, or none for plain numbers. Refuses to guess. */
function alphabetOf({ cells, placeOf }: WrittenGrid, side: number): SudokuAlphabet | undefined {
  const upper = cells.map((cell) => cell.toUpperCase());
  const count = (symbol: string): number => upper.filter((cell) => cell === symbol).length;
  const zeros = count("0");
  const hasBlanks = upper.some((cell) => BLANKS.includes(cell)) || count("X") > side;
  const zeroIsValue = zeros > 0 && zeros <= side && (hasBlanks || zeros === side);
  if (!upper.some((cell) => /^[A-WYZ]$/.test(cell))) {
    if (!zeroIsValue || !hasBlanks || count(String(side)) > 0) return undefined;
    const cause = `0 stands beside other blanks, so the values may run from 0. Write them 1 to ${side}.`;
    throw gridFault(placeOf(0), cause);
  }
  if (!upper.some((cell) => /^[1-9]$/.test(cell))) {
    if (side < 25 || count("X") <= side) return "letters";
    throw gridFault(placeOf(0), "X is both a blank and the 24th letter. Write blanks as dots.");
  }
  const last = SYMBOLS.alphanumeric.charAt(side - 1);
  if (count(last) > 0) return "alphanumeric";
  if (zeroIsValue) return "hex";
  // Nobody writes a 12×12 from 0 without showing it.
  if (side === 12) return "alphanumeric";
  const lastHex = SYMBOLS.hex.charAt(side - 1);
  const reason = zeros > 0 ? "0 could be a blank or a value" : `neither 0 nor ${last} is given`;
  const advice = `Set alphabet to "hex" (0–${lastHex}) or "alphanumeric" (1–${last}).`;
  const details = { field: "alphabet", choices: ["hex", "alphanumeric"] };
  throw faultAt(
    "INVALID_OPTIONS",
    placeOf(0),
    `the alphabet is ambiguous: ${reason}. ${advice}`,
    details,
  );
}
