export { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "./errors.js";
export type { CallOptions } from "./facade/abort.js";
export type { BatchProgress } from "./facade/progress.js";
export { SeededRandom } from "./random.js";
export type { FileContent } from "./readers/decode.js";
export { parseSudoku, type SudokuFileOptions } from "./readers/sudoku.js";
export type { SudokuAlphabet } from "./readers/sudoku/cells.js";
export type { ParsedSudoku } from "./readers/sudoku/types.js";
export { seedFromText, type Seed } from "./seed.js";
export {
  generateBatch,
  generateBatch as generateSudokuBatch,
  generateSudokuStream,
} from "./sudoku/batch.js";
export type { ResolvedConfig } from "./sudoku/config.js";
export { loadPuzzleFromFile, savePuzzleToFile } from "./sudoku/files.js";
export { generateRandomSeed, generateSudoku } from "./sudoku/generate.js";
export { generateFromSeed, generateSudokuSync, PuzzleGenerator } from "./sudoku/generate-sync.js";
export { boxShape, countClues, hasRotationalSymmetry, hasSymmetry } from "./sudoku/grid.js";
export { puzzleFromJSON, puzzleToJSON } from "./sudoku/json.js";
export * from "./sudoku/solve.js";
export * from "./sudoku/solve-sync.js";
export * from "./sudoku/tables.js";
export { puzzleToString } from "./sudoku/text.js";
export type * from "./sudoku/types.js";
