// Every function of the entry, with each of its arguments wrong in turn.
import * as fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import * as play from "@mots/engine/play";
import { errorOf } from "../support/errors.js";
import { GRIDS, SPLIT_WORDS, SUDOKUS, WORD_SEARCH } from "../support/fuzz-puzzles.js";
import { expectTyped, mostlyTampered } from "../support/hostile.js";
import { FUZZ } from "../support/samples.js";

const FUNCTIONS = { ...play };
const { placements } = WORD_SEARCH;
const [{ cells }] = placements;
const [from, to] = cells;
const words = play.createWordSearchGame(WORD_SEARCH);
const jigsaw = SUDOKUS.find(({ variant }) => variant === "jigsaw");
const sudoku = play.createSudokuGame(jigsaw);
const crossword = play.createCrosswordGame(GRIDS[1]);
const split = play.createSplitWordsGame(SPLIT_WORDS);
const box = { left: 0, top: 0, width: 90, height: 90 };
const paddings = { paddingLeft: 0, paddingTop: 0, paddingRight: 0, paddingBottom: 0 };

/** Right arguments. A saved game is left out, since a wrong one starts a new game. */
const CALLS = {
  areSameCell: [from, to],
  cellFromPointer: [1, 1, { ...box, ...paddings, gapX: 0, gapY: 0, size: 9 }],
  cellsAlongDirection: [from, "VERTICAL", 3],
  cellsEqual: [cells, cells],
  createCrosswordGame: [GRIDS[3]],
  createSplitWordsGame: [SPLIT_WORDS],
  createSudokuGame: [jigsaw],
  createWordSearchGame: [WORD_SEARCH],
  crosswordMistakes: [crossword],
  crosswordStatus: [crossword],
  directionFromCells: [from, to],
  extendSelectionWithCell: [cells, to],
  getDelta: ["VERTICAL"],
  lineBetween: [from, to],
  matchPlacement: [cells, placements, new Set()],
  playCrossword: [crossword, { type: "type", text: "a" }],
  playSplitWords: [split, { type: "pick", side: "left", index: 0 }],
  playSudoku: [sudoku, { type: "enter", row: 0, col: 0, value: 1 }],
  playWordSearch: [words, { type: "tap", cell: from }],
  readGridPointerMetrics: [{ getBoundingClientRect: () => box }, { rows: 9, cols: 9 }],
  resolveSelectionEnd: [from, to, placements, new Set()],
  selectionPreview: [from, to],
  sudokuCandidates: [sudoku],
  sudokuClashes: [sudoku],
  sudokuMistakes: [sudoku],
  sudokuPosition: [sudoku],
  sudokuRegions: [sudoku.puzzle],
  sudokuStatus: [sudoku],
};

beforeAll(() => {
  vi.stubGlobal("getComputedStyle", () => ({}));
  return () => vi.unstubAllGlobals();
});

test("no function is left out", () => {
  const others = ["ALL_DIRECTIONS", "PuzzleGenerationError"];
  expect(Object.keys(FUNCTIONS).sort()).toEqual([...Object.keys(CALLS), ...others].sort());
});

describe.each(Object.entries(CALLS))("%s", (name, right) => {
  const callWith = (index, wrong) => () => FUNCTIONS[name](...right.with(index, wrong));

  test("refuses an argument of the wrong type, and names a field", () => {
    FUNCTIONS[name](...right);
    for (const index of right.keys()) {
      for (const wrong of [undefined, null, "4", true, {}, [null], Array(2), Symbol("x"), 1n]) {
        expect(errorOf(callWith(index, wrong)).details.field).toBeTypeOf("string");
      }
    }
  });

  test("gives a result or a typed error for a tampered argument", () => {
    for (const [index, value] of right.entries()) {
      if (value.getBoundingClientRect) continue;
      const property = fc.property(mostlyTampered(value), (wrong) => {
        expectTyped(callWith(index, wrong));
      });
      fc.assert(property, FUZZ);
    }
  });
});

test.each([
  ["playSudoku", sudoku, { type: "enter", row: 0, col: 0, value: "4" }, "move.value"],
  ["playSudoku", sudoku, { type: "erase", r: 0, c: 0 }, "move.row"],
  ["playWordSearch", words, { type: "tap", cell: { row: 0, col: 0 } }, "move.cell"],
  ["playCrossword", crossword, { type: "select", row: 0, col: "0" }, "move.col"],
  ["playCrossword", crossword, { type: "select-slot", slot: "1" }, "move.slot"],
  ["playCrossword", crossword, { type: "step", dr: 1 }, "move.dc"],
  ["playCrossword", crossword, { type: "type", key: "a" }, "move.text"],
  ["playSplitWords", split, { type: "pick", side: "endings", index: 0 }, "move.side"],
  ["playSplitWords", split, { type: "pick", side: "left", index: "0" }, "move.index"],
])("%s refuses a move that it would otherwise ignore (%#)", (name, game, move, field) => {
  const error = errorOf(() => FUNCTIONS[name](game, move));
  expect([error.code, error.details.field]).toEqual(["INVALID_OPTIONS", field]);
});

test("a puzzle, a game's JSON or another kind's game is not taken for a game", () => {
  for (const wrong of [jigsaw, JSON.stringify(sudoku), crossword]) {
    expect(() => play.playSudoku(wrong, { type: "undo" })).toThrow(
      "game must be a game from createSudokuGame",
    );
  }
});

test("a line to a stray coordinate is refused before it is built", () => {
  const error = errorOf(() => play.lineBetween({ r: 0, c: 0 }, { r: 0, c: 2 ** 31 }));
  expect(error.code).toBe("LIMIT_EXCEEDED");
});
