import type { PuzzleErrorCode, PuzzleErrorReason } from "./generated/common.js";

export type { PuzzleErrorCode, PuzzleErrorReason };

/** The facts in an error's message, as data. Which ones are present depends on the reason. */
export type PuzzleErrorDetails = {
  /** The cause, in a word that never changes. Every error has one. */
  reason?: PuzzleErrorReason | (string & {});
  /** The option at fault, such as `size` or `words[3]`. */
  field?: string;
  /** What the message says of `field`, after naming it. */
  problem?: string;
  /** The other options that the message may name. */
  related?: string[];
  /** The option that goes with `field`, when only one of the two is given. */
  pairedWith?: string;
  /** The words at fault, as they were typed. */
  words?: string[];
  /** A side that would hold the words. */
  suggestedSize?: number;
  /** How many solutions a sudoku has: 0, or 2 for more than one. */
  solutionCount?: number;
  /** The limit that was passed. */
  limit?: number;
  /** The values that `field` may take. */
  choices?: (string | number)[];
  /** The options that exist, when `field` is not one. */
  options?: string[];
  /** The least that `field` may be. */
  min?: number;
  /** The most that `field` may be. */
  max?: number;
  [fact: string]: unknown;
};

/** The reason of an error that is given no more precise one. */
export const GENERAL_REASONS = {
  EMPTY_WORD_LIST: "empty",
  INVALID_WORD: "malformed",
  PLACEMENT_FAILED: "fit",
  TIME_BUDGET_EXCEEDED: "time",
  BATCH_SIZE_EXCEEDED: "batch-size",
  INSUFFICIENT_WORD_BANK: "too-few-words",
  INVALID_OPTIONS: "value",
  INVALID_GRID: "malformed",
  GENERATION_FAILED: "attempts",
  LIMIT_EXCEEDED: "limit",
  INTERNAL: "internal",
} as const satisfies Record<PuzzleErrorCode, PuzzleErrorReason>;

/** Every failure of the package. The message names the cause and says what would work. */
export class PuzzleGenerationError extends Error {
  /** Why the call failed. */
  readonly code: PuzzleErrorCode;
  /** The facts in the message, as data. */
  readonly details: PuzzleErrorDetails;

  constructor(code: PuzzleErrorCode, message: string, details: PuzzleErrorDetails = {}) {
    super(message);
    this.name = "PuzzleGenerationError";
    this.code = code;
    const reason = typeof details.cause === "string" ? details.cause : GENERAL_REASONS[code];
    this.details = { reason, ...details };
  }
}

/** `error` with a `place` before its message, and more `facts`. Its `cause` is `error` itself. */
export function within(
  error: PuzzleGenerationError,
  place: string,
  facts?: PuzzleErrorDetails,
): PuzzleGenerationError {
  const placed = new PuzzleGenerationError(error.code, place + error.message, {
    ...error.details,
    ...facts,
  });
  placed.cause = error;
  return placed;
}

/** `error` for a caller who knows its field by another name. */
export function renamed(error: PuzzleGenerationError, field: string): PuzzleGenerationError {
  const { problem } = error.details;
  const message = problem === undefined ? error.message : `${field} ${problem}`;
  return new PuzzleGenerationError(error.code, message, { ...error.details, field });
}
