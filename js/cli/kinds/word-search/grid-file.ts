// Reads the grid of a word search, as people type it or save it.
import { decodeFile } from "@mots/engine";
import { parseJson, unwrapped } from "../../../run/saved.js";
import { FileFault } from "../../failure.js";
import type { Message } from "../../language.js";

/** A grid, and the words that its file lists with it. */
type GridFile = { grid: string[][]; words: string[] };

type Line = { line: string; number: number };

/** A comment, a code fence, Excel's note of its separator, or the rule of a table. */
const NO_ROW = /^#|^```|^sep=.$|^[+|: ]*-[-+|: ]*$/;
const KEY_LINE = /^(.+) {2}[←-↙] row \d+, column \d+$/gm;
const LETTER = /\P{M}\p{M}*/gu;

const NO_GRID: Message = { en: "there is no grid here.", fr: "aucune grille ne s’y trouve." };

function ofJson(value: object): GridFile {
  const row = unwrapped(Array.isArray(value) ? { grid: value } : { ...value });
  const { grid = row.gridData, words = row.wordList } = row as { grid?: unknown; words?: unknown };
  if (!Array.isArray(grid)) throw new FileFault(NO_GRID);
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

/** The runs of lines between blank ones, less comments and rules. */
function blocksOf(text: string): Line[][] {
  const blocks: Line[][] = [[]];
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    if (/^[\s;,]*$/.test(line)) blocks.push([]);
    else if (!NO_ROW.test(line)) blocks.at(-1)?.push({ line, number: index + 1 });
  }
  return blocks.filter((block) => block.length > 0);
}

function holdsLetters(cells: string[]): boolean {
  return cells.every((cell) => (cell.match(LETTER)?.length ?? 0) <= 1);
}

/** The words of a key that `generate` wrote. They are as hidden, where its list may have labels. */
function ownKey(text: string): string[] | undefined {
  const [first = ""] = text.split("\n# seed=", 1);
  const words = Array.from(first.matchAll(KEY_LINE), ([, word]) => (word as string).trimEnd());
  return words.length > 0 ? words : undefined;
}

/** The words of a list, up to what it says of a mystery word. `generate` numbers only clues. */
function listedWords(block: Line[], isOwn: boolean): string[] {
  const lines = block.map(({ line }) => line);
  if (isOwn && lines[0]?.startsWith("1. ")) return [];
  const end = lines.findIndex((line) => line.startsWith("The letters left over"));
  return (end < 0 ? lines : lines.slice(0, end))
    .flatMap((line) => line.split(/[,;]/).map((word) => word.trim()))
    .filter(Boolean);
}

/** The grid comes first. Words may follow it after a blank line, as `generate` writes them. */
function ofText(text: string): GridFile {
  const [rows, ...blocks] = blocksOf(text);
  if (!rows?.[0]) throw new FileFault(NO_GRID);
  const firstWidth = cellsOf(rows[0].line).length;
  const isRow = ({ line }: Line): boolean =>
    cellsOf(line).length === firstWidth && holdsLetters(cellsOf(line));
  const isOwn = text.startsWith("# seed=");
  // A blank line may also stand between two rows.
  const listAt = isOwn ? 0 : blocks.findIndex((block) => !block.every(isRow));
  for (const row of blocks.splice(0, listAt < 0 ? blocks.length : listAt).flat()) rows.push(row);
  let grid = rows.map(({ line }) => cellsOf(line));
  // Where every other column is empty, those are the spaces between letters.
  const isSpaced = (first: number): boolean =>
    grid.every((cells) => cells.every((cell, c) => c % 2 === first || cell === ""));
  const first = [0, 1].find(isSpaced);
  if (first !== undefined) grid = grid.map((cells) => cells.filter((_, c) => c % 2 === first));
  // Only the rows of a shape may stop short. Elsewhere that is a title, or a lost letter.
  const isShape = isOwn || grid.filter(([cell]) => cell === "").length > 1;
  const widths = grid.map(({ length }) => length).sort((a, b) => a - b);
  const width = widths[isShape ? widths.length - 1 : widths.length >> 1] ?? 0;
  const wrong = grid.findIndex(
    (cells) => !holdsLetters(cells) || (!isShape && cells.length !== width),
  );
  if (wrong >= 0)
    throw new FileFault({
      en: `Line ${rows[wrong]?.number}: each row needs as many letters, one a cell. Start a title with #.`,
      fr: `ligne ${rows[wrong]?.number} : il faut autant de lettres sur chaque ligne, une par case. Commencez un titre par #.`,
    });
  return {
    grid: grid.map((cells) => Array.from({ length: width }, (_, c) => cells[c] ?? "")),
    words: (isOwn && ownKey(text)) || listedWords(blocks[0] ?? [], isOwn),
  };
}

export function readGrid(bytes: Buffer): GridFile {
  const text = decodeFile(bytes);
  if (text.startsWith("#sheet:"))
    throw new FileFault({
      en: "the workbook has several sheets. Keep only the grid's.",
      fr: "le classeur a plusieurs feuilles. Ne gardez que celle de la grille.",
    });
  if (!/^\s*[[{]/.test(text)) return ofText(text);
  const value = parseJson(text);
  if (value === undefined)
    throw new FileFault({
      en: "this is not the JSON of one puzzle.",
      fr: "ce n’est pas le JSON d’une seule grille.",
    });
  return ofJson(value as object);
}
