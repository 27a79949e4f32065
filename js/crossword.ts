// `@mots/engine/crossword`: criss-cross, mots casés, mots coupés, mots croisés and mots fléchés.
export {
  generateArrowword,
  generateCrissCross,
  generateCrossword,
  generateFillIn,
  generateSplitWords,
  validateCrossword,
} from "./crossword/async.js";
export { toIpuz, type Ipuz, type IpuzOptions } from "./crossword/ipuz.js";
export { parseCrosswords } from "./crossword/parse.js";
export { generateCrosswordSeries, generateCrosswordStream } from "./crossword/series.js";
export {
  generateArrowwordSync,
  generateCrissCrossSync,
  generateCrosswordSync,
  generateFillInSync,
  generateSplitWordsSync,
  validateCrosswordSync,
} from "./crossword/sync.js";
export type * from "./crossword/types.js";
export { PuzzleGenerationError } from "./errors.js";
export { CROSSWORD_KINDS, FORCE_SIDES } from "./generated/crossword.js";
export type {
  Crossword,
  CrosswordFindingCode,
  CrosswordKind,
  Entry,
  GridKind,
  LexiconEntry,
  SplitPair,
  SplitWords,
} from "./generated/crossword.js";
