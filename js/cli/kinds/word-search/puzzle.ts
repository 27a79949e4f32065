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

export function wordSearchOf(
  puzzle: PuzzleResult,
  asked: Pick<GenerateOptions, "difficulty" | "size">,
  title: string | undefined,
  options: TextOptions,
): Puzzle {
  const { seed, size, grid } = puzzle;
  const hasGrown = asked.size !== undefined && !puzzle.rows && size > asked.size;
  const text = (): string[] => wordSearchLines(puzzle, options);
  return {
    seed,
    name: `words-${seed}`,
    data: puzzle,
    text,
    page: () => ({ ...puzzle, title, difficulty: asked.difficulty }),
    notes: () => [
      ...puzzle.warnings.map(({ message }) => `Warning: ${reworded(message)}`),
      ...(hasGrown ? [`The grid grew to ${size}×${size} to hold the words.`] : []),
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
