import { describe } from "../../options.js";
import { readRows } from "../csv.js";
import type { Line } from "../decode.js";
import { wordFault } from "../fault.js";
import { addEntry, checkCount, hasLetter, type Entry } from "./entry.js";
import { namedGrade } from "./grade.js";
import { isCapitalised, readsAsTitle } from "./titles.js";

// A bullet (those of Word's symbol fonts too), a checkbox, a number or a letter.
const MARKER =
  /^(?:(?:[-–—+•◦▪▫■□●○‣⁃·►▶➢➤→✓✔☐☑>\uF000-\uF0FF]|\*(?!\*)|o(?=\t))\s*(?:\[[ xX]\])?|\[[ xX]\]|[(#]?\d{1,6} ?(?:[.):/]|°\)?|[-–—](?!\d)|(?=\s))|\(?[a-zA-Z](?:\)|\.(?=\s)))\s*/;
const INLINE_MARKER = /\s(?:\d{1,3}[.)]|•)\s/;
const SPACED_DASH = / [-–—/|] /;
const BARE_WORD = /^[A-Za-zÀ-ÖØ-öø-ÿŒœ]{1,64}$/;
const MOST_SPACES_IN_A_LONE_WORD = 3;

/** Whether a line starts with a bullet or a number. */
export function isMarked(text: string): boolean {
  return MARKER.test(text);
}

/** The words of a list: one a line or several, with or without titles, numbers and bullets. */
export function entriesOfList(all: Line[], isTitled: boolean): Entry[] {
  const lines = all.map(trimSeparators).filter(({ text }) => text !== "");
  const marked = lines.filter(({ text }) => isMarked(text)).length;
  const isMarkedList = marked > 0 && marked >= lines.length / 2;
  const entries: Entry[] = [];
  let grade = "";
  for (let index = 0; index < lines.length; index++) {
    const { text, line } = lines[index] as Line;
    // Most lines of a long list need none of the rules below, which are much slower.
    if (!isMarkedList && entries.length > 0 && BARE_WORD.test(text)) {
      checkCount(entries.push({ word: text, grade, place: line }));
      continue;
    }
    const isTitle = isMarkedList
      ? headsMarkedLines(lines, index, entries.length === 0)
      : entries.length === 0 && !isTitled && isOpeningTitle(lines, index);
    // In a list that is not numbered, "7 nains" is a word.
    const body = isMarkedList || !/^\d+\s/.test(text) ? text.replace(MARKER, "") : text;
    const [label, rest] = isTitle || body.endsWith(":") ? [body, ""] : splitLabel(body, line);
    if (namedGrade(label) !== undefined) grade = label;
    for (const cell of cellsOf(rest, line, lines.length - index + entries.length === 1)) {
      addEntry(entries, withoutFullStop(cell), grade, line);
    }
  }
  const [only] = entries;
  if (
    only &&
    entries.length === 1 &&
    only.word.split(" ").length > MOST_SPACES_IN_A_LONE_WORD + 1
  ) {
    const advice = "Put commas or line breaks between the words: spaces belong to a word.";
    throw wordFault(only.place, `${describe(only.word)} would be the only word. ${advice}`);
  }
  return entries;
}

function trimSeparators(whole: Line): Line {
  const { text, line } = whole;
  let end = text.length;
  while (end > 0 && ";,\t ".includes(text.charAt(end - 1))) end--;
  const trimmed = text.slice(0, end).trim();
  return trimmed === text ? whole : { text: trimmed, line };
}

/** In a bulleted list, a line without a bullet is a heading if it opens the file or a group. */
function headsMarkedLines(lines: Line[], index: number, isOpening: boolean): boolean {
  const [previous, current, next] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
  if (isMarked(current.text)) return false;
  if (isOpening || readsAsTitle(current.text)) return true;
  return !!next && isMarked(next.text) && current.line > (previous?.line ?? 0) + 1;
}

/** Whether a line above the first word is a title. Refuses one that could be either. */
function isOpeningTitle(lines: Line[], index: number): boolean {
  const { text, line } = lines[index] as Line;
  const rest = lines.slice(index + 1, index + 50);
  const [next, afterNext] = rest;
  if (!next || /[;,\t]/.test(text)) return false;
  if (readsAsTitle(text) || /^\[.*\]$/.test(text)) return true;
  const isSpaced = next.line > line + 1 && (!afterNext || afterNext.line === next.line + 1);
  const isSetApart = isSpaced || /[;,\t].+[;,\t]/.test(next.text);
  if (!isSetApart || !isCapitalised(text)) return false;
  if (/^(?:(?:les?|la|the|os|as) |l['’]\p{L}+$)|[\d:]/iu.test(text)) return true;
  const capitalised = rest.filter((other) => isCapitalised(other.text)).length;
  if (capitalised > rest.length / 2 && !text.includes(" ")) return false;
  const advice = "End it with a colon if it is a title, or list it like the other words.";
  throw wordFault(line, `${describe(text)} could be a title or a word. ${advice}`);
}

/** Parts `Animaux : chat, chien` at its colon. `chat : il miaule` could be read either way. */
function splitLabel(text: string, line: number): [label: string, rest: string] {
  const at = text.search(/[:=→]/);
  if (at < 0 || text.includes("://") || !hasLetter(text)) return ["", text];
  const [label, rest] = [text.slice(0, at).trim(), text.slice(at + 1)];
  const isLabel = readsAsTitle(label) || namedGrade(label) !== undefined;
  const headsSeveral = text[at] === ":" && (/[;,\t]/.test(rest) || SPACED_DASH.test(rest));
  const isSentence = rest
    .split(/[;,\t]| [-–—/|] /, 50)
    .some((cell) => /\S+( \S+){3}/.test(cell.slice(0, 99)));
  if (isLabel || (headsSeveral && !isSentence && !/[;,\t]/.test(label))) return [label, rest];
  throw pairFault(text, line);
}

function pairFault(text: string, line: number): Error {
  const advice = "Keep only the words, or put the two parts in the columns of a CSV file.";
  return wordFault(line, `${describe(text)} pairs a word with something else. ${advice}`);
}

function cellsOf(text: string, line: number, isOnlyLine: boolean): string[] {
  if (!/[;,\t" ]/.test(text)) return [text];
  const atLine = (_: unknown, cause: string) => wordFault(line, cause);
  const cells = readRows(text, [";", ",", "\t"], atLine)[0]?.cells ?? [];
  checkCount(cells.filter((cell) => cell !== "").length);
  return cells.flatMap((cell) => {
    const parts = cell.split(SPACED_DASH);
    if (parts.length === 2 && !isOnlyLine) throw pairFault(cell, line);
    const items = parts.flatMap((part) => part.split(INLINE_MARKER));
    return cells.length > 1 ? items.map((item) => item.replace(/^\d+[.)]\s*/, "")) : items;
  });
}

/** Drops the stop that ends a sentence, and keeps that of `S.N.C.F.` */
function withoutFullStop(cell: string): string {
  return cell.replace(/^([^.…]+)(?:\.|\.{3}|…)$/, "$1");
}
