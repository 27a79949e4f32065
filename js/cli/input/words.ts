// Reads word files, and says what became of every line.
import { Option, type Command } from "commander";
import {
  parseWordList,
  readWordLists,
  type ListEntry,
  type WordInput,
  type WordList,
  type WordLists,
} from "@mots/engine";
import { Failure, flagFor, say, toFailure } from "../failure.js";
import { chosen } from "../flags.js";
import { noteInFrench } from "../french.js";
import { at, countedFr, joined, lineNumber, named, type Message } from "../language.js";
import { counted } from "../printable.js";
import { nameOf, readText, sheetOption } from "./files.js";
import { notePlaces, type PlacedWord } from "./places.js";

const MAX_SHOWN_LETTERS = 60;
const MAX_SHOWN_NOTES = 200;

/** What to take from a word file. */
export type ReadFlags = {
  column?: string | number | undefined;
  clueColumn?: string | number | undefined;
  sheet?: string | undefined;
  group?: string;
};

/** A word, with its file and its line unless it was typed. */
export type Entry = Omit<ListEntry, "line"> & PlacedWord;
export type List = { title?: string | undefined; entries: Entry[] };

export function addReadFlags(command: Command): Command {
  const column = (text: string): string | number => (/^\d+$/.test(text) ? Number(text) : text);
  return command
    .addOption(
      new Option(
        "--column <name>",
        "the column of the words: its name, its number, or all",
      ).argParser(column),
    )
    .addOption(
      new Option(
        "--clue-column <name>",
        "the column of the clues: its name, its number, or none",
      ).argParser(column),
    )
    .addOption(sheetOption())
    .option("--group <title>", "one list of a file that has several: its title or its number");
}

function quoted(text: string): Message {
  const shown = text.length > MAX_SHOWN_LETTERS ? `${text.slice(0, MAX_SHOWN_LETTERS)}…` : text;
  return { en: `"${shown}"`, fr: `« ${shown} »` };
}

function groupOf(lists: WordList[], group: string | undefined, name: Message): WordList[] {
  if (group === undefined) return lists;
  const titles = lists.map(({ title }, index) => title ?? String(index + 1));
  const list = lists[titles.indexOf(chosen(group, titles) as string)] ?? lists[Number(group) - 1];
  if (list) return [list];
  const { en, fr } = joined(titles.map(quoted), ", ");
  throw new Failure(
    at(name, { en: `--group must be one of ${en}.`, fr: `pour --group, choisissez parmi ${fr}.` }),
  );
}

function summaryOf(lists: List[], name: Message): Message {
  const total = lists.reduce((sum, { entries }) => sum + entries.length, 0);
  const en = `Read ${counted(total, "word")} from ${name.en}`;
  const fr = `${name.fr} : ${countedFr(total, "mot lu", "mots lus")}`;
  if (lists.length === 1) {
    const title = lists[0]?.title && quoted(lists[0].title);
    if (!title) return { en: `${en}.`, fr: `${fr}.` };
    return { en: `${en}, under ${title.en}.`, fr: `${fr}, sous le titre ${title.fr}.` };
  }
  const untitled = { en: "no title", fr: "sans titre" };
  const each = joined(
    lists.map(({ title, entries }) =>
      joined([title ? quoted(title) : untitled, `(${entries.length})`], " "),
    ),
    ", ",
  );
  return {
    en: `${en}, in ${lists.length} lists: ${each.en}.`,
    fr: `${fr}, en ${lists.length} listes : ${each.fr}.`,
  };
}

function readingOf(
  text: string,
  name: Message,
  { column, clueColumn, group }: ReadFlags,
  stayApart: boolean,
): WordLists {
  try {
    const reading = readWordLists(text, { column, clueColumn });
    // This view refuses lists side by side, which may be words and their translations.
    const lines = reading.lists
      .slice(0, 1000)
      .map(({ sheet, entries }) => `${sheet} ${entries[0]?.line}`);
    if (new Set(lines).size < lines.length && !stayApart && group === undefined)
      parseWordList(text, { column, clueColumn });
    return reading;
  } catch (error) {
    throw toFailure(error, name);
  }
}

function sourceOf(name: Message, sheet: string | undefined): Message {
  if (sheet === undefined) return name;
  return { en: `${name.en}, sheet "${sheet}"`, fr: `${name.fr}, feuille « ${sheet} »` };
}

