import { engine } from "#engine/words";
import { syncEngine } from "#sync-engine/words";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callSync } from "../facade/call.js";
import { callGrouped } from "../facade/grouped-call.js";
import { isRecord, mustBe } from "../options.js";
import { resolveSeed } from "../seed.js";
import type { GenerateOptions, PuzzleResult } from "./types.js";
import { unpackPuzzle, type SentOptions } from "./unpack.js";

/** The engine's name for generation. */
export const GENERATE = "words.generate";

/** Refuses anything but an object. The engine checks its members. */
export function checkGenerateOptions<T>(options: T): T {
  if (isRecord(options)) return options;
  throw mustBe("options", "an object", options);
}

/** A copy that is safe to read after the caller has gone on to change their own arrays. */
export function snapshot(options: GenerateOptions, seed: number): SentOptions {
  const copy = { ...options, seed };
  if (Array.isArray(copy.words)) copy.words = copy.words.slice();
  if (Array.isArray(copy.extraWords)) copy.extraWords = copy.extraWords.slice();
  return copy;
}

/**
 * Makes a word search on a libuv thread. Every word is placed and reads in one place only, and no
 * rude word appears by accident.
 * @example const { grid, wordList } = await generatePuzzle({ words: ["école", "cœur"], size: 8 })
 */
export async function generatePuzzle(
  options: GenerateOptions,
  call?: CallOptions,
): Promise<PuzzleResult> {
  const sent = snapshot(options, resolveSeed(checkGenerateOptions(options).seed));
  return await callGrouped(engine, GENERATE, sent, signalOf(call), (reply) =>
    unpackPuzzle(reply, sent),
  );
}

/** Like `generatePuzzle`, on the calling thread. */
export function generatePuzzleSync(options: GenerateOptions): PuzzleResult {
  const seed = resolveSeed(checkGenerateOptions(options).seed);
  const sent = seed === options.seed ? (options as SentOptions) : { ...options, seed };
  return unpackPuzzle(callSync(syncEngine, GENERATE, sent), sent);
}
