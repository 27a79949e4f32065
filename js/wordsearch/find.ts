import { engine } from "#engine/wordtools";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callAsync } from "../facade/call.js";
import type { FoundWords, GridInput, WordInput } from "./types.js";
import { unpackFoundWords } from "./unpack.js";

/**
 * Solves a word search: every place where each word reads, in all eight directions.
 * @example const { found, missing } = await findWords(["CHAT", "OURS"], ["chat", "loup"])
 */
export async function findWords(
  grid: GridInput,
  words: readonly WordInput[],
  call?: CallOptions,
): Promise<FoundWords> {
  return unpackFoundWords(
    await callAsync(engine, "wordtools.find", { grid, words }, signalOf(call)),
  );
}
