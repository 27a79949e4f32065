import { engine } from "#engine/splitwords";
import { signalOf, type CallOptions } from "../../facade/abort.js";
import { callAsync } from "../../facade/call.js";
import type { SplitWords } from "../../generated/crossword.js";
import { inputsOf } from "../crossword/shared.js";
import type { SplitWordsOptions } from "./types.js";
import { GENERATE, splitRequest, withWords } from "./request.js";

/** Makes mots coupés: words cut between syllables, whose parts join up in one way only. */
export async function generateSplitWords(
  options: SplitWordsOptions,
  call?: CallOptions,
): Promise<SplitWords> {
  const [{ body, list, checksFrench }, signal] = [splitRequest(options), signalOf(call)];
  const dictionary = await inputsOf(list, signal);
  const french = checksFrench && (await import("./french.js")).frenchWords();
  return (await callAsync(engine, GENERATE, body, signal, withWords(dictionary, french))).json();
}
