export { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "./errors.js";
export type { CallOptions } from "./facade/abort.js";
export type { BackendName } from "./facade/binding.js";
export { backend } from "./facade/backend.js";
export type { BatchProgress } from "./facade/progress.js";
export { randomSeed, seedFromText, type Seed } from "./seed.js";
export * from "./readers/index.js";
export * from "./sudoku/main.js";
export * from "./wordsearch/index.js";
