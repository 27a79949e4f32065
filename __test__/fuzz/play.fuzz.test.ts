import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as play from "@mots/engine/play";
import { GRIDS, SPLIT_WORDS, SUDOKUS, THREE_PARTS, WORD_SEARCH } from "../support/fuzz-puzzles.js";
import { damaged, expectTyped, fewer, mostlyTampered } from "../support/hostile.js";

const FUNCTIONS = { ...play };
const typed = (types, rest = {}) => types.split(" ").map((type) => ({ type, ...rest }));
const [{ cells }] = WORD_SEARCH.placements;

describe.each([
  {
    name: "WordSearch",
    puzzles: [WORD_SEARCH],
    moves: [
      ...[cells[0], cells.at(-1)].flatMap((cell) => typed("tap press drag", { cell })),
      ...typed("release cancel clear hint"),
    ],
    progress: ({ found }) => found,
    readers: [],
  },
  {
    name: "Sudoku",
    puzzles: SUDOKUS,
    moves: [
      ...[0, 1, 2].flatMap((col) => typed("enter mark erase select", { row: 0, col, value: 3 })),
      ...typed("pencil mark-all undo redo"),
    ],
    progress: (game) => [game.cells, game.undo, game.redo],
    readers: [
      "sudokuCandidates",
      "sudokuClashes",
      "sudokuMistakes",
      "sudokuStatus",
      "sudokuPosition",
    ],
  },
  {
    name: "Crossword",
    puzzles: GRIDS,
    moves: [
      { type: "select", row: 1, col: 1 },
      { type: "select-slot", slot: 1 },
      { type: "step", dr: 0, dc: 1 },
      { type: "type", text: "œuf" },
      { type: "place", text: "chat" },
      ...typed("check reveal", { scope: "word" }),
      ...typed("erase erase-word check reveal undo redo"),
    ],
    progress: (game) => [game.cells, game.cursor, game.undo, game.redo, game.revealed, game.wrong],
    readers: ["crosswordMistakes", "crosswordStatus"],
  },
  {
    name: "SplitWords",
    puzzles: [SPLIT_WORDS, THREE_PARTS],
    moves: [
      ...["left", "right"].flatMap((side) =>
        [0, 1, 2].map((index) => ({ type: "pick", side, index })),
      ),
      { type: "hint" },
    ],
    progress: ({ joined }) => joined,
    readers: [],
  },
])("the game of $name", ({ name, puzzles, moves, progress, readers }) => {
  const [create, reduce] = [FUNCTIONS[`create${name}Game`], FUNCTIONS[`play${name}`]];
  const someMoves = fc.array(
    fc.oneof(fc.constantFrom(...moves), mostlyTampered(...moves, { type: "restart" })),
  );

  /** Plays what can be played, and checks that saving the game then loses nothing. */
  function expectPlayable(puzzle, start, played) {
    const game = played.reduce(
      (last, move) => expectTyped(() => reduce(last, move)) ?? last,
      start,
    );
    for (const reader of readers) FUNCTIONS[reader](game);
    const asSaved = (state) => JSON.stringify(progress(state));
    expect(JSON.parse(asSaved(create(puzzle, JSON.stringify(game))))).toEqual(
      JSON.parse(asSaved(game)),
    );
  }

  test("refuses a wrong puzzle, or plays it", () => {
    const property = fc.property(mostlyTampered(...puzzles), someMoves, (puzzle, played) => {
      const game = expectTyped(() => create(puzzle));
      if (game) expectPlayable(puzzle, game, played);
    });
    fc.assert(property, fewer(2));
  });

  test("refuses a wrong game, or plays it", () => {
    const games = puzzles.map((puzzle) =>
      moves.reduce((last, move) => reduce(last, move), create(puzzle)),
    );
    const property = fc.property(mostlyTampered(...games), (game) => {
      for (const move of [...moves, { type: "restart" }]) expectTyped(() => reduce(game, move));
      for (const reader of readers) expectTyped(() => FUNCTIONS[reader](game));
    });
    fc.assert(property, fewer(2));
  });

  test("goes on from any saved state", () => {
    const cases = puzzles.map((puzzle) => {
      const game = moves.reduce((last, move) => reduce(last, move), create(puzzle));
      return fc.tuple(
        fc.constant(puzzle),
        fc.oneof(mostlyTampered(game), damaged([JSON.stringify(game)])),
      );
    });
    const property = fc.property(fc.oneof(...cases), someMoves, ([puzzle, saved], played) =>
      expectPlayable(puzzle, create(puzzle, saved), played),
    );
    fc.assert(property, fewer(2));
  });
});
