// `words solve`: finds words in a grid, whoever made it.
import type { Command } from "commander";
import { findWords } from "@mots/engine";
import { EXIT, Failure, say } from "../../failure.js";
import { example } from "../../flags.js";
import { nameOf, readWhole } from "../../input/files.js";
import { notePlaces } from "../../input/places.js";
import { parseJson } from "../../input/rows.js";
import { tablesOf } from "../../input/tables.js";
import { addReadFlags, readGivenWords, type ReadFlags } from "../../input/words.js";
import {
  addOutputFlags,
  encode,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
} from "../../output/format.js";
import { deliver } from "../../output/whole.js";
import { counted, paragraphs } from "../../printable.js";
import { gridLines, keyLines } from "./text.js";
import { storedRow } from "./validate.js";

type Flags = OutputFlags & ReadFlags & { file?: string };

/** A grid, and the words that its file lists with it. */
type GridFile = { grid: string[][]; words: string[] };

const LETTER = /\P{M}\p{M}*/gu;

function ofJson(value: object): GridFile {
  const row = storedRow(Array.isArray(value) ? { grid: value } : { ...value });
  const { grid = row.gridData, words = row.wordList } = row as { grid?: unknown; words?: unknown };
  if (!Array.isArray(grid)) throw new Error("there is no grid here.");
  return {
    grid: grid.map((cells) => (typeof cells === "string" ? cellsOf(cells) : cells) as string[]),
    words: Array.isArray(words) ? words.map((entry) => (entry?.word ?? entry) as string) : [],
  };
}

/** A row is cells of a table, letters with a space between them, or letters alone. */
function cellsOf(line: string): string[] {
  const cells = /[\t;,|]/.test(line)
    ? line.replace(/^\s*\||\|\s*$/g, "").split(/[\t;,|]/)
    : (line.trimEnd().match(LETTER) ?? []);
  return cells.map((cell) => cell.replace(/[\s".·]/g, ""));
}

/** The grid comes first. Words may follow it after a blank line, as `generate` writes them. */
function ofText(text: string): GridFile {
  const lines = text.split(/\r\n|[\r\n]/).map((line, index) => ({ line, number: index + 1 }));
  const isEmpty = (line: string): boolean => /^[\s;,]*$/.test(line);
  const body = lines.filter(({ line }) => !/^#|^[-+|: ]*-[-+|: ]*$/.test(line));
  const start = body.findIndex(({ line }) => !isEmpty(line));
  if (start < 0) throw new Error("there is no grid here.");
  const gap = body.findIndex(({ line }, index) => index > start && isEmpty(line));
  const rows = body.slice(start, gap < 0 ? undefined : gap);
  let grid = rows.map(({ line }) => cellsOf(line));
  // Where every other column is empty, those are the spaces between letters.
  const isSpaced = (first: number): boolean =>
    grid.every((cells) => cells.every((cell, c) => c % 2 === first || cell === ""));
  const first = [0, 1].find(isSpaced);
  if (first !== undefined) grid = grid.map((cells) => cells.filter((_, c) => c % 2 === first));
  // Only the rows of a shape may stop short. Elsewhere that is a title, or a lost letter.
  const isShape = text.startsWith("# seed=") || grid.filter(([cell]) => cell === "").length > 1;
  const widths = grid.map(({ length }) => length).sort((a, b) => a - b);
  const width = widths[isShape ? widths.length - 1 : widths.length >> 1] ?? 0;
  for (const [r, cells] of grid.entries()) {
    const isEven = isShape || cells.length === width;
    if (!isEven || cells.some((cell) => (cell.match(LETTER)?.length ?? 0) > 1))
      throw new Error(
        `Line ${rows[r]?.number}: this is not a row of ${width} letters. Start a title with #.`,
      );
  }
  const after =
    gap < 0
      ? ""
      : body
          .slice(gap)
          .map(({ line }) => line)
          .join("\n");
  const [list = ""] = after.trim().split(/\n\s*\n|\nThe letters left over/);
  return {
    grid: grid.map((cells) => Array.from({ length: width }, (_, c) => cells[c] ?? "")),
    words: list
      .split(/[,;\n]/)
      .map((word) => word.trim())
      .filter(Boolean),
  };
}

async function readGrid(bytes: Buffer): Promise<GridFile> {
  const [table, other] = await tablesOf(bytes);
  if (!table || other) throw new Error("the workbook has several sheets. Keep only the grid's.");
  if (!/^\s*[[{]/.test(table.text)) return ofText(table.text);
  const value = parseJson(table.text);
  if (value === undefined) throw new Error("this is not the JSON of one puzzle.");
  return ofJson(value as object);
}

async function solve(path: string, typed: string[], flags: Flags): Promise<void> {
  const format = formatOf(flags, RECORD_FORMATS);
  const { grid, words: own } = await readWhole(path, readGrid);
  const { entries } = await readGivenWords({ ...flags, typed });
  notePlaces("words", entries);
  const words = entries.length > 0 ? entries.map(({ word }) => word) : own;
  if (words.length === 0)
    throw new Failure(`${nameOf(path)} lists no words. Give them after it, or with --file.`);
  const data = await findWords(grid, words);
  const { found, missing } = data;
  const text = (): string[] =>
    paragraphs(
      gridLines(grid, found),
      keyLines(found),
      missing.map((word) => `Not found: ${word}`),
    );
  await deliver(fileOf(flags), `${encode({ data, text }, format)}\n`, flags.overwrite);
  const total = new Set(found.map(({ word }) => word)).size;
  say(
    `${counted(total, "word")} found, ${missing.length} missing, in a grid of ${grid.length}×${grid[0]?.length}.`,
  );
  if (missing.length > 0) process.exitCode = EXIT.failed;
}

export function addSolveCommand(group: Command): void {
  const command = group
    .command("solve")
    .description("Find words in a grid.")
    .argument(
      "<grid>",
      "a file of rows of letters, a table or a saved puzzle, or - for standard input",
    )
    .argument("[words...]", "the words to find; by default those that the grid's file lists")
    .option("-f, --file <file>", "find every word of a list, CSV, JSON or Excel file");
  addOutputFlags(addReadFlags(command), RECORD_FORMATS)
    .addHelpText(
      "after",
      example(
        "mots words solve grille.txt chat loup",
        "mots words solve grille.csv --file liste.txt",
      ),
    )
    .action(solve);
}
