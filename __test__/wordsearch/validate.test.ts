import { describe, expect, test } from "vitest";
import {
  assertValidPuzzle,
  generatePuzzleSync,
  placementsFromWordList,
  PuzzleValidationError,
  validatePuzzle,
  validatePuzzleSync,
} from "@mots/engine";
import { errorOf, rejectionOf } from "../support/errors.js";

/** ÉTÉ across and TORT down, crossing on T; PIN backwards at the bottom. */
function row() {
  const path = (...cells) => cells.map(([r, col]) => ({ row: r, col }));
  return {
    createdAt: new Date(0),
    gridData: ["ETEWW", "WOWWW", "WRWWW", "WTWWW", "WWNIP"].map((line) => [...line]),
    wordList: [
      { word: "été", row: 0, col: 0, direction: "HORIZONTAL" },
      { word: "TORT", row: 0, col: 1, direction: "VERTICAL" },
      { word: "p-in", row: 4, col: 4, direction: "HORIZONTAL_INVERSE" },
    ],
    solutionData: {
      version: 1,
      size: 5,
      words: [
        { word: "PIN", cells: path([4, 4], [4, 3], [4, 2]) },
        { word: "ETE", cells: path([0, 0], [0, 1], [0, 2]) },
        { word: "tort", cells: path([0, 1], [1, 1], [2, 1], [3, 1]) },
      ],
    },
  };
}

function result() {
  const { gridData: grid, wordList, solutionData } = row();
  return {
    grid,
    size: 5,
    wordList,
    solutionData,
    placements: placementsFromWordList(grid, wordList),
  };
}

function codesAfter(puzzle, change, context) {
  change(puzzle);
  const { valid, errors, warnings } = validatePuzzleSync(puzzle, context);
  expect(valid).toBe(errors.length === 0);
  return [...errors, ...warnings].map(({ code }) => code);
}

test("a row is valid however its words are spelt, and whatever else it holds", async () => {
  const clean = { valid: true, errors: [], warnings: [] };
  expect(await validatePuzzle(row(), { words: ["Été", "tort", "pin", " "] })).toEqual(clean);
  expect(validatePuzzleSync(result())).toEqual(clean);
  expect(codesAfter(row(), ({ gridData }) => (gridData[0][0] = "É"))).toEqual([]);
});

test.each([
  ["no words", (p) => (p.wordList = p.solutionData.words = []), ["EMPTY_PUZZLE"]],
  ["no grid", (p) => (p.gridData = []), ["EMPTY_PUZZLE"]],
  ["a short row", (p) => p.gridData[2].pop(), ["MALFORMED_PUZZLE"]],
  ["an empty cell", (p) => (p.gridData[2][4] = ""), ["MALFORMED_PUZZLE"]],
  ["a small letter", (p) => (p.gridData[2][4] = "w"), ["MALFORMED_PUZZLE"]],
  ["two letters in a cell", (p) => (p.gridData[2][4] = "WW"), ["MALFORMED_PUZZLE"]],
  ["a null cell", (p) => (p.gridData[2][4] = null), ["MALFORMED_PUZZLE"]],
  ["a wrong size", (p) => (p.solutionData.size = 6), ["MALFORMED_PUZZLE"]],
  [
    "wrong columns",
    (p) => Object.assign(p.solutionData, { rows: 5, cols: 4 }),
    ["MALFORMED_PUZZLE"],
  ],
  ["a wrong size column", (p) => (p.size = 99), ["MALFORMED_PUZZLE"]],
  ["a right size column", (p) => (p.size = 5), []],
  ["a clue that is no text", (p) => (p.wordList[0].clue = 1), ["MALFORMED_PUZZLE"]],
  ["a clue for no mystery word", (p) => (p.solutionData.mysteryClue = "?"), ["MALFORMED_PUZZLE"]],
  [
    "other accents in the key",
    (p) => (p.solutionData.words[1].word = "ètè"),
    ["SOLUTION_PATH_MISMATCH"],
  ],
  ["a rude stem", (p) => (p.gridData[2] = [..."WRNIQ"]), ["FORBIDDEN_WORD"]],
  ["a later version", (p) => (p.solutionData.version = 2), ["MALFORMED_PUZZLE"]],
  ["an unknown direction", (p) => (p.wordList[0].direction = "UP"), ["MALFORMED_PUZZLE"]],
  ["a row that is NaN", (p) => (p.wordList[0].row = NaN), ["MALFORMED_PUZZLE"]],
  ["no solution", (p) => delete p.solutionData, ["MALFORMED_PUZZLE"]],
  [
    "a word twice",
    (p) => p.wordList.push({ ...p.wordList[0], word: "ETE" }),
    ["DUPLICATE_WORDS", "SOLUTION_MISSING_WORD"],
  ],
  [
    "a word over the edge",
    (p) => (p.wordList[2].col = 1),
    ["OUT_OF_BOUNDS", "SOLUTION_PATH_MISMATCH"],
  ],
  ["a changed letter", (p) => (p.gridData[1][1] = "A"), ["GRID_PLACEMENT_MISMATCH"]],
  ["another accent", (p) => (p.gridData[0][0] = "È"), ["GRID_PLACEMENT_MISMATCH"]],
  [
    "a clash",
    (p) => (p.wordList[1].word = p.solutionData.words[2].word = "port"),
    ["GRID_PLACEMENT_MISMATCH", "CROSSING_MISMATCH"],
  ],
  ["a word with no solution", (p) => p.solutionData.words.pop(), ["SOLUTION_MISSING_WORD"]],
  ["a solution with no word", (p) => p.wordList.pop(), ["ORPHAN_PLACEMENT"]],
  ["a reversed path", (p) => p.solutionData.words[0].cells.reverse(), ["SOLUTION_PATH_MISMATCH"]],
  ["a second copy", (p) => (p.gridData[2] = [..."WRPIN"]), ["MULTIPLE_OCCURRENCES"]],
  ["a rude word", (p) => (p.gridData[2] = [..."WRLUC"]), ["FORBIDDEN_WORD"]],
  [
    "a rude word of the row's language",
    (p) => Object.assign(p, { language: "en" }).gridData[2].splice(2, 3, ..."ASS"),
    ["FORBIDDEN_WORD"],
  ],
])("a row with %s", (_, change, codes) => {
  expect(codesAfter(row(), change)).toEqual(codes);
});

