// The old `lib/puzzle-engine` module: the same names, all synchronous.
export { generatePuzzle, generatePuzzleBatch } from "./compat/generate.js";
export { generateGrid, puzzleResultToLegacyGrid, type Grid } from "./compat/grid.js";
export {
  assertValidPuzzle,
  resolveGenerateOptions,
  toPrismaPuzzlePayload,
  validatePuzzle,
} from "./compat/helpers.js";
export { prepareWords, stripAccents, type PreparedWord } from "./compat/words.js";
export { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "./errors.js";
export type { BatchProgress } from "./facade/progress.js";
export * from "./play.js";
export { createRng, mulberry32 } from "./random.js";
export { randomSeed, type Seed } from "./seed.js";
export { selectWordsFromBank } from "./wordsearch/bank.js";
export {
  summarizeBatch,
  type BatchOptions,
  type BatchResult,
  type BatchStats,
  type BatchSummary,
} from "./wordsearch/batch.js";
export {
  fillEmptyCells,
  FRENCH_LETTER_WEIGHTS,
  weightedRandomLetter,
} from "./wordsearch/filler.js";
export type { BatchFailure, BatchPuzzleRequest, BatchSuccess } from "./wordsearch/jobs.js";
export {
  DIFFICULTY_PRESETS,
  GRADE_ORDER,
  GRADE_WORD_LENGTH,
  type DifficultyPreset,
} from "./wordsearch/presets.js";
export {
  resolveGridSize,
  shouldSimplifyAccents,
  type ResolvedOptions,
  type ResolveOptionsInput,
} from "./wordsearch/resolve.js";
export {
  buildSolutionData,
  buildWordList,
  placementsFromWordList,
  type PrismaPuzzleMeta,
  type PrismaPuzzlePayload,
} from "./wordsearch/stored.js";
export type * from "./wordsearch/types.js";
export { PuzzleValidationError, type CheckedPuzzle } from "./wordsearch/validate.js";
export { normalizeWord } from "./wordsearch/words.js";
