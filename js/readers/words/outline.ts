// Tells a list's titles and remarks from its words, by their text and by where they stand.
import { describe } from "../../options.js";
import { wordFault } from "../fault.js";
import {
  gradeOfHeading,
  isComment,
  isDate,
  isField,
  isGroupName,
  isInstruction,
  isNumberedHeading,
  LONGEST_TITLE,
  readsAsTitle,
} from "./headings.js";
import type { Item } from "./markers.js";
import type { Reason } from "./notes.js";
import type { Reading } from "./reading.js";
import {
  hasArticle,
  hasLetter,
  isCapitalised,
  isLowerCase,
  isUpperCase,
  most,
  withoutArticle,
  wordCount,
} from "./spelling.js";
import { unwrap } from "./word.js";

/** The lines of a list that are titles, and those that may hold words. */
export type Outline = { titles: Set<Item>; items: Item[] };

/** What a caller knows of a list: that it has no opening title, and which lines are underlined. */
export type Hints = { isTitled: boolean; underlined: Set<number> };

const ITEMS_COMPARED = 50;
const MOST_OPENING_TITLES = 3;

/** Reports the remarks of a list as skipped, and finds its titles. */
export function outlineOf(reading: Reading, all: Item[], hints: Hints): Outline {
  const items = withoutRemarks(reading, all);
  const titles = new Set(items.filter((_, index) => isMarkedTitle(items, index, hints)));
  for (const item of groupNames(reading, items, titles)) titles.add(item);
  for (const item of outlineHeads(items, titles)) titles.add(item);
  if (!hints.isTitled) for (const item of openingTitles(reading, items, titles)) titles.add(item);
  doubtHeadings(reading, items, titles);
  return { titles, items };
}

/** Whether a line holds one phrase, and not several words or a definition. */
function isPhrase({ text }: Item): boolean {
  return text.length <= LONGEST_TITLE && !/[;,\t]|: *\S/.test(text);
}

function withoutRemarks(reading: Reading, items: Item[]): Item[] {
  const sample = items.slice(0, ITEMS_COMPARED);
  const isGlossary = most(sample, ({ text }) => /: *\p{L}/u.test(text) && !isField(text));
  const isOfPhrases = sample.length > 3 && most(sample, ({ text }) => wordCount(text) > 3);
  let isOpening = true;
  const reasonToSkip = (item: Item, index: number): Reason | undefined => {
    const { text, marker, opensBlock } = item;
    if (text.startsWith("//")) return "comment";
    if (marker !== "" || text.length > LONGEST_TITLE) return undefined;
    const isOutside = isOpening || opensBlock || index >= items.length - 2;
    if (!isOutside || isComment(text)) return undefined;
    if (isField(text) && !gradeOfHeading(text) && !text.endsWith(":")) {
      const isBlank = /:[^\p{L}]*$|_{3}|\.{4}|…{2}/u.test(text);
      if (isBlank || (!isGlossary && !/[,;]/.test(text))) return "field";
    }
    if (isDate(text) && !isDate((items[index + 1] ?? items[index - 1])?.text ?? "")) return "date";
    if (isOpening && readsAsTitle(text)) return undefined;
    const isOrder = !isOfPhrases && items.length > 1 && isInstruction(text.split(/ ?: /)[0] ?? "");
    return isOrder && !/: .*[,;]|:$/.test(text) ? "instruction" : undefined;
  };
  const kept: Item[] = [];
  let followsRemark = false;
  items.forEach((item, index) => {
    const reason = reasonToSkip(item, index);
    if (reason) reading.skip(item.line, reason);
    else kept.push(followsRemark ? { ...item, opensBlock: true } : item);
    followsRemark = reason !== undefined && (item.opensBlock || followsRemark);
    isOpening &&= !!reason || (index < 8 && (isCapitalised(item.text) || isComment(item.text)));
  });
  refuseClosingSentence(kept);
  return kept;
}

