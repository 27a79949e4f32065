import { isDeepStrictEqual } from "node:util";
import { validatePuzzleSync, type GenerateOptions, type PuzzleResult } from "@mots/engine";
import { reworded } from "../../failure.js";
import type { Puzzle } from "../kind.js";
import { puzzleLines, solutionLines, wordSearchLines, type TextOptions } from "./text.js";

/** Whether a record is of this puzzle. A grid that shows a word since found rude has changed. */
function isRecordOf(puzzle: PuzzleResult, stored: Partial<PuzzleResult>): boolean {
  const factsOf = ({ placements, language, largePrint, mysteryWord }: Partial<PuzzleResult>) => [
    Array.isArray(placements) && placements.map((placement) => placement?.displayWord),
    [language, largePrint, mysteryWord],
  ];
  if (!isDeepStrictEqual(factsOf(stored), factsOf(puzzle))) return false;
  if (isDeepStrictEqual(stored.grid, puzzle.grid)) return true;
  const { warnings } = validatePuzzleSync(stored as PuzzleResult);
  return warnings.some(({ code }) => code === "FORBIDDEN_WORD");
}

/** Whether text is that of this puzzle. For the same reason, its filler may differ. */
function isTextOf(puzzle: PuzzleResult, lines: string[], stored: string[]): boolean {
  const withoutGrid = (all: string[]): string[] => all.toSpliced(1, puzzle.grid.length);
  const letterIn = (all: string[], r: number, c: number): string | undefined => all[r + 1]?.[2 * c];
  return (
    isDeepStrictEqual(withoutGrid(stored), withoutGrid(lines)) &&
    puzzle.placements.every(({ cells }) =>
      cells.every(({ r, c }) => letterIn(stored, r, c) === letterIn(lines, r, c)),
    )
  );
}

type Asked = Pick<GenerateOptions, "difficulty" | "size" | "rows" | "cols" | "shape" | "autoSize">;

/** Says so if the grid has not the size that was asked for. */
function sizeNotes({ size, rows = size, cols = size }: PuzzleResult, asked: Asked): string[] {
  const [high, wide] = [asked.rows ?? asked.size, asked.cols ?? asked.size];
  if (high === undefined || (rows === high && cols === wide)) return [];
  // A shape need not be as high as it is wide.
  if (asked.shape !== undefined && size === asked.size) return [];
  if (asked.autoSize)
    return [`The grid is ${rows}×${cols}, not ${high}×${wide}, so that the words fill it.`];
  return asked.shape === undefined ? [`The grid grew to ${size}×${size} to hold the words.`] : [];
}

export function wordSearchOf(
  puzzle: PuzzleResult,
  asked: Asked,
  title: string | undefined,
  options: TextOptions,
): Puzzle {
  const { seed, grid } = puzzle;
  const text = (): string[] => wordSearchLines(puzzle, options);
  return {
    seed,
    name: `words-${seed}`,
    data: puzzle,
    text,
    page: () => ({ ...puzzle, title, difficulty: asked.difficulty }),
    notes: () => [
      ...puzzle.warnings.map(({ message }) => `Warning: ${reworded(message)}`),
      ...sizeNotes(puzzle, asked),
    ],
    preview: (showsSolution, width) => ({
      facts: [`${grid.length}x${grid[0]?.length}`],
      lines: showsSolution ? solutionLines(puzzle, options) : puzzleLines(puzzle, options, width),
    }),
    isStoredAs: (stored) =>
      typeof stored === "string"
        ? isTextOf(puzzle, text(), stored.split("\n"))
        : isRecordOf(puzzle, stored),
  };
}
