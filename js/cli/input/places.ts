// Where the words of this run were read, so that a failure about one can name its line.
import type { PuzzleErrorDetails } from "@mots/engine";
import { joined, lineNumber, type Message } from "../language.js";

/** A word, and its file and line unless it was typed. */
export type PlacedWord = { word: string; source?: Message | undefined; line?: number | undefined };

const MAX_CITED = 50;

const byOption = new Map<string, { words: readonly PlacedWord[]; source: Message | undefined }>();

/** Notes that the library's `option` is given these words, in this order. `source` is for those that name none. */
export function notePlaces(option: string, words: readonly PlacedWord[], source?: Message): void {
  byOption.set(option, { words, source });
}

function placeIn(entry: PlacedWord | undefined, usual: Message | undefined): Message | undefined {
  const source = entry && (entry.source ?? usual);
  return source && entry?.line ? joined([source, lineNumber(entry.line)], ", ") : source;
}

/** The option, the index and the member that a path such as `words[3].clue` ends with. */
export function partsOfField(field = ""): { option?: string; index?: string; member?: string } {
  return /(?<option>\w+)\[(?<index>\d+)\](?:\.(?<member>\w+))?$/.exec(field)?.groups ?? {};
}

function placeOf(word: string): Message | undefined {
  for (const { words, source } of byOption.values()) {
    const place = placeIn(
      words.find((entry) => entry.word === word),
      source,
    );
    if (place) return place;
  }
  return undefined;
}

/** The lines of the words that a failure is about. */
export function placesOf({ field, words = [] }: PuzzleErrorDetails): Message[] {
  const { option = "", index } = partsOfField(field);
  const noted = byOption.get(option);
  const indexed = noted?.words[Number(index)];
  // A request may leave some words out, so an index counts only if it points to the word named.
  const isNamed = words.length === 0 || words.includes(indexed?.word ?? "");
  const others = words.filter((word) => !isNamed || word !== indexed?.word).slice(0, MAX_CITED);
  const places = [isNamed ? placeIn(indexed, noted?.source) : undefined, ...others.map(placeOf)];
  const known = places.filter((place) => place !== undefined);
  return [...new Map(known.map((place) => [place.en, place])).values()];
}
