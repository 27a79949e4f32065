// Builds results from what crates/wire/src/wordsearch/reply.rs packs. Most of a call's time is here.
import type { Reply } from "../../facade/reply.js";
import { unpackFindings } from "../../facade/report.js";
import { LANGUAGES } from "../../generated/common.js";
import { COL_STEPS, DIRECTIONS, ROW_STEPS, type SolvedWord } from "../../generated/wordsearch.js";
import type { Cell, Direction } from "../../play/geometry.js";
import type { SentOptions } from "./options.js";
import {
  PlainCell,
  PlainEntry,
  PlainPlacement,
  PlainResult,
  PlainSolution,
  PlainSolvedWord,
  PlainStep,
  type Step,
} from "./records.js";
import type {
  GenerateOptions,
  GridData,
  Placement,
  PuzzleResult,
  WordListEntry,
  WordReading,
} from "./types.js";

/** The letters that every puzzle numbers alike. The last is a cell outside the shape. */
const PLAIN_LETTERS = /* @__PURE__ */ "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,".split(
  ",",
);

/** The puzzle that `options` asked for. Spellings that did not change are taken from them. */
export function unpackPuzzle(reply: Reply, options: SentOptions): PuzzleResult {
  const language = reply.choice(LANGUAGES);
  const largePrint = reply.unit() === 1;
  const rows = reply.unit();
  const cols = reply.unit();
  const isSquare = reply.unit() === 1;
  const size = Math.max(rows, cols);
  const grid = unpackGrid(reply, rows, cols);
  const count = reply.number();
  const placements = new Array<Placement>(count);
  const wordList = new Array<WordListEntry>(count);
  const words = new Array<SolvedWord>(count);
  const { packed } = reply;
  for (let index = 0; index < count; index++) {
    const { at } = reply;
    const row = packed.charCodeAt(at);
    const col = packed.charCodeAt(at + 1);
    const heading = packed.charCodeAt(at + 2);
    const length = packed.charCodeAt(at + 3);
    reply.at = at + 4;
    const word = reply.text();
    const position = reply.number();
    const displayWord = position === 0 ? reply.text() : typedWord(options, position - 1);
    const direction = DIRECTIONS[heading] as Direction;
    const rowStep = ROW_STEPS[heading] as number;
    const colStep = COL_STEPS[heading] as number;
    const cells = new Array<Cell>(length);
    const path = new Array<Step>(length);
    for (let step = 0, r = row, c = col; step < length; step++, r += rowStep, c += colStep) {
      cells[step] = new PlainCell(r, c);
      path[step] = new PlainStep(r, c);
    }
    const entry = new PlainEntry(displayWord, row, col, direction);
    wordList[index] = entry;
    const placement = (placements[index] = new PlainPlacement(word, entry, cells));
    if (position === 0) unpackNotes(reply, entry, placement);
    words[index] = new PlainSolvedWord(displayWord, path);
  }
  const solutionData = new PlainSolution(size, words);
  const result = new PlainResult({
    grid,
    size,
    placements,
    wordList,
    solutionData,
    warnings: unpackFindings(reply),
    seed: options.seed,
    language,
    largePrint,
  });
  if (options.grade) result.grade = options.grade;
  if (!isSquare) {
    result.rows = solutionData.rows = rows;
    result.cols = solutionData.cols = cols;
  }
  const mysteryWord = reply.text();
  if (mysteryWord) result.mysteryWord = solutionData.mysteryWord = mysteryWord;
  const mysteryClue = reply.text();
  if (mysteryClue) solutionData.mysteryClue = mysteryClue;
  return result;
}

function unpackNotes(reply: Reply, entry: WordListEntry, placement: Placement): void {
  const label = reply.text();
  const clue = reply.text();
  if (label) entry.label = placement.label = label;
  if (clue) entry.clue = placement.clue = clue;
}

function typedWord({ words, extraWords }: GenerateOptions, position: number): string {
  return (words?.[position] ?? extraWords?.[position - (words?.length ?? 0)]) as string;
}

function unpackGrid(reply: Reply, rows: number, cols: number): GridData {
  const others = reply.texts();
  const letters = others.length === 0 ? PLAIN_LETTERS : PLAIN_LETTERS.concat(others);
  const { packed } = reply;
  let { at } = reply;
  const grid = new Array<string[]>(rows);
  for (let r = 0; r < rows; r++) {
    const row = new Array<string>(cols);
    for (let c = 0; c < cols; c++) row[c] = letters[packed.charCodeAt(at++)] as string;
    grid[r] = row;
  }
  reply.at = at;
  return grid;
}

/** One place where a word reads. */
export function unpackReading(reply: Reply): WordReading {
  const word = reply.text();
  const row = reply.unit();
  const col = reply.unit();
  const heading = reply.unit();
  const cells = new Array<Cell>(reply.unit());
  for (let step = 0; step < cells.length; step++) {
    const r = row + step * (ROW_STEPS[heading] as number);
    cells[step] = new PlainCell(r, col + step * (COL_STEPS[heading] as number));
  }
  return { word, row, col, direction: DIRECTIONS[heading] as Direction, cells };
}
