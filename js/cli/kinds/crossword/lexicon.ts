// Reads a lexicon of the user's own.
import type { LexiconEntry } from "@mots/engine/crossword";
import { about, EXIT, Failure } from "../../failure.js";
import { nameOf, readText } from "../../input/files.js";
import { notePlaces } from "../../input/places.js";
import { reportedLists, type ReadFlags } from "../../input/words.js";
import { at, type Message } from "../../language.js";

/** The items of JSON or JSON Lines, or those of the one array that an object holds. */
async function jsonItemsOf(text: string): Promise<unknown[]> {
  const { wordFault } = await import("../../../readers/fault.js");
  const { looksLikeJson, readJson } = await import("../../../readers/json.js");
  const { cleanText } = await import("../../../readers/text.js");
  if (!looksLikeJson(text)) return [];
  const items = readJson(cleanText(text, wordFault), wordFault).flatMap(({ value }) => value);
  if (items.length !== 1 || listsClues(items[0])) return items;
  const arrays = Object.values(Object(items[0]) as object).filter(Array.isArray);
  return arrays.length === 1 ? (arrays[0] as unknown[]) : items;
}

function listsClues(item: unknown): boolean {
  return Array.isArray((item as LexiconEntry | null)?.clues);
}

/** A criss-cross takes its clues without the library, so their shape is checked here. */
function entryOf(item: unknown, place: Message): LexiconEntry {
  const entry = (typeof item === "string" ? { word: item } : Object(item)) as LexiconEntry;
  const clues: unknown = entry.clues ?? [];
  const hasClues = Array.isArray(clues) && clues.every((clue) => typeof clue === "string");
  if (typeof entry.word === "string" && hasClues) return entry;
  const shape = '{ "word": "chat", "clues": ["Il miaule"] }';
  throw new Failure(
    at(place, {
      en: `this must be a word, or have the shape ${shape}.`,
      fr: `il faut un mot, ou la forme ${shape}.`,
    }),
    EXIT.failed,
  );
}

/** The library's own shape as JSON, which has levels and lemmas, or any word file with definitions. */
export async function readLexicon(
  path: string | undefined,
  flags: ReadFlags = {},
): Promise<LexiconEntry[] | undefined> {
  if (path === undefined) return undefined;
  const name = nameOf(path);
  const text = await readText(path, flags.sheet);
  const items = await about(name, () => jsonItemsOf(text));
  if (items.some(listsClues)) {
    const placeOf = (index: number): Message => ({
      en: `${name.en}, entry ${index + 1}`,
      fr: `${name.fr}, entrée ${index + 1}`,
    });
    const lexicon = items.map((item, index) => entryOf(item, placeOf(index)));
    notePlaces(
      "lexicon",
      lexicon.map(({ word }, index) => ({ word, source: placeOf(index) })),
    );
    return lexicon;
  }
  const lists = reportedLists(text, name, flags, false);
  const entries = lists[0] && !lists[1] ? lists[0].entries : lists.flatMap((list) => list.entries);
  notePlaces("lexicon", entries, name);
  return entries;
}
