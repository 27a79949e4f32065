export type { Cell, Direction } from "../play/geometry.js";
export { selectWordsFromBank } from "./bank.js";
export {
  generatePuzzleBatch,
  generatePuzzleBatchSync,
  summarizeBatch,
  type BatchOptions,
  type BatchResult,
  type BatchStats,
  type BatchSummary,
} from "./batch.js";
export { fillEmptyCells, FRENCH_LETTER_WEIGHTS, weightedRandomLetter } from "./filler.js";
export { generatePuzzle, generatePuzzleSync } from "./generate.js";
export type {
  BatchFailure,
  BatchPuzzleRequest,
  BatchSuccess,
  StreamItem,
  StreamOptions,
} from "./jobs.js";
export {
  DIFFICULTY_PRESETS,
  GRADE_ORDER,
  GRADE_WORD_LENGTH,
  SHAPE_NAMES,
  type DifficultyPreset,
} from "./presets.js";
export {
  resolveGenerateOptions,
  type ResolvedOptions,
  type ResolveOptionsInput,
} from "./resolve.js";
export {
  buildSolutionData,
  buildWordList,
  placementsFromWordList,
  toPrismaPuzzlePayload,
  type PrismaPuzzleMeta,
  type PrismaPuzzlePayload,
} from "./stored.js";
export { resolveThemeSeries } from "./series.js";
export { generatePuzzleStream } from "./stream.js";
export {
  generateFromTheme,
  resolveThemeOptions,
  type SeededOptions,
  type ThemeOptions,
} from "./theme.js";
export type * from "./types.js";
export {
  assertValidPuzzle,
  PuzzleValidationError,
  validatePuzzle,
  validatePuzzleSync,
  type CheckedPuzzle,
} from "./validate.js";
export { normalizeWord } from "./words.js";