/** A sentence set apart under a list of single words is more likely a remark than an entry. */
function refuseClosingSentence(items: Item[]): void {
  const last = items.at(-1);
  if (!last?.opensBlock || last.marker !== "" || items.length < 3 || !isPhrase(last)) return;
  const { text, line } = last;
  const isSentence = wordCount(text) > (/[.!]$/.test(text) ? 1 : 3) && !/ \p{Lu}/u.test(text);
  if (!isSentence || !isCapitalised(text) || readsAsTitle(text)) return;
  if (!most(items.slice(-ITEMS_COMPARED, -1), (item) => isLowerCase(item.text))) return;
  const advice = "Start it with // if it is a remark, or remove the blank line above it.";
  throw wordFault(
    line,
    `${describe(text)} could be a remark or a word. ${advice}`,
    "remark-or-word",
  );
}

/** Whether a line is marked as a title, by `#`, a colon, a number, brackets, bold or a rule. */
function isMarkedTitle(items: Item[], index: number, { underlined }: Hints): boolean {
  const item = items[index] as Item;
  const { text, line, marker, opensBlock } = item;
  if (isComment(text) || text.endsWith(":") || text.endsWith(":**")) return true;
  if (text.length > LONGEST_TITLE) return false;
  const next = items[index + 1];
  const [label = "", rest] = unwrap(text).split(/ ?: ?/, 2);
  if (rest !== undefined) {
    // `Thème : la ferme` is a title above plain words, and a list of one above its like.
    const headsPlainWords = !!next && !next.text.includes(":") && !/[;,\t]| [-–/] /.test(rest);
    const isNamed = readsAsTitle(`${label} `) || /^(?:titre|title|sujet)$/i.test(label);
    return !!gradeOfHeading(text) || (headsPlainWords && isNamed && marker === "");
  }
  if (isNumberedHeading(label)) return !!next || index > 0;
  if (!next || !opensBlock || marker !== "") return false;
  if (readsAsTitle(label) && isPhrase(item)) return true;
  const style = /^\[.*\]$|^\*\*.*\*\*$/;
  if (style.test(text)) return !style.test(next.text);
  return underlined.has(line) && isCapitalised(text) && !underlined.has(next.line);
}

/** The grades and classes of words that head a group: the first one opens a block. */
function groupNames(reading: Reading, items: Item[], titles: Set<Item>): Item[] {
  const isName = (item: Item | undefined): boolean => !!item && isGroupName(item.text);
  const names = items.filter((item, index) => {
    const [previous, next] = [items[index - 1], items[index + 1]];
    if (!isName(item) || !next || (item.marker !== "" && item.marker === next.marker)) return false;
    const isSameKind = (other: Item | undefined): boolean =>
      isName(other) && !gradeOfHeading(other?.text ?? "") === !gradeOfHeading(item.text);
    return !isSameKind(next) && (item.opensBlock || !isSameKind(previous));
  });
  const [first] = names;
  if (!first) return [];
  const at = items.indexOf(first);
  const next = items[at + 1] as Item;
  const opens = first.opensBlock || titles.has(items[at - 1] as Item);
  // Alone, `Maternelle` must stand out from the words below it. `CE1` always does.
  const standsOut =
    /\d|^[A-Z]{2}$/.test(first.text) ||
    (isCapitalised(first.text) && (!isCapitalised(next.text) || next.opensBlock));
  if (opens && (standsOut || names.length > 1)) {
    return names.filter(({ text }) => isLowerCase(text) === isLowerCase(first.text));
  }
  for (const { text, line } of names) if (!isLowerCase(text)) reading.doubt(line, "maybeHeading");
  return [];
}

/** The lines that each head a run of lines with another kind of marker. */
function outlineHeads(all: Item[], titles: Set<Item>): Item[] {
  const items = all.filter((item) => !titles.has(item));
  const kind = items[0]?.marker;
  const isUnder = (item: Item | undefined): boolean =>
    !!item && item.marker !== kind && item.marker !== "";
  if (!items.some(isUnder)) return [];
  const heads = items.flatMap((item, index) => {
    if (item.marker !== kind) return [];
    const run = isCapitalised(unwrap(item.text)) ? [1] : [1, 2];
    const isHead = isPhrase(item) && run.every((offset) => isUnder(items[index + offset]));
    return [{ item, isHead, index }];
  });
  const marked = items.filter(isUnder);
  // `1. chat` above `- chien` is a word: a marked heading has a capital, and is not alone.
  const isOutline =
    kind === "" || (heads.length > 1 && heads.every(({ item }) => !isLowerCase(item.text)));
  if (isOutline && heads.every(({ isHead }) => isHead)) return heads.map(({ item }) => item);
  if (kind !== "" || marked.length < heads.length) return [];
  // Where only some lines have a bullet, a title must also stand out from the words.
  const firstMarked = items.findIndex(isUnder);
  const areSmall = most(marked, ({ text }) => !isCapitalised(text));
  return heads
    .filter(({ item, isHead, index }) => index < firstMarked || (isHead && item.opensBlock))
    .map(({ item }) => item)
    .filter(
      ({ text }) => isCapitalised(text) && (areSmall || wordCount(text) > 2 || hasArticle(text)),
    );
}

