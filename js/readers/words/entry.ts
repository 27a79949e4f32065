import { describe, overLimit } from "../../options.js";
import { faultAt, wordFault, type Place } from "../fault.js";

/** A word, the text of its grade (empty if it has none), and where it was found. */
export type Entry = { word: string; grade: string; place: Place };

/** The caller's choice of column. */
export type Column = string | number | undefined;

const MAX_WORDS = 100_000;
const MAX_WORD_LENGTH = 256;

const WRAPPED = /^(?:"(.*)"|'(.*)'|«(.*)»|“(.*)”|\*\*(.*)\*\*|`(.*)`)$/;
const NOT_A_WORD = /^#[A-Z/0]{3,}[!?]?$|<\/?[a-z][^<>]*>|&#?\w+;|:\/\//i;

/** Whether text holds a letter. */
export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Text without case, accents or punctuation, for comparing names. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Refuses more words than a bank may hold. */
export function checkCount(count: number): void {
  if (count > MAX_WORDS) throw overLimit("The file", count, MAX_WORDS, "words");
}

/** Refuses, before any parsing, text that is far too large to be a bank with a few columns. */
export function refuseHugeText(text: string): void {
  const bounds: [RegExp, number, string][] = [
    [/\n[^\n]/g, 2 * MAX_WORDS, "lines"],
    [/[;,\t|]/g, 20 * MAX_WORDS, "cells"],
  ];
  for (const [pattern, most, unit] of bounds) {
    let count = 0;
    while (count <= most && pattern.test(text)) count++;
    if (count <= most) continue;
    const cause = `The file has more than ${most} ${unit}; the limit is ${MAX_WORDS} words.`;
    throw faultAt("LIMIT_EXCEEDED", undefined, cause, { limit: MAX_WORDS });
  }
}

/** Adds the word in a cell to `entries`, unless the cell is blank or only punctuation. */
export function addEntry(entries: Entry[], cell: string, grade: string, place: Place): void {
  const spaced = cell.replace(/\s+/g, " ").trim();
  const word = (WRAPPED.exec(spaced)?.slice(1).join("").trim() ?? spaced).normalize("NFC");
  if (word.length > MAX_WORD_LENGTH && Array.from(word).length > MAX_WORD_LENGTH) {
    const cause = `${describe(word)} is longer than the limit of ${MAX_WORD_LENGTH} characters.`;
    throw faultAt("LIMIT_EXCEEDED", place, cause, { limit: MAX_WORD_LENGTH });
  }
  if (/^[\p{P}=+ ]*$/u.test(word)) return;
  if (!hasLetter(word) || NOT_A_WORD.test(word)) {
    throw wordFault(place, `${describe(word)} is not a word. Correct it or remove it.`);
  }
  checkCount(entries.push({ word, grade, place }));
}
