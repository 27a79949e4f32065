// The stored shape. Every later release reads what this file writes.
import { PuzzleGenerationError } from "../errors.js";
import {
  describe,
  isRecord,
  mustBe,
  oneOf,
  optionalMilliseconds,
  optionalWhole,
} from "../options.js";
import { reduceSeed } from "../seed.js";
import { checkGrid, countClues, invalidGrid } from "./grid.js";
import { DIFFICULTY_LEVELS, SUDOKU_TECHNIQUES, SYMMETRY_TYPES } from "./tables.js";
import type { GeneratedPuzzle, Grid, LoadedPuzzle, PuzzleJSON, SavablePuzzle } from "./types.js";

const VERSION = 1;

type Reader<T> = (field: string, value: unknown, grid: Grid) => T | undefined;

const readLevel = (field: string, value: unknown) => oneOf(field, value, DIFFICULTY_LEVELS);

/** How each field is checked and copied, in the order that it is written. */
const READERS: { [Field in keyof GeneratedPuzzle]: Reader<GeneratedPuzzle[Field]> } = {
  id: readId,
  seed: (field, value) => reduceSeed(value, field),
  size: (field, value, grid) => agree(field, value, grid.length as GeneratedPuzzle["size"]),
  grid: (_field, _value, grid) => copy(grid),
  solution: readSolution,
  clueCount: (field, value, grid) => agree(field, value, countClues(grid)),
  difficulty: readLevel,
  targetDifficulty: readLevel,
  actualDifficulty: readLevel,
  symmetry: (field, value) => oneOf(field, value, SYMMETRY_TYPES),
  techniques: readTechniques,
  generatedAt: (field, value) => optionalWhole(field, value, 0),
  generationTimeMs: optionalMilliseconds,
  retryCount: (field, value) => optionalWhole(field, value, 0),
};

/** A checked copy of a puzzle's known fields. The others belong to the caller, and are left out. */
export function checkPuzzle(puzzle: unknown): LoadedPuzzle {
  if (!isRecord(puzzle)) throw mustBe("puzzle", "an object with a grid", puzzle);
  const grid = checkGrid(puzzle.grid);
  const derived: Record<string, unknown> = { size: grid.length, clueCount: countClues(grid) };
  const checked: Record<string, unknown> = {};
  for (const [field, read] of Object.entries(READERS)) {
    const value = puzzle[field] ?? derived[field];
    if (value != null) checked[field] = read(field, value, grid);
  }
  return checked as LoadedPuzzle;
}

/** A copy of a puzzle to store, with `version: 1`. `puzzleFromJSON` reads it back. */
export function puzzleToJSON(puzzle: GeneratedPuzzle): PuzzleJSON;
/** A copy of a puzzle to store, with `version: 1` and the fields that it has. */
export function puzzleToJSON(puzzle: SavablePuzzle): { version: 1 } & LoadedPuzzle;
export function puzzleToJSON(puzzle: SavablePuzzle): { version: 1 } & LoadedPuzzle {
  return { version: VERSION, ...checkPuzzle(puzzle) };
}

/** Reads what `puzzleToJSON` wrote. The stored grid is the record: nothing is regenerated. */
export function puzzleFromJSON(json: PuzzleJSON): GeneratedPuzzle;
/** Reads a stored puzzle, as an object or as JSON text. Only `grid` is required. */
export function puzzleFromJSON(json: unknown): LoadedPuzzle;
export function puzzleFromJSON(json: unknown): LoadedPuzzle {
  const stored = typeof json === "string" ? parse(json) : json;
  if (isRecord(stored) && (stored.version ?? VERSION) !== VERSION) {
    throw mustBe("version", `${VERSION}, the only format that this release reads`, stored.version);
  }
  return checkPuzzle(stored);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    const reason = (cause as Error).message.replace(/\p{Cc}/gu, " ");
    const message = `The puzzle is not valid JSON: ${reason}. parseSudoku reads plain text.`;
    throw new PuzzleGenerationError("INVALID_GRID", message);
  }
}

function copy(grid: Grid): Grid {
  return grid.map((row) => [...row]);
}

function agree<T extends number>(field: string, stored: unknown, actual: T): T {
  if (stored === actual) return actual;
  throw invalidGrid(
    field,
    `is ${describe(stored)}, but the grid's is ${actual}. Correct or remove it.`,
  );
}

function readId(field: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw mustBe(field, "a string", value);
}

function readTechniques(field: string, value: unknown): GeneratedPuzzle["techniques"] {
  if (!Array.isArray(value)) throw mustBe(field, "an array", value);
  return Array.from(value, (name, index) => oneOf(`${field}[${index}]`, name, SUDOKU_TECHNIQUES));
}

/** A stored solution must be full, follow the rules and keep every clue. */
function readSolution(field: string, value: unknown, grid: Grid): Grid {
  const solution = checkGrid(value, field);
  const size = grid.length;
  if (solution.length !== size) {
    throw invalidGrid(field, `must have ${size} rows, as the grid has, not ${solution.length}.`);
  }
  const side = Math.sqrt(size);
  const seen = new Int32Array(3 * size);
  solution.forEach((cells, row) => {
    cells.forEach((digit, col) => {
      const refuse = (problem: string) =>
        invalidGrid(`${field}[${row}][${col}]`, problem, { row, col });
      const clue = grid[row]?.[col];
      if (digit === 0) throw refuse("is empty, but a solution fills every cell.");
      if (clue && clue !== digit)
        throw refuse(`is ${digit}, but the grid's clue there is ${clue}.`);
      const box = row - (row % side) + Math.floor(col / side);
      for (const unit of [row, size + col, 2 * size + box]) {
        const digits = seen[unit] ?? 0;
        if (digits & (1 << digit)) throw refuse(`repeats ${digit} in its row, column or box.`);
        seen[unit] = digits | (1 << digit);
      }
    });
  });
  return copy(solution);
}
