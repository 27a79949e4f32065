import { checkPuzzle } from "./json.js";
import type { SavablePuzzle } from "./types.js";

/**
 * A puzzle as text that `parseSudoku` reads: a `#` comment with its seed and configuration, then a
 * line for each row, with dots for blanks.
 */
export function puzzleToString(puzzle: SavablePuzzle): string {
  const { grid, size, seed, difficulty, targetDifficulty, symmetry, id } = checkPuzzle(puzzle);
  const target = targetDifficulty === difficulty ? undefined : targetDifficulty;
  const facts = Object.entries({
    seed,
    size,
    difficulty,
    target,
    symmetry,
    id: id?.replace(/[\s\p{Cc}]/gu, "_"),
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${value}`);
  const width = String(size).length;
  const rows = grid.map((row) =>
    row.map((value) => String(value || ".").padStart(width)).join(size > 9 ? " " : ""),
  );
  return `# ${facts.join(" ")}\n${rows.join("\n")}\n`;
}
