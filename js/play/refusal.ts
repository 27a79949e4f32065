import { PuzzleGenerationError } from "../errors.js";
import { mustBe } from "../options.js";
import { membersOf } from "./saved.js";
import { isCell, isListOf, isNumber, isRowsOf } from "./shapes.js";

/** The error for a puzzle, a game or a cell of the wrong shape. */
export function unplayable(field: string, expected: string): PuzzleGenerationError {
  return new PuzzleGenerationError("INVALID_GRID", `${field} must be ${expected}.`, { field });
}

/** The error for a game that neither `create` nor a move gave. */
export function notAGame(create: string): PuzzleGenerationError {
  return unplayable("game", `a game from ${create}, which also restores a saved one`);
}

/** The error for a move that a game does not have. */
export function unknownMove(move: never, types: string): PuzzleGenerationError {
  return mustBe("move.type", `one of ${types}`, membersOf(move).type);
}

/** Refuses a move unless these members are numbers. A form gives "4", which would do nothing. */
export function checkNumbers<Move>(move: Move, ...names: (keyof Move & string)[]): void {
  for (const name of names) {
    if (!isNumber(move[name])) throw mustBe(`move.${name}`, "a number", move[name]);
  }
}

export function checkCell(field: string, value: unknown): void {
  if (!isCell(value)) throw unplayable(field, "a cell, { r, c }");
}

export function checkPath(field: string, value: unknown): void {
  if (!isListOf(value, isCell)) throw unplayable(field, "a list of cells, { r, c }");
}

/** A copy of `value`, which must be rows of equal length whose cells all pass `test`. */
export function checkRows<T>(
  field: string,
  value: unknown,
  cells: string,
  test: (cell: unknown) => cell is T,
): T[][] {
  if (isRowsOf(value, test)) return (value as T[][]).map((row) => [...row]);
  throw unplayable(field, `rows of ${cells}, all of one length`);
}
