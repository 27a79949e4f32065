import {
  puzzleToString,
  type Grid,
  type SavablePuzzle,
  type SudokuStep,
} from "@mots/engine/sudoku";

/** A grid with rules between its boxes, in a form that `parseSudoku` reads back. */
export function sudokuLines(grid: Grid, symbolOf: (value: number) => string = String): string[] {
  const box = Math.sqrt(grid.length);
  const width = symbolOf(grid.length).length;
  const groups = <T>(items: T[]): T[][] =>
    Array.from({ length: box }, (_, index) => items.slice(index * box, (index + 1) * box));
  const rows = grid.map((row) =>
    groups(row.map((value) => (value ? symbolOf(value) : ".").padStart(width)))
      .map((cells) => cells.join(" "))
      .join(" | "),
  );
  const rule = (rows[0] ?? "").replace(/[^|]/g, "-").replaceAll("|", "+");
  return groups(rows).flatMap((band, index) => (index === 0 ? band : [rule, ...band]));
}

/** A puzzle under the comment that holds its seed. */
export function sudokuText(puzzle: SavablePuzzle, withSolution = false): string {
  const comment = puzzleToString(puzzle).split("\n", 1);
  const solution =
    withSolution && puzzle.solution ? ["# Solution", ...sudokuLines(puzzle.solution)] : [];
  return [...comment, ...sudokuLines(puzzle.grid), ...solution].join("\n");
}

/** Numbered steps. */
export function stepLines(steps: SudokuStep[]): string[] {
  return steps.map(({ technique, text }, index) => `${index + 1}. [${technique}] ${text}`);
}
