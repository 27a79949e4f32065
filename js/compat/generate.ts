import { PuzzleGenerationError } from "../errors.js";
import { checkArray, isRecord } from "../options.js";
import {
  BATCH_OPTIONS,
  generatePuzzleBatchSync,
  type BatchOptions,
  type BatchResult,
} from "../wordsearch/batch.js";
import { generatePuzzleSync } from "../wordsearch/generate.js";
import type { BatchPuzzleRequest } from "../wordsearch/jobs.js";
import { shouldSimplifyAccents } from "../wordsearch/resolve.js";
import { buildSolutionData, buildWordList } from "../wordsearch/stored.js";
import type { GenerateOptions, PuzzleResult } from "../wordsearch/types.js";
import { lenientOptions, onlyKnown } from "./lenient.js";

type Lenient = ReturnType<typeof lenientOptions>;

/** Spells a result's lists as the old engine did. */
function respell(result: PuzzleResult, { options, skipped }: Lenient): PuzzleResult {
  const listsGridLetters = options.simplifyAccents ?? shouldSimplifyAccents(options.grade);
  const { placements, size, solutionData } = result;
  for (const placement of placements) placement.displayWord = placement.displayWord.toUpperCase();
  result.wordList = buildWordList(placements, listsGridLetters);
  solutionData.words = buildSolutionData(placements, size, listsGridLetters).words;
  result.warnings.unshift(...skipped);
  return result;
}

/** Makes a word search, synchronously. Entries under two letters are skipped with a warning. */
export function generatePuzzle(options: GenerateOptions): PuzzleResult {
  const lenient = lenientOptions(options);
  return respell(generatePuzzleSync(lenient.options), lenient);
}

/** Makes many word searches, synchronously. `stopOnFirstFailure` returns, with `aborted: true`. */
export function generatePuzzleBatch(
  requests: readonly BatchPuzzleRequest[],
  options?: BatchOptions,
): BatchResult {
  const lenients = checkArray("requests", requests).map((request) =>
    lenientOptions(request?.options),
  );
  const cleaned = requests.map((request, index) =>
    isRecord(request) ? { id: request.id, options: (lenients[index] as Lenient).options } : request,
  );
  // Ids may repeat, so progress is what says which requests succeeded.
  const succeeded: Lenient[] = [];
  const known = onlyKnown(options, BATCH_OPTIONS);
  const onProgress: BatchOptions["onProgress"] = (progress) => {
    if (progress.successful > succeeded.length)
      succeeded.push(lenients[progress.current - 1] as Lenient);
    known?.onProgress?.(progress);
  };
  const batch = resultOrPartial(() => generatePuzzleBatchSync(cleaned, { ...known, onProgress }));
  batch.successes.forEach(({ result }, index) => respell(result, succeeded[index] as Lenient));
  return batch;
}

function resultOrPartial(run: () => BatchResult): BatchResult {
  try {
    return run();
  } catch (error) {
    if (error instanceof PuzzleGenerationError && error.details.partial)
      return error.details.partial as BatchResult;
    throw error;
  }
}
