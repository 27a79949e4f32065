// A puzzle as crates/print-wire reads it.
import { isRecord, mustBe } from "../options.js";
import { encodeGrid } from "../sudoku/grid.js";
import { checkPuzzle } from "../sudoku/json.js";
import { DIFFICULTY_LEVELS } from "../sudoku/tables.js";
import type { PrintOptions } from "./types.js";

/** What the options say in place of each puzzle. */
export type Overrides = Pick<PrintOptions, "title" | "language" | "largePrint">;

/** Only what a page shows: a stored row's other columns may hold anything. */
export function entryOf(puzzle: unknown, field: string, overrides: Overrides): object {
  if (!isRecord(puzzle) || (puzzle.grid ?? puzzle.gridData) == null) {
    throw mustBe(field, "a word search, a stored row or a sudoku", puzzle);
  }
  // A row in a language that has no labels still prints.
  const ownLanguage = /^(fr|pt|en)($|[-_])/i.test(String(puzzle.language))
    ? puzzle.language
    : undefined;
  const page = {
    title: overrides.title ?? puzzle.title,
    language: overrides.language ?? ownLanguage,
    largePrint: overrides.largePrint ?? puzzle.largePrint,
  };
  const { wordList, solutionData } = puzzle;
  if (wordList != null || puzzle.gridData != null) {
    const mysteryWord = isRecord(solutionData) ? solutionData.mysteryWord : undefined;
    return { ...page, gridData: puzzle.gridData ?? puzzle.grid, wordList, mysteryWord };
  }
  const { grid, solution } = checkPuzzle({ grid: puzzle.grid, solution: puzzle.solution });
  const difficulty = DIFFICULTY_LEVELS.find((level) => level === puzzle.difficulty);
  return {
    ...page,
    grid: encodeGrid(grid),
    solution: solution && encodeGrid(solution),
    difficulty,
  };
}