/** The lists of a file's text, once the user has been told what became of each line and column. */
export function reportedLists(
  text: string,
  name: Message,
  flags: ReadFlags,
  stayApart: boolean,
): WordList[] {
  const { lists: all, skipped, doubts, unread = [] } = readingOf(text, name, flags, stayApart);
  const lists = groupOf(all, flags.group, name);
  say(summaryOf(lists, name));
  const notes = [
    ...skipped.map((note) => ({ ...note, verdict: "skipped" })),
    ...doubts.map((note) => ({ ...note, verdict: "check" })),
  ].sort((a, b) => (a.sheet ?? "").localeCompare(b.sheet ?? "") || a.line - b.line);
  for (const { sheet, line, text: typed, verdict, reason } of notes.slice(0, MAX_SHOWN_NOTES)) {
    const [place, shown] = [joined([sourceOf(name, sheet), lineNumber(line)], ", "), quoted(typed)];
    say({
      en: `${place.en}: ${verdict} ${shown.en}: ${reason}`,
      fr: `${place.fr} (${shown.fr})${verdict === "check" ? ", à vérifier" : ""} : ${noteInFrench(reason)}`,
    });
  }
  const others = notes.length - MAX_SHOWN_NOTES;
  if (others > 0)
    say(
      at(name, {
        en: `${counted(others, "other line")} skipped or to check.`,
        fr: `${countedFr(others, "autre ligne ignorée", "autres lignes ignorées")} ou à vérifier.`,
      }),
    );
  const hasClues = all.some(({ entries }) => entries.some(({ clue }) => clue));
  const advice =
    hasClues || flagFor("clueColumn") === "clueColumn"
      ? named("")
      : {
          en: " To take a column as the clues, use --clue-column.",
          fr: " Pour prendre les définitions dans une colonne, utilisez --clue-column.",
        };
  if (all.some(({ entries }) => entries.some(({ score }) => score !== undefined)))
    say(
      at(name, {
        en: `the numbers beside the words are read as scores.${advice.en}`,
        fr: `les nombres à côté des mots sont lus comme des scores.${advice.fr}`,
      }),
    );
  const columns = [...new Set(unread.map(({ column }) => column))]
    .slice(0, MAX_SHOWN_NOTES)
    .map((column) => (typeof column === "string" ? quoted(column) : String(column)));
  if (columns.length > 0) {
    const { en, fr } = joined(columns, ", ");
    say(
      at(name, {
        en: `columns not read: ${en}.${advice.en}`,
        fr: `${columns.length > 1 ? `les colonnes ${fr} ne sont pas lues` : `la colonne ${fr} n’est pas lue`}.${advice.fr}`,
      }),
    );
  }
  return lists;
}

function placed({ title, sheet, entries }: WordList, name: Message): List {
  const source = sourceOf(name, sheet);
  return { title, entries: entries.map((entry) => ({ ...entry, source })) };
}

/** The lists of a file. Unless they `stayApart`, columns side by side need `--column`. */
export async function readLists(
  path: string,
  flags: ReadFlags,
  stayApart = false,
): Promise<List[]> {
  const [text, name] = [await readText(path, flags.sheet), nameOf(path)];
  return reportedLists(text, name, flags, stayApart).map((list) => placed(list, name));
}

/** All the words of a file as one list, which has a title only if the file has just one. */
export async function readList(path: string, flags: ReadFlags): Promise<List> {
  const lists = await readLists(path, flags);
  const entries = lists.flatMap((list) => list.entries);
  const sheets = [...new Set(entries.map(({ source }) => source?.en))];
  // Lists may be columns, and the order of the words decides what a seed gives.
  entries.sort(
    (a, b) =>
      sheets.indexOf(a.source?.en) - sheets.indexOf(b.source?.en) || (a.line ?? 0) - (b.line ?? 0),
  );
  return { title: lists.length === 1 ? lists[0]?.title : undefined, entries };
}

/** `chat, chien` on a command line is two words, whether or not the shell has parted them. */
function wordsOfArgument(text: string): string[] {
  const words = text.split(/[,;]/);
  return words.length > 1 ? words.filter((word) => word.trim() !== "") : words;
}

/** The words on the command line, where `-` is standard input, then those of `file`. */
export async function readGivenWords(
  flags: ReadFlags & { typed?: string[]; file?: string },
): Promise<List> {
  const { typed = [], file } = flags;
  const words = typed.filter((word) => word !== "-").flatMap(wordsOfArgument);
  const given: List = { entries: words.map((word) => ({ word })) };
  for (const path of [
    ...typed.filter((word) => word === "-"),
    ...(file === undefined ? [] : [file]),
  ]) {
    const { title, entries } = await readList(path, flags);
    given.title ??= title;
    given.entries = given.entries.concat(entries);
  }
  return given;
}

/** The words of a flag, then those of its file, for the library's `option`. */
export async function joinedWords(
  option: string,
  typed: string[] | undefined,
  path: string | undefined,
): Promise<string[] | undefined> {
  if (path === undefined) return typed;
  const { entries } = await readList(path, {});
  const all = [...(typed ?? []).map((word) => ({ word })), ...entries];
  notePlaces(option, all);
  return all.map(({ word }) => word);
}

export function wordOf({ word, label, clue, grade }: Entry): WordInput {
  const notes = {
    ...(label && { label }),
    ...(clue && { clue }),
    ...(grade && { minGradeOrder: grade }),
  };
  return label || clue || grade ? { word, ...notes } : word;
}
