import { engine } from "#engine/sudoku";
import { PuzzleGenerationError } from "../errors.js";
import { optionalSignal } from "../facade/abort.js";
import type { BatchPlan } from "../facade/chunk.js";
import { intakeOf } from "../facade/intake.js";
import { runChunks } from "../facade/pipeline.js";
import { Tally } from "../facade/progress.js";
import { encodeRequest } from "../facade/request.js";
import { checkOptions, optionalCallback, optionalWhole } from "../options.js";
import type { ResolvedConfig } from "./config.js";
import { GENERATE } from "./generate.js";
import { seriesOf, type Series } from "./series.js";
import type { BatchGenerationConfig, BatchGenerationResult, SudokuStreamItem } from "./types.js";
import { unpackSudoku } from "./unpack.js";

// oxfmt-ignore
const BATCH_OPTIONS = [
  "count", "skip", "seedStart", "seedMode", "size", "sizes", "difficulty", "difficulties", "symmetry",
  "validateUniqueness", "maxRetries", "timeBudgetMs", "concurrency", "onProgress", "signal",
] as const;

/** A batch keeps every puzzle in memory: these come to about 300 MB. */
const MAX_SMALL_PUZZLES = 100_000;
const MAX_LARGE_PUZZLES = 20_000;

type Outcome = { item: SudokuStreamItem; elapsedMs: number };

const PLAN: BatchPlan<ResolvedConfig, Outcome> = {
  encode: (config) => encodeRequest(GENERATE, config),
  succeed: (config, reply) => ({
    item: { ok: true, puzzle: unpackSudoku(reply, config) },
    elapsedMs: reply.elapsedMs(),
  }),
  fail: ({ seed }, { code, message }, elapsedMs) => ({
    item: { ok: false, seed, code, message },
    elapsedMs,
  }),
};

async function* run(
  config: Partial<BatchGenerationConfig>,
  { configs }: Series,
  tally: Tally,
): AsyncGenerator<SudokuStreamItem, void, undefined> {
  const onProgress = optionalCallback("onProgress", config.onProgress);
  const signal = optionalSignal(config.signal);
  const concurrency = optionalWhole("concurrency", config.concurrency, 1);
  for await (const outcomes of runChunks(engine, intakeOf(configs, "configs"), PLAN, {
    concurrency,
    signal,
  })) {
    for (const { item, elapsedMs } of outcomes) {
      signal?.throwIfAborted();
      tally.add(item.ok, elapsedMs);
      if (onProgress) await onProgress(tally.progress());
      yield item;
    }
  }
}

/**
 * Yields sudoku in order, with back-pressure and flat memory. `count` may be `Infinity`, and leaving
 * the loop stops the work.
 * @example for await (const item of generateSudokuStream({ count: 1e6, seedStart: 1 })) save(item)
 */
export async function* generateSudokuStream(
  config: BatchGenerationConfig,
): AsyncGenerator<SudokuStreamItem, void, undefined> {
  const checked = checkOptions(config, BATCH_OPTIONS, "config");
  const series = seriesOf(checked);
  yield* run(checked, series, new Tally(series.total));
}

/** Makes many sudoku on every core. The result never depends on the number of threads. */
export async function generateBatch(config: BatchGenerationConfig): Promise<BatchGenerationResult> {
  const startedAt = performance.now();
  const checked = checkOptions(config, BATCH_OPTIONS, "config");
  const series = seriesOf(checked);
  const limit = series.largest > 9 ? MAX_LARGE_PUZZLES : MAX_SMALL_PUZZLES;
  if (series.total > limit) {
    const message = `count is ${series.total}; a batch of this size holds ${limit}. Use generateSudokuStream.`;
    throw new PuzzleGenerationError("BATCH_SIZE_EXCEEDED", message, { field: "count", limit });
  }
  const tally = new Tally(series.total);
  const puzzles: BatchGenerationResult["puzzles"] = [];
  const failures: BatchGenerationResult["failures"] = [];
  for await (const item of run(checked, series, tally)) {
    if (item.ok) puzzles.push(item.puzzle);
    else
      failures.push({
        index: puzzles.length + failures.length,
        seed: item.seed,
        code: item.code,
        message: item.message,
      });
  }
  const { total, successful, failed, averageTimeMs } = tally.progress();
  const totalTimeMs = performance.now() - startedAt;
  return { puzzles, failures, summary: { total, successful, failed, totalTimeMs, averageTimeMs } };
}
