import { PuzzleGenerationError } from "../errors.js";
import { mustBe } from "../options.js";
import { membersOf } from "./saved.js";

/** The error for a puzzle that cannot be played. */
export function unplayable(field: string, expected: string): PuzzleGenerationError {
  return new PuzzleGenerationError("INVALID_GRID", `${field} must be ${expected}.`, { field });
}

/** The error for a move that a game does not have. */
export function unknownMove(move: never, types: string): PuzzleGenerationError {
  return mustBe("move.type", `one of ${types}`, membersOf(move).type);
}

/** A copy of `value`, which must be rows of equal length whose cells all pass `isCell`. */
export function checkRows<T>(
  field: string,
  value: unknown,
  cells: string,
  isCell: (cell: unknown) => cell is T,
): T[][] {
  const isRow = (row: unknown, _: number, rows: unknown[]): row is T[] =>
    Array.isArray(row) && row.length === (rows[0] as unknown[]).length && [...row].every(isCell);
  if (Array.isArray(value) && value.length > 0 && [...value].every(isRow)) {
    return (value as T[][]).map((row) => [...row]);
  }
  throw unplayable(field, `rows of ${cells}, all of one length`);
}