test.each([
  ["a lost placement", (p) => p.placements.pop(), ["MISSING_WORD"]],
  ["a cell out of line", (p) => (p.placements[0].cells[1].r = 1), ["GRID_PLACEMENT_MISMATCH"]],
  ["a cell outside", (p) => (p.placements[0].cells[1].r = -1), ["OUT_OF_BOUNDS"]],
  [
    "accents that the grid lacks",
    (p) => (p.placements[0].word = "ÉTÉ"),
    ["GRID_PLACEMENT_MISMATCH"],
  ],
  [
    "another displayWord",
    (p) => (p.placements[1].displayWord = "loup"),
    ["GRID_PLACEMENT_MISMATCH"],
  ],
  ["a blank displayWord", (p) => (p.placements[1].displayWord = ""), ["GRID_PLACEMENT_MISMATCH"]],
  [
    "other accents on display",
    (p) => (p.placements[0].displayWord = "ètè"),
    ["GRID_PLACEMENT_MISMATCH"],
  ],
  ["a displayWord that is no text", (p) => (p.placements[1].displayWord = 7), ["MALFORMED_PUZZLE"]],
  ["a displayWord in capitals", (p) => (p.placements[0].displayWord = "ÉTÉ"), []],
  ["a mystery word of its own", (p) => (p.mysteryWord = "loup"), ["GRID_PLACEMENT_MISMATCH"]],
  ["a wrong size", (p) => (p.size = 4), ["MALFORMED_PUZZLE"]],
])("a result with %s", (_, change, codes) => {
  expect(codesAfter(result(), change)).toEqual(codes);
});

test("a word that lies backwards on another's cells is ambiguous", () => {
  const addTrot = ({ wordList, solutionData }) => {
    wordList.push({ word: "trot", row: 3, col: 1, direction: "VERTICAL_INVERSE" });
    solutionData.words.push({ word: "trot", cells: solutionData.words[2].cells.toReversed() });
  };
  expect(codesAfter(row(), addTrot)).toEqual(["SUBSTRING_AMBIGUITY"]);
});

test("the top-level mystery word is held against the grid too", () => {
  const options = { words: ["chat", "loup"], mysteryWord: "mer", autoSize: true, seed: 1 };
  const change = (mysteryWord) =>
    codesAfter(generatePuzzleSync(options), (p) => (p.mysteryWord = mysteryWord));
  expect(["MER", undefined, "", "ciel", 7].map(change)).toEqual([
    [],
    [],
    [],
    ["GRID_PLACEMENT_MISMATCH"],
    ["MALFORMED_PUZZLE"],
  ]);
});

