import { engine } from "#engine/wordtools";
import { syncEngine } from "#sync-engine/wordtools";
import { PuzzleGenerationError } from "../errors.js";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callAsync, callSync } from "../facade/call.js";
import type { Reply } from "../facade/reply.js";
import { isRecord } from "../options.js";
import type { PuzzleResult, StoredPuzzle, ValidationContext, ValidationReport } from "./types.js";
import { unpackFinding } from "./unpack.js";

const VALIDATE = "wordtools.validate";
const CODES_IN_MESSAGE = 3;

/** The fields of a `PuzzleResult` that are checked. Results of other engines may lack the rest. */
export type CheckedPuzzle = Pick<
  PuzzleResult,
  "grid" | "size" | "placements" | "wordList" | "solutionData"
>;

/** What `assertValidPuzzle` rejects with. */
export class PuzzleValidationError extends Error {
  /** Everything that was found. */
  readonly report: ValidationReport;

  constructor(report: ValidationReport) {
    const shown = report.errors.slice(0, CODES_IN_MESSAGE);
    const more = report.errors.length - shown.length;
    const faults = shown.map(({ code, message }) => `${code}: ${message}`).join(" ");
    super(`The puzzle is not valid. ${faults}${more > 0 ? ` (and ${more} more)` : ""}`);
    this.name = "PuzzleValidationError";
    this.report = report;
  }
}

/** Only the parts that are checked: a row's other columns may hold dates or anything else. */
function partsOf(puzzle: unknown): unknown {
  if (!isRecord(puzzle)) return puzzle;
  const { gridData, grid, size, rows, cols, placements, wordList, solutionData } = puzzle;
  const language = typeof puzzle.language === "string" ? puzzle.language : undefined;
  return gridData == null
    ? { grid, size, rows, cols, placements, wordList, solutionData, language }
    : { gridData, wordList, solutionData, language };
}

function unpackReport(reply: Reply): ValidationReport {
  const errors = reply.list(unpackFinding);
  return {
    valid: errors.length === 0,
    errors,
    warnings: reply.list(unpackFinding),
  } as ValidationReport;
}

/** A puzzle that holds what JSON cannot, such as `NaN`, is malformed. Other errors go on. */
function reportUnsendable(error: unknown): ValidationReport {
  const isAboutPuzzle =
    error instanceof PuzzleGenerationError &&
    error.code === "INVALID_OPTIONS" &&
    /^puzzle\b/.test(error.details.field ?? "") &&
    error.message.startsWith("puzzle");
  if (!isAboutPuzzle) throw error;
  return {
    valid: false,
    errors: [{ code: "MALFORMED_PUZZLE", message: error.message }],
    warnings: [],
  };
}

/** Checks a result or a stored row on a libuv thread. A malformed one gives a report, not an error. */
export async function validatePuzzle(
  puzzle: CheckedPuzzle | StoredPuzzle,
  context?: ValidationContext & CallOptions,
  call?: CallOptions,
): Promise<ValidationReport> {
  const { signal, ...rest } = isRecord(context) ? context : { signal: undefined };
  const request = { context: isRecord(context) ? rest : context, puzzle: partsOf(puzzle) };
  return callAsync(engine, VALIDATE, request, signalOf(call ?? { signal })).then(
    unpackReport,
    reportUnsendable,
  );
}

/** Like `validatePuzzle`, on the calling thread. */
export function validatePuzzleSync(
  puzzle: CheckedPuzzle | StoredPuzzle,
  context?: ValidationContext,
): ValidationReport {
  try {
    return unpackReport(callSync(syncEngine, VALIDATE, { context, puzzle: partsOf(puzzle) }));
  } catch (error) {
    return reportUnsendable(error);
  }
}

/** Rejects with a `PuzzleValidationError` unless the puzzle is valid. */
export async function assertValidPuzzle(
  puzzle: CheckedPuzzle | StoredPuzzle,
  context?: ValidationContext & CallOptions,
  call?: CallOptions,
): Promise<void> {
  const report = await validatePuzzle(puzzle, context, call);
  if (!report.valid) throw new PuzzleValidationError(report);
}
