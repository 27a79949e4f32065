// The words of a source, in the forms that the library's crosswords take.
import { GRADE_ORDER, type GradeSlug, type WordInput } from "@mots/engine";
import type { BookTheme } from "@mots/engine/print";
import { notePlaces } from "../../input/places.js";
import { themesOf, type Chapter } from "../../input/themes.js";
import { wordOf, type Entry } from "../../input/words.js";

/** The words of a source, less those of a bank that the grade does not know yet. */
export function knownEntries({ entries, isBank }: Chapter, grade: GradeSlug | undefined): Entry[] {
  if (!isBank || grade === undefined) return entries;
  return entries.filter((entry) => (entry.grade ?? 0) <= GRADE_ORDER[grade]);
}

/** A book's chapters as themes, with only the words that the grade knows. */
export function knownThemes(chapters: Chapter[], grade: GradeSlug | undefined): BookTheme[] {
  return themesOf(
    chapters.map((chapter) => ({ ...chapter, entries: knownEntries(chapter, grade) })),
  );
}

/** Entries as the library's `words`. */
export function asWords(entries: Entry[]): WordInput[] {
  notePlaces("words", entries);
  return entries.map(wordOf);
}