/** The unmarked titles above the first word. Refuses a line that could as well be a word. */
function openingTitles(reading: Reading, items: Item[], titles: Set<Item>): Item[] {
  const found: Item[] = [];
  for (const [index, item] of items.slice(0, MOST_OPENING_TITLES + 1).entries()) {
    if (titles.has(item)) continue;
    const next = items[index + 1];
    const { text, marker } = item;
    if (!next || marker !== "" || text.length > LONGEST_TITLE || /[;,\t]/.test(text)) break;
    const below = items
      .slice(index + 1, index + ITEMS_COMPARED)
      .filter((other) => !titles.has(other));
    if (!isCapitalised(text) || (text.includes(":") && next.text.includes(":"))) break;
    const isSetApart = next.opensBlock || /[;,\t].+[;,\t]/.test(next.text.slice(0, 999));
    const areSmall = most(below, (other) => !isCapitalised(other.text));
    const isAmongTitles = titles.has(next)
      ? index === 0 && (areSmall || wordCount(text) > 2)
      : index > 0 && isSetApart && areSmall && wordCount(text) > 1;
    if (readsAsTitle(text) || isAmongTitles) found.push(item);
    else if (isSetApart && !titles.has(next) && isTitle(reading, item, below)) found.push(item);
    else break;
  }
  return found;
}

/** Whether a line with a capital, set apart above the words, is their title. */
function isTitle(reading: Reading, { text, line }: Item, below: Item[]): boolean {
  const isLike = (other: Item): boolean =>
    isCapitalised(other.text) && isUpperCase(other.text) === isUpperCase(text);
  const areAlike = most(below, isLike);
  if (text.includes(":") || (/\d/.test(text) && !areAlike)) return true;
  if (hasArticle(text) && !areAlike) return true;
  if (areAlike && (hasArticle(text) || !text.includes(" "))) {
    // `Les villes` is a title, and `La Rochelle` a town.
    const isCommon = isUpperCase(text) || isLowerCase(withoutArticle(text));
    const isOdd = hasArticle(text) && !most(below, (other) => hasArticle(other.text));
    if (isOdd && isUpperCase(text)) reading.doubt(line, "maybeWord");
    if (isOdd && isCommon) return true;
    reading.doubt(line, "maybeHeading");
    return false;
  }
  if (!text.includes(" ") && most(below, (other) => isCapitalised(other.text))) {
    reading.doubt(line, "maybeHeading");
    return false;
  }
  const advice = "End it with a colon if it is a title, or list it like the other words.";
  throw wordFault(line, `${describe(text)} could be a title or a word. ${advice}`, "title-or-word");
}

/** A line that stands out at the head of a block stays a word, unless it is like the first title. */
function doubtHeadings(reading: Reading, items: Item[], titles: Set<Item>): void {
  const [first] = items;
  const opensWithArticle = !!first && titles.has(first) && hasArticle(first.text);
  const hasMarkers = most(items, ({ marker }) => marker !== "");
  items.forEach((item, index) => {
    const { text, line, marker, opensBlock } = item;
    if (marker !== "" || !(opensBlock || hasMarkers) || titles.has(item)) return;
    const next = items[index + 1];
    const standsOut =
      isCapitalised(text) &&
      isPhrase(item) &&
      (next
        ? !isCapitalised(next.text) || (isUpperCase(text) && !isUpperCase(next.text))
        : index > 0 && text.includes(" "));
    if (standsOut && next?.opensBlock && opensWithArticle && hasArticle(text)) titles.add(item);
    else if (standsOut && next) reading.doubt(line, "maybeHeading");
    else if (standsOut) reading.doubt(line, "maybeRemark");
    else if (hasMarkers && hasLetter(text)) reading.doubt(line, "noBullet");
  });
}
