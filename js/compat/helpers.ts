// The main entry's helpers, synchronous and deaf to unknown options.
import {
  RESOLVE_OPTIONS,
  resolveGenerateOptions as resolveStrictly,
  type ResolvedOptions,
  type ResolveOptionsInput,
} from "../wordsearch/resolve.js";
import {
  META_OPTIONS,
  toPrismaPuzzlePayload as toPayloadStrictly,
  type PrismaPuzzleMeta,
  type PrismaPuzzlePayload,
} from "../wordsearch/stored.js";
import type { StoredPuzzle, ValidationContext, ValidationReport } from "../wordsearch/types.js";
import {
  PuzzleValidationError,
  validatePuzzleSync,
  type CheckedPuzzle,
} from "../wordsearch/validate.js";
import { onlyKnown, skipShortWords } from "./lenient.js";

// oxfmt-ignore
const CONTEXT_OPTIONS: Record<keyof ValidationContext, 0> = {
  words: 0, grade: 0, difficulty: 0, language: 0, strict: 0, gradeOrder: 0, wordCountMin: 0,
  wordCountMax: 0, minWordLength: 0, maxWordLength: 0, timeBudgetMs: 0,
};

/** Checks a result or a stored row. A malformed one gives a report, not an error. */
export function validatePuzzle(
  puzzle: CheckedPuzzle | StoredPuzzle,
  context: ValidationContext = {},
): ValidationReport {
  return validatePuzzleSync(
    puzzle,
    skipShortWords(onlyKnown(context, Object.keys(CONTEXT_OPTIONS))).options,
  );
}

/** Throws a `PuzzleValidationError` unless the puzzle is valid. */
export function assertValidPuzzle(
  puzzle: CheckedPuzzle | StoredPuzzle,
  context?: ValidationContext,
): void {
  const report = validatePuzzle(puzzle, context);
  if (!report.valid) throw new PuzzleValidationError(report);
}

/** Spells out a difficulty and a grade. An absent seed stays absent. */
export function resolveGenerateOptions(input: ResolveOptionsInput): ResolvedOptions {
  return resolveStrictly(onlyKnown(input, RESOLVE_OPTIONS));
}

/** A row for the `Puzzle` table. */
export function toPrismaPuzzlePayload<Id = string>(
  result: CheckedPuzzle,
  meta: PrismaPuzzleMeta<Id>,
): PrismaPuzzlePayload<Id> {
  return toPayloadStrictly(result, onlyKnown(meta, META_OPTIONS));
}
