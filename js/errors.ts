import type { PuzzleErrorCode } from "./generated/common.js";

export type { PuzzleErrorCode };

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
