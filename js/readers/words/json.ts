// The words of JSON: strings, objects or rows, in an array, under a key, or one a line.
import { describe, isRecord } from "../../options.js";
import { faultAt, wordFault, type Place } from "../fault.js";
import { itemLines, readJson } from "../json.js";
import { checkText, withoutInvisibles } from "../text.js";
import { checkCount } from "./limits.js";
import { namesClues, namesGrades, namesGroups, namesWords } from "./names.js";
import type { Reading } from "./reading.js";
import { fold } from "./spelling.js";
import { readTable } from "./table.js";

type Item = { value: unknown; line: number; path: string | undefined };

/** A reading, and the line of each item of an array. */
type Context = { reading: Reading; linesOf: (array: unknown[]) => number[] | undefined };

const MAX_KEYS = 50;
const MAX_DEPTH = 3;

/** Reads JSON or JSON Lines. */
export function readJsonWords(reading: Reading, text: string): void {
  const documents = readJson(text, wordFault);
  const [only, second] = documents;
  if (!only || second) {
    const items = documents.map(({ value, line = 1 }) => ({ value, line, path: undefined }));
    readItems({ reading, linesOf: () => undefined }, items, 0);
    return;
  }
  // Only a report needs lines, and only a file that has several.
  const needsLines = reading.request.givesLists && text.trimEnd().includes("\n");
  let lines: Map<unknown, number[]> | undefined;
  const linesOf = (array: unknown[]): number[] | undefined =>
    needsLines ? (lines ??= itemLines(text, only.value)).get(array) : undefined;
  readValue({ reading, linesOf }, { value: only.value, line: 1, path: undefined }, 0);
}

function readValue(context: Context, item: Item, depth: number): void {
  const { reading } = context;
  const { value, line, path = "" } = item;
  if (Array.isArray(value)) {
    checkCount(value.length);
    const lines = context.linesOf(value);
    const items = value.map((member: unknown, index) => ({
      value: member,
      line: lines?.[index] ?? line,
      path: `${path}[${index}]`,
    }));
    readItems(context, items, depth);
    return;
  }
  const record = isRecord(value) ? value : {};
  const readMember = (key: string): void =>
    readValue(context, { value: record[key], line, path: describe(key) }, depth + 1);
  const { column, givesLists } = reading.request;
  const keys = Object.keys(record);
  checkCount(keys.length);
  const lists = keys.filter((key) => Array.isArray(record[key]));
  const chosen = lists.find((key) => typeof column === "string" && fold(key) === fold(column));
  const named = lists.filter(namesWords);
  const areLists =
    column === "all" || (givesLists && !column && named.length === 0 && lists.length > 1);
  const isEntry =
    named.length === 0 && keys.some((key) => namesWords(key) && !isRecord(record[key]));
  if (chosen !== undefined) {
    reading.request.column = undefined;
    readMember(chosen);
  } else if (isEntry && (column !== "all" || lists.length === 0)) {
    readItems(context, [item], depth);
  } else if (areLists && lists.length > 0) {
    for (const key of lists) {
      reading.startList(namesWords(key) ? "" : cellOf(key, item.path), line);
      readMember(key);
    }
  } else {
    const nested = depth < MAX_DEPTH ? keys.filter((key) => isRecord(record[key])) : [];
    const [key, rival] = [named, lists, nested].find((found) => found.length > 0) ?? [];
    if (key === undefined || rival !== undefined) throw severalListsFault(lists);
    const title = keys.find((other) => namesGroups(other) && typeof record[other] === "string");
    if (title) reading.startList(cellOf(record[title], item.path ?? line), line);
    readMember(key);
  }
}

function severalListsFault(lists: string[]): Error {
  if (lists.length === 0) {
    return wordFault(undefined, 'The JSON must be an array of words, or hold one under "words".');
  }
  const shown = lists.slice(0, MAX_KEYS).map(describe).join(", ");
  const cause = `The JSON holds several lists. Set column to one of ${shown}, or to "all".`;
  return faultAt("INVALID_OPTIONS", undefined, cause, { field: "column", choices: lists });
}

function holdsList({ value }: Item): boolean {
  return (
    isRecord(value) &&
    Object.keys(value).some((key) => Array.isArray(value[key]) && namesWords(key))
  );
}

function readItems(context: Context, all: Item[], depth: number): void {
  const { reading } = context;
  checkCount(all.length);
  for (const { value, line } of all) if (value === null) reading.skip(line, "noWord");
  const items = all.filter(({ value }) => value !== null);
  const { line = 1, path } = items[0] ?? {};
  if (items.every(({ value }) => typeof value !== "object")) {
    for (const item of items) {
      if (!reading.add(wordOf(item), item)) reading.skip(item.line, "noWord");
    }
  } else if (items.every(({ value }) => Array.isArray(value))) {
    const rows = items.map((item) => ({
      ...item,
      cells: (item.value as unknown[]).map((cell) => cellOf(cell, item.path ?? item.line)),
    }));
    const names = rows[0]?.cells.some(namesWords) ? rows.shift()?.cells : undefined;
    readTable(reading, { names, rows, line, path }, false);
  } else if (depth < MAX_DEPTH && reading.request.column === undefined && items.every(holdsList)) {
    for (const item of items) {
      reading.startList("", item.line);
      readValue(context, item, depth + 1);
    }
  } else {
    readRecords(reading, items);
  }
}

function readRecords(reading: Reading, items: Item[]): void {
  const { column } = reading.request;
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
  const gradeKeys = new Set(names.filter(namesGrades));
  const clueKeys = new Set(names.filter(namesClues));
  const rows = items.map((item) => {
    const { value, line, path } = item;
    const record = isRecord(value) ? value : { [wordKey ?? ""]: wordOf(item) };
    if (wordKey === undefined ? record !== value : !Object.hasOwn(record, wordKey)) {
      throw wordFault(
        path ?? line,
        `this entry has no ${describe(wordKey ?? "word")}, as others do.`,
      );
    }
    const cells = names.map((name) => {
      const cell = Object.hasOwn(record, name) ? record[name] : null;
      if (name === wordKey && cell !== null) return wordOf({ ...item, value: cell });
      // A lexicon gives a word several clues.
      if (clueKeys.has(name) && Array.isArray(cell)) return cellOf(cell[0], path ?? line);
      return cellOf(gradeKeys.has(name) && isRecord(cell) ? cell.slug : cell, path ?? line);
    });
    return { cells, line, path };
  });
  readTable(reading, { names, rows, line: items[0]?.line ?? 1, path: items[0]?.path }, false);
}

function wordOf({ value, line, path }: Item): string {
  if (typeof value === "string") return cellOf(value, path ?? line);
  throw wordFault(path ?? line, `a word must be a string, not ${describe(value)}.`);
}

function cellOf(value: unknown, place: Place): string {
  if (typeof value === "number") return String(value);
  if (typeof value !== "string") return "";
  // Escapes can spell what the file's own text could not hold.
  return checkText(withoutInvisibles(value).trim(), (_, cause, kind) =>
    wordFault(place, cause, kind),
  );
}
