// This file must not import the decoder: a page that reads pasted text bundles none.
import { mustBe } from "../options.js";
import { wordFault } from "./fault.js";
import { cleanText } from "./text.js";
import { knownGrade } from "./words/grade.js";
import { REASONS } from "./words/notes.js";
import { checkColumn, readWords } from "./words/read.js";
import type { List, Note } from "./words/reading.js";
import type { LineNote, ListEntry, WordFileOptions, WordLists } from "./words/types.js";

/**
 * Reads the lists of a text, CSV or JSON file, and accounts for each of its lines.
 * `decodeFile` gives the text of bytes.
 * @example readWordLists("Animaux :\nchat : il miaule").lists
 * // [{ title: "Animaux", entries: [{ word: "chat", clue: "il miaule", line: 2 }] }]
 */
export function readWordLists(text: string, options?: WordFileOptions): WordLists {
  const column = checkColumn(options);
  if (typeof text !== "string") throw mustBe("text", "a string (decodeFile reads bytes)", text);
  const clean = cleanText(text, wordFault);
  const reading = readWords(clean, { column, givesLists: true });
  const lists = new Map<List, ListEntry[]>();
  for (const { word, label, clue, grade: written, list, line } of reading.entries) {
    const grade = written ? knownGrade(written) : undefined;
    if (written && grade === undefined) reading.doubt(line, "unknownGrade");
    if (!lists.has(list)) lists.set(list, []);
    lists.get(list)?.push({
      word,
      ...(label && { label }),
      ...(clue && { clue }),
      ...(grade !== undefined && { grade }),
      line,
    });
  }
  for (const list of reading.lists) {
    if (!list.title || lists.has(list)) continue;
    reading.skip(list.line, "emptyTitle");
  }
  const hasNotes = reading.skipped.length + reading.doubts.length > 0;
  const lines = hasNotes ? clean.split("\n") : [];
  return {
    lists: reading.lists.flatMap((list) => {
      const entries = lists.get(list);
      return entries ? [{ ...(list.title && { title: list.title }), entries }] : [];
    }),
    skipped: withText(reading.skipped, lines),
    doubts: withText(reading.doubts, lines),
  };
}

/** One note a line, in order. Of several reasons, the first is kept. */
function withText(notes: Note[], lines: string[]): LineNote[] {
  return notes
    .toSorted((a, b) => a.line - b.line)
    .filter(({ line }, index, sorted) => line !== sorted[index - 1]?.line)
    .map(({ line, reason }) => ({
      line,
      text: lines[line - 1]?.trim() ?? "",
      reason: REASONS[reason],
    }));
}
