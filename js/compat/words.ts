import { spell } from "../wordsearch/words.js";

/** A word as it is listed, in capitals, and as the grid holds it. */
export type PreparedWord = { displayWord: string; gridWord: string };

/** `text` without the accents of its Latin letters. Case and punctuation are kept. */
export function stripAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize("NFC");
}

/** The distinct words with 2 to `maxWordLength` letters, longest first. */
export function prepareWords(
  words: readonly string[],
  simplifyAccents: boolean,
  maxWordLength: number,
): PreparedWord[] {
  const seen = new Set<string>();
  return spell(words, simplifyAccents)
    .filter(
      ({ length, gridWord }) =>
        length >= 2 && length <= maxWordLength && seen.size < seen.add(gridWord).size,
    )
    .sort((a, b) => b.length - a.length)
    .map(({ displayWord, gridWord }) => ({ displayWord: displayWord.toUpperCase(), gridWord }));
}
