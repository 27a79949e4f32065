import { describe, isRecord } from "../../options.js";
import { flawIn, withoutInvisibles } from "../decode.js";
import { faultAt, wordFault, type Place } from "../fault.js";
import type { JsonDocument } from "../json.js";
import { addEntry, checkCount, fold, type Column, type Entry } from "./entry.js";
import { namesGrades, namesWords } from "./names.js";
import { entriesOfTable } from "./table.js";

type Item = { value: unknown; place: Place };

const MAX_KEYS = 50;

/** The words of JSON: strings, objects or rows, in an array, under a key, or one a line. */
export function entriesOfJson(documents: JsonDocument[], column: Column): Entry[] {
  const [only] = documents;
  if (only && documents.length === 1) return entriesOfValue(only.value, column);
  const items = documents.map(({ value, line }) => ({ value, place: line }));
  return entriesOfItems(items, column);
}

function entriesOfValue(value: unknown, column: Column, path = "", depth = 0): Entry[] {
  if (Array.isArray(value)) {
    checkCount(value.length);
    const items = value.map((item: unknown, index) => ({
      value: item,
      place: `${path}[${index}]`,
    }));
    return entriesOfItems(items, column);
  }
  const record = isRecord(value) ? value : {};
  const keys = Object.keys(record);
  const lists = keys.filter((key) => Array.isArray(record[key]));
  const chosen = lists.find((key) => typeof column === "string" && fold(key) === fold(column));
  if (chosen !== undefined) return entriesOfValue(record[chosen], undefined, describe(chosen));
  if (column === "all" && lists.length > 0) {
    return lists.flatMap((key) => entriesOfValue(record[key], column, describe(key)));
  }
  const named = lists.filter(namesWords);
  if (named.length === 0 && keys.some((key) => namesWords(key) && !isRecord(record[key]))) {
    return entriesOfItems([{ value, place: path || undefined }], column);
  }
  const nested = depth < 3 ? keys.filter((key) => isRecord(record[key])) : [];
  const [key, rival] = [named, lists, nested].find((found) => found.length > 0) ?? [];
  if (key !== undefined && rival === undefined) {
    return entriesOfValue(record[key], column, describe(key), depth + 1);
  }
  if (lists.length === 0) {
    throw wordFault(undefined, 'The JSON must be an array of words, or hold one under "words".');
  }
  const shown = lists.slice(0, MAX_KEYS).map(describe).join(", ");
  const cause = `The JSON holds several lists. Set column to one of ${shown}, or to "all".`;
  throw faultAt("INVALID_OPTIONS", undefined, cause, { field: "column", choices: lists });
}

function entriesOfItems(all: Item[], column: Column): Entry[] {
  const items = all.filter(({ value }) => value !== null);
  const place = items[0]?.place;
  if (items.every(({ value }) => typeof value !== "object")) {
    const entries: Entry[] = [];
    for (const item of items) addEntry(entries, wordOf(item), "", item.place);
    return entries;
  }
  if (items.every(({ value }) => Array.isArray(value))) {
    const rows = items.map((item) => ({
      cells: (item.value as unknown[]).map((cell) => cellOf(cell, item.place)),
      place: item.place,
    }));
    const names = rows[0]?.cells.some(namesWords) ? rows.shift()?.cells : undefined;
    return entriesOfTable({ names, rows, place }, column);
  }
  return entriesOfRecords(items, column);
}

function entriesOfRecords(items: Item[], column: Column): Entry[] {
  const keys = new Set<string>();
  for (const { value } of items) {
    for (const key of isRecord(value) ? Object.keys(value) : []) {
      if (keys.size < MAX_KEYS) keys.add(key);
    }
  }
  const names = [...keys];
  const wordKey = names.find((name) =>
    typeof column === "string" ? fold(name) === fold(column) : namesWords(name),
  );
  const rows = items.map((item) => {
    const { value, place } = item;
    const record = isRecord(value) ? value : { [wordKey ?? ""]: wordOf(item) };
    if (wordKey === undefined ? record !== value : !Object.hasOwn(record, wordKey)) {
      throw wordFault(place, `this entry has no ${describe(wordKey ?? "word")}, as others do.`);
    }
    const cells = names.map((name) => {
      const cell = Object.hasOwn(record, name) ? record[name] : null;
      if (name === wordKey && cell !== null) return wordOf({ value: cell, place });
      return namesGrades(name) && isRecord(cell) ? cellOf(cell.slug, place) : cellOf(cell, place);
    });
    return { cells, place };
  });
  return entriesOfTable({ names, rows, place: items[0]?.place }, column);
}

function wordOf({ value, place }: Item): string {
  if (typeof value === "string") return cellOf(value, place);
  throw wordFault(place, `a word must be a string, not ${describe(value)}.`);
}

function cellOf(value: unknown, place: Place): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return "";
  // Escapes can spell what the file's own text could not hold.
  const text = withoutInvisibles(value).trim();
  const flaw = flawIn(text);
  if (flaw) throw wordFault(place, flaw.cause);
  return text;
}