test.each([
  ["Ĳs", "Ĳ", "S"],
  ["1ᵉʳ", "ᵉ", "ʳ"],
  ["άν", "Ά", "Ν"],
])("an old row that holds %s as it was typed stays valid", (word, ...letters) => {
  const gridData = [letters, ["W", "W"]];
  const wordList = [{ word, row: 0, col: 0, direction: "HORIZONTAL" }];
  const cells = [0, 1].map((col) => ({ row: 0, col }));
  const solutionData = { version: 1, size: 2, words: [{ word, cells }] };
  expect(validatePuzzleSync({ gridData, wordList, solutionData, size: 2 }).errors).toEqual([]);
  expect(placementsFromWordList(gridData, wordList)[0].word).toBe(letters.join(""));
});

test.each([[9], ["0"], [undefined]])("a word that starts on row %o is named", (start) => {
  const { gridData, wordList } = row();
  wordList[1].row = start;
  expect(errorOf(() => placementsFromWordList(gridData, wordList))).toMatchObject({
    code: "INVALID_GRID",
    details: { words: ["TORT"] },
  });
});

test("a puzzle that cannot be packed gets the same report", () => {
  for (const puzzle of [row(), result()]) {
    puzzle.wordList[1].word = "port";
    const packed = validatePuzzleSync(puzzle);
    // Only JSON carries a character beyond 16 bits.
    puzzle.wordList[0].label = "☀️🏖";
    expect([validatePuzzleSync(puzzle), packed.valid]).toEqual([packed, false]);
  }
});

test("a getter may call the engine while its puzzle is being read", async () => {
  const make = () => generatePuzzleSync({ words: ["chat", "loup"], seed: 42 });
  const lazy = Object.defineProperty(make(), "grid", { get: () => make().grid });
  const context = {
    get words() {
      return make().wordList.map(({ word }) => word);
    },
  };
  for (const validate of [validatePuzzleSync, validatePuzzle]) {
    expect((await validate(lazy)).errors).toEqual([]);
    expect((await validate(make(), context)).errors).toEqual([]);
  }
});

test("a finding names its words and cells", () => {
  const puzzle = row();
  puzzle.gridData[2] = [..."WRPIN"];
  const cells = [2, 3, 4].map((c) => ({ r: 2, c }));
  expect(validatePuzzleSync(puzzle).warnings).toEqual([
    {
      code: "MULTIPLE_OCCURRENCES",
      message: expect.stringContaining("p-in"),
      words: ["p-in"],
      cells,
    },
  ]);
});

test.each([[undefined], [null], [7], ["text"], [[]], [{}], [new Map()], [{ gridData: "x" }]])(
  "%o gives a report",
  async (puzzle) => {
    expect(await validatePuzzle(puzzle)).toMatchObject({
      valid: false,
      errors: [{ code: "MALFORMED_PUZZLE" }],
    });
  },
);

describe("the context", () => {
  test.each([
    [{ words: ["été", "tort", "pin", "loup"] }, ["MISSING_WORD"]],
    [{ words: ["été", "tort"] }, ["ORPHAN_PLACEMENT"]],
    [{ difficulty: "facile" }, ["WORD_COUNT_LOW"]],
    [{ wordCountMax: 2 }, ["WORD_COUNT_HIGH"]],
    [{ difficulty: "facile", wordCountMin: 3 }, []],
    [{ grade: "ce1" }, ["WORD_LENGTH_LOW", "WORD_LENGTH_LOW"]],
    [{ gradeOrder: 0, maxWordLength: 3 }, ["WORD_LENGTH_HIGH"]],
  ])("%j", (context, codes) => {
    expect(codesAfter(row(), () => {}, context)).toEqual(codes);
  });

  test("strict turns length warnings into errors, and no others", () => {
    const report = validatePuzzleSync(row(), { maxWordLength: 3, wordCountMin: 4, strict: true });
    expect(report).toMatchObject({
      valid: false,
      errors: [{ code: "WORD_LENGTH_HIGH" }],
      warnings: [{ code: "WORD_COUNT_LOW" }],
    });
  });

  test("is itself checked", async () => {
    expect(errorOf(() => validatePuzzleSync(row(), { puzzle: 1 })).code).toBe("INVALID_OPTIONS");
    expect((await rejectionOf(validatePuzzle(row(), { grade: "cm3" }))).details.field).toBe(
      "grade",
    );
    await expect(validatePuzzle(row(), { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
    await expect(validatePuzzle(row(), {}, { signal: AbortSignal.abort("stop") })).rejects.toBe(
      "stop",
    );
  });
});

test("assertValidPuzzle rejects with the report", async () => {
  await expect(assertValidPuzzle(row())).resolves.toBeUndefined();
  const error = await assertValidPuzzle(row(), { words: ["loup"] }).catch((reason) => reason);
  expect(error).toBeInstanceOf(PuzzleValidationError);
  expect(error.report).toEqual(validatePuzzleSync(row(), { words: ["loup"] }));
  expect(error.message).toMatch(/MISSING_WORD.*loup.*1 more/);
});
