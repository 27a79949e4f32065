// The words and clues that a crossword may use. The French ones load only when they are needed.
import type { LexiconEntry } from "@mots/engine/crossword";
import { readWhole } from "../../input/files.js";
import { notePlaces } from "../../input/places.js";
import { parseJson } from "../../input/rows.js";
import { tablesOf } from "../../input/tables.js";
import { readList, type Entry } from "../../input/words.js";

export async function frenchLexicon(): Promise<LexiconEntry[]> {
  return (await import("@mots/engine/lexicon")).FRENCH_LEXICON;
}

/** The library's own shape as JSON, or any word file with definitions. The library checks both. */
export async function readLexicon(path: string | undefined): Promise<LexiconEntry[]> {
  if (path === undefined) return frenchLexicon();
  if (/\.json$/i.test(path)) {
    const value = await readWhole(path, async (bytes) =>
      parseJson((await tablesOf(bytes))[0]?.text ?? ""),
    );
    if (Array.isArray(value) && value.some((entry) => entry?.clues)) return value as LexiconEntry[];
  }
  const { entries } = await readList(path, {});
  notePlaces("lexicon", entries);
  return entries.map(({ word, clue }) => ({ word, clues: clue ? [clue] : [] }));
}

/** Gives each word that has no clue the first that the lexicon has for that spelling. */
export function withClues(entries: Entry[], lexicon: readonly LexiconEntry[]): Entry[] {
  // Accents are kept: pêche and péché have different clues.
  const spelling = (word: string): string =>
    word.trim().normalize().toLowerCase().replaceAll("œ", "oe");
  const clues = new Map(lexicon.map((entry) => [spelling(entry.word), entry.clues?.[0]]));
  return entries.map((entry) => {
    const clue = entry.clue ?? clues.get(spelling(entry.word));
    return clue ? { ...entry, clue } : entry;
  });
}
