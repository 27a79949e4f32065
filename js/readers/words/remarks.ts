// The lines of a list that speak to the pupil: instructions, dates and fields to fill in.
import { describe } from "../../options.js";
import { wordFault } from "../fault.js";
import {
  gradeOfHeading,
  isComment,
  isDate,
  isField,
  isInstruction,
  isPhrase,
  LONGEST_TITLE,
  readsAsTitle,
} from "./headings.js";
import type { Item } from "./markers.js";
import type { Reason } from "./notes.js";
import type { Reading } from "./reading.js";
import { isCapitalised, isLowerCase, most, wordCount } from "./spelling.js";

const ITEMS_COMPARED = 50;

/** Reports the remarks above, below and between the groups of a list, and gives the other lines. */
export function withoutRemarks(reading: Reading, items: Item[]): Item[] {
  const sample = items.slice(0, ITEMS_COMPARED);
  const isGlossary = most(sample, ({ text }) => /: *\p{L}/u.test(text) && !isField(text));

  const words = sample.filter(({ text }) => !isField(text) && !isInstruction(text));
  const isOfPhrases =
    words.length > 2 &&
    most(words, ({ text }) => isPhrase(text) && !/[-–—=→] |  /.test(text) && wordCount(text) > 3);
  const areCapitalised = most(words, ({ text, marker }) => marker === "" && isCapitalised(text));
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
    // In a list of greetings, `Bonne chance` is like its neighbours.
    const isSetApart = index > 0 ? opensBlock : items[1]?.opensBlock;
    if (areCapitalised && !isSetApart && wordCount(text) < 4) return undefined;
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
  if (!last?.opensBlock || last.marker !== "" || items.length < 3 || !isPhrase(last.text)) return;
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
