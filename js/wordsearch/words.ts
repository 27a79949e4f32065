import { syncEngine } from "#sync-engine/words";
import { callSync } from "../facade/call.js";
import { mustBe } from "../options.js";

/** A word as a puzzle would list it and hold it. */
export type Spelling = { displayWord: string; gridWord: string; length: number };

/** The engine's spelling of each word. Short and blank ones are no error here. */
export function spell(words: readonly string[], simplifyAccents: boolean): Spelling[] {
  return callSync(syncEngine, "words.normalize", { words, simplifyAccents }).list((reply) => ({
    displayWord: reply.text(),
    gridWord: reply.text(),
    length: reply.number(),
  }));
}

/**
 * The letters that a grid would hold for `text`.
 * @example normalizeWord("Arc-en-ciel") // "ARCENCIEL"
 */
export function normalizeWord(text: string, simplifyAccents = true): string {
  if (typeof text !== "string") throw mustBe("text", "a string", text);
  return (spell([text], simplifyAccents)[0] as Spelling).gridWord;
}
