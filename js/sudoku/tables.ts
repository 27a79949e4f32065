// Replies point into these tables, so their order is that of the engine's enums.
import type { DifficultyLevel, SudokuSize, SudokuTechnique, SymmetryType } from "./types.js";

/** Every size, smallest first. */
export const SUDOKU_SIZES: readonly SudokuSize[] = [4, 9, 16, 25];

/** Every level, easiest first. */
export const DIFFICULTY_LEVELS: readonly DifficultyLevel[] = [
  "easy",
  "medium",
  "hard",
  "expert",
  "diabolical",
];

/** Every pattern of clues. */
export const SYMMETRY_TYPES: readonly SymmetryType[] = [
  "none",
  "rotational",
  "reflectional",
  "diagonal",
];

/** Every technique, simplest first. */
export const SUDOKU_TECHNIQUES: readonly SudokuTechnique[] = [
  "naked-single",
  "hidden-single",
  "pointing",
  "claiming",
  "naked-pair",
  "hidden-pair",
  "naked-triple",
  "hidden-triple",
  "x-wing",
  "swordfish",
  "xy-wing",
  "xyz-wing",
  "x-chain",
  "xy-chain",
  "trial-and-error",
];
