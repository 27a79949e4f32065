import { checkOptions, mustBe } from "../options.js";
import type { ThemeWordInput } from "../wordsearch/types.js";
import { withoutSeparatorHint } from "./csv.js";
import { decode, type FileContent } from "./decode.js";
import { faultAt, wordFault } from "./fault.js";
import { looksLikeJson, readJson } from "./json.js";
import { checkCount, refuseHugeText, type Column, type Entry } from "./words/entry.js";
import { gradeOrderOf } from "./words/grade.js";
import { entriesOfJson } from "./words/json.js";
import { entriesOfText } from "./words/text.js";

/** How to read a word file. */
export type WordFileOptions = {
  /** The column that holds the words: its name, its position from 1, or `"all"` for every cell. */
  column?: string | number | undefined;
};

/**
 * Reads the words of a list, a CSV file or a JSON file, in order and spelt as in the file.
 * A file that could be read in two ways is refused, with the line and the cause.
 * @example parseWordList("Mot;Niveau\nécole;CP\ncœur;CE1") // ["école", "cœur"]
 */
export function parseWordList(content: FileContent, options?: WordFileOptions): string[] {
  return readEntries(content, options).map(({ word }) => word);
}

/**
 * Reads the same files as `parseWordList`, with each word's grade. A word without one suits all.
 * @example parseWordBank("Mot;Niveau\nécole;CP") // [{ word: "école", minGradeOrder: 1 }]
 */
export function parseWordBank(content: FileContent, options?: WordFileOptions): ThemeWordInput[] {
  return readEntries(content, options).map(({ word, grade, place }) => ({
    word,
    minGradeOrder: gradeOrderOf(grade, place),
  }));
}

function readEntries(content: FileContent, options: WordFileOptions | undefined): Entry[] {
  const column = checkColumn(checkOptions(options, ["column"]).column);
  const text = decode(content, wordFault);
  let entries: Entry[];
  if (looksLikeJson(text)) {
    entries = entriesOfJson(readJson(text, wordFault), column);
  } else {
    refuseHugeText(text);
    entries = entriesOfText(withoutSeparatorHint(text), column);
  }
  checkCount(entries.length);
  if (entries.length > 0) return entries;
  throw faultAt("EMPTY_WORD_LIST", undefined, "The file holds no words.");
}

function checkColumn(column: unknown): Column {
  if (column == null) return undefined;
  if (typeof column === "string" && column.trim() !== "") return column;
  if (typeof column === "number" && Number.isInteger(column) && column >= 1) return column;
  throw mustBe("column", 'a name, a position from 1, or "all"', column);
}
