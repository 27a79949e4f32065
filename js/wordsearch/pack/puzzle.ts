// Packs a puzzle for validation, in the layout of crates/wire/src/wordsearch/packed/puzzle.rs. It judges
// nothing: a puzzle with a part that the layout cannot hold goes as JSON, and gets its report there.
import {
  ABSENT_TEXT,
  DIRECTIONS,
  LISTED_WORD,
  MAX_CLUE_CHARACTERS,
  MAX_SIDE,
  MAX_WORD_CHARACTERS,
  MAX_WORDS,
} from "../../generated/wordsearch.js";
import { isRecord } from "../../options.js";
import type { Direction } from "../../play/geometry.js";
import { packBuffer, packedBytes, UNFIT, writeCount, writeText } from "./bytes.js";

/** Any value's members. Their types are checked as they are written. */
type Members = Record<string, unknown>;

/** The bytes of a result or a stored row. The next call overwrites them. */
export function packPuzzle(puzzle: unknown): Uint8Array | undefined {
  if (!isRecord(puzzle)) return undefined;
  const { gridData, wordList, solutionData: key, language, mysteryWord } = puzzle;
  if (!isRecord(key) || key.version !== 1 || key.size == null || !isList(wordList, MAX_WORDS))
    return undefined;
  const isResult = gridData == null;
  const out = packBuffer();
  let at = writeSize(out, 0, key.size);
  at = writeSize(out, at, key.rows);
  at = writeSize(out, at, key.cols);
  at = writeSize(out, at, puzzle.size);
  at = writeSize(out, at, isResult ? puzzle.rows : undefined);
  at = writeSize(out, at, isResult ? puzzle.cols : undefined);
  at = writeOptional(out, at, typeof language === "string" ? language : undefined);
  at = writeOptional(out, at, mysteryWord);
  at = writeOptional(out, at, key.mysteryWord);
  at = writeOptional(out, at, key.mysteryClue);
  at = writeGrid(out, at, isResult ? puzzle.grid : gridData);
  at = writeWordList(out, at, wordList);
  at = writeSolution(out, at, key.words, wordList);
  out[at++] = isResult ? 1 : 0;
  if (isResult) at = writePlacements(out, at, puzzle.placements, wordList);
  return packedBytes(at);
}

function isList(value: unknown, limit: number): value is (Members | null | undefined)[] {
  return Array.isArray(value) && value.length <= limit;
}

function isByte(value: unknown): value is number {
  return typeof value === "number" && (value & 255) === value;
}

function writeSize(out: Uint8Array, at: number, size: unknown): number {
  if (size != null && (!isByte(size) || size === 0)) return UNFIT;
  out[at] = size ?? 0;
  return at + 1;
}

function writeOptional(out: Uint8Array, at: number, text: unknown): number {
  if (text != null) return writeText(out, at, text, MAX_CLUE_CHARACTERS);
  out[at] = ABSENT_TEXT;
  return at + 1;
}

function writeWord(out: Uint8Array, at: number, word: unknown, listed: unknown): number {
  if (word !== listed || word === undefined) return writeText(out, at, word, MAX_WORD_CHARACTERS);
  out[at] = LISTED_WORD;
  return at + 1;
}

function writeGrid(out: Uint8Array, at: number, grid: unknown): number {
  if (!isList(grid, MAX_SIDE) || !isList(grid[0], MAX_SIDE)) return UNFIT;
  const cols = grid[0].length;
  out[at++] = grid.length;
  out[at++] = cols;
  for (let r = 0; r < grid.length; r++) {
    const row: unknown = grid[r];
    if (!Array.isArray(row) || row.length !== cols) return UNFIT;
    for (let c = 0; c < cols; c++) {
      const cell: unknown = row[c];
      const unit = typeof cell === "string" && cell.length === 1 ? cell.charCodeAt(0) : 0;
      const isPlain = unit >= 65 && unit <= 90;
      out[at++] = isPlain ? unit : 0;
      if (!isPlain) at = writeText(out, at, cell, MAX_WORD_CHARACTERS);
    }
  }
  return at;
}

function writeLine(out: Uint8Array, at: number, entry: Members): number {
  const { row, col } = entry;
  const direction = DIRECTIONS.indexOf(entry.direction as Direction);
  if (!isByte(row) || !isByte(col) || direction < 0) return UNFIT;
  out[at] = row;
  out[at + 1] = col;
  out[at + 2] = direction;
  return writeOptional(out, writeOptional(out, at + 3, entry.label), entry.clue);
}

type List = (Members | null | undefined)[];

function writeWordList(out: Uint8Array, at: number, list: List): number {
  at = writeCount(out, at, list.length);
  for (let index = 0; index < list.length; index++) {
    const entry = list[index];
    if (entry == null) return UNFIT;
    at = writeLine(out, writeText(out, at, entry.word, MAX_WORD_CHARACTERS), entry);
  }
  return at;
}

// The next two differ in the names of a cell's members. Reading those by key would be far slower.

function writeSolution(out: Uint8Array, at: number, list: unknown, wordList: List): number {
  if (!isList(list, MAX_WORDS)) return UNFIT;
  at = writeCount(out, at, list.length);
  for (let index = 0; index < list.length; index++) {
    const cells = list[index]?.cells;
    if (!isList(cells, MAX_SIDE)) return UNFIT;
    at = writeWord(out, at, list[index]?.word, wordList[index]?.word);
    out[at++] = cells.length;
    for (let step = 0; step < cells.length; step++) {
      const row = cells[step]?.row;
      const col = cells[step]?.col;
      if (!isByte(row) || !isByte(col)) return UNFIT;
      out[at++] = row;
      out[at++] = col;
    }
  }
  return at;
}

function writePlacements(out: Uint8Array, at: number, list: unknown, wordList: List): number {
  if (!isList(list, MAX_WORDS)) return UNFIT;
  at = writeCount(out, at, list.length);
  for (let index = 0; index < list.length; index++) {
    const entry = list[index];
    const cells = entry?.cells;
    if (entry == null || !isList(cells, MAX_SIDE)) return UNFIT;
    const listed = wordList[index]?.word;
    at = writeLine(out, writeWord(out, at, entry.word, listed), entry);
    out[at++] = cells.length;
    for (let step = 0; step < cells.length; step++) {
      const r = cells[step]?.r;
      const c = cells[step]?.c;
      if (!isByte(r) || !isByte(c)) return UNFIT;
      out[at++] = r;
      out[at++] = c;
    }
    const { displayWord } = entry;
    at =
      displayWord == null ? writeOptional(out, at, null) : writeWord(out, at, displayWord, listed);
  }
  return at;
}
