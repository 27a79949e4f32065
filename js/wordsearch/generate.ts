import { engine } from "#engine/words";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callGrouped } from "../facade/grouped-call.js";
import { copyWords, GENERATE, seededOptions } from "./options.js";
import type { GenerateOptions, PuzzleResult } from "./types.js";
import { unpackPuzzle } from "./unpack.js";

/**
 * Makes a word search on a libuv thread. Every word is placed and reads in one place only, and no
 * rude word appears by accident.
 * @example const { grid, wordList } = await generatePuzzle({ words: ["école", "cœur"], size: 8 })
 */
export async function generatePuzzle(
  options: GenerateOptions,
  call?: CallOptions,
): Promise<PuzzleResult> {
  const sent = copyWords(seededOptions(options));
  return await callGrouped(engine, GENERATE, sent, signalOf(call), (reply) =>
    unpackPuzzle(reply, sent),
  );
}
