// What the main entry and the sudoku entry both export.
export { generateBatch as generateSudokuBatch, generateSudokuStream } from "./batch.js";
export { generateSudoku, generateSudokuSync } from "./generate.js";
export type {
  BatchGenerationConfig,
  BatchGenerationResult,
  DifficultyLevel,
  GeneratedPuzzle,
  PuzzleGenerationConfig,
  SudokuFailure,
  SudokuSize,
  SudokuStreamItem,
  SudokuTechnique,
  SymmetryType,
} from "./types.js";
