/** Why a call failed. */
export type PuzzleErrorCode =
  | "EMPTY_WORD_LIST"
  | "INVALID_WORD"
  | "PLACEMENT_FAILED"
  | "TIME_BUDGET_EXCEEDED"
  | "BATCH_SIZE_EXCEEDED"
  | "INSUFFICIENT_WORD_BANK"
  | "INVALID_OPTIONS"
  | "INVALID_GRID"
  | "GENERATION_FAILED"
  | "LIMIT_EXCEEDED"
  | "INTERNAL";

/** The facts in an error's message, as data. Which ones are present depends on the code. */
export type PuzzleErrorDetails = {
  /** The option at fault, such as `size` or `words[3]`. */
  field?: string;
  /** The words at fault, as they were typed. */
  words?: string[];
  /** A side that would hold the words. */
  suggestedSize?: number;
  /** How many solutions a sudoku has: 0, or 2 for more than one. */
  solutionCount?: number;
  /** The limit that was passed. */
  limit?: number;
  [fact: string]: unknown;
};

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
    this.details = details;
  }
}
