import { expect, test } from "vitest";
import * as main from "@mots/engine";
import * as compat from "@mots/engine/compat";
import * as play from "@mots/engine/play";
import { errorOf } from "./support/errors.js";
import { ANIMALS, madeUpWords } from "./support/samples.js";

const listed = ({ wordList }) => wordList.map(({ word }) => word);

test("it has the old module's names, the play helpers and the same error classes", () => {
  const names = `generatePuzzle validatePuzzle assertValidPuzzle generatePuzzleBatch summarizeBatch generateGrid puzzleResultToLegacyGrid
    mulberry32 createRng randomSeed stripAccents normalizeWord prepareWords buildWordList buildSolutionData placementsFromWordList
    resolveGridSize shouldSimplifyAccents resolveGenerateOptions selectWordsFromBank toPrismaPuzzlePayload fillEmptyCells
    weightedRandomLetter FRENCH_LETTER_WEIGHTS DIFFICULTY_PRESETS GRADE_ORDER GRADE_WORD_LENGTH PuzzleGenerationError PuzzleValidationError
    ALL_DIRECTIONS getDelta cellsAlongDirection directionFromCells lineBetween areSameCell cellsEqual selectionPreview
    matchPlacement resolveSelectionEnd extendSelectionWithCell readGridPointerMetrics cellFromPointer`;
  expect(Object.keys(compat).sort()).toEqual(names.split(/\s+/).sort());
  expect(compat.lineBetween).toBe(play.lineBetween);
  expect(compat.PuzzleGenerationError).toBe(main.PuzzleGenerationError);
});

test("generatePuzzle gives the main entry's grid, spelt as the old engine did", () => {
  const options = { words: ["école", "arc-en-ciel"], seed: 1 };
  const puzzle = compat.generatePuzzle({
    ...options,
    words: ["école", "y", "", "arc-en-ciel"],
    unknown: () => {},
  });
  expect(puzzle.grid).toEqual(main.generatePuzzleSync(options).grid);
  expect(puzzle.placements.map(({ displayWord }) => displayWord)).toEqual(["ÉCOLE", "ARC-EN-CIEL"]);
  expect([listed(puzzle), puzzle.solutionData.words[0].word]).toEqual([
    ["ECOLE", "ARCENCIEL"],
    "ECOLE",
  ]);
  expect(puzzle.warnings).toMatchObject([{ code: "INVALID_WORD", words: ["y"] }]);
  expect(
    compat.validatePuzzle(puzzle, { words: ["école", "y", "arc-en-ciel"], unknown: 1 }).valid,
  ).toBe(true);
  expect(listed(compat.generatePuzzle({ ...options, simplifyAccents: false }))).toEqual([
    "ÉCOLE",
    "ARC-EN-CIEL",
  ]);
  expect(listed(compat.generatePuzzle({ ...options, grade: "cm1" }))).toEqual([
    "ÉCOLE",
    "ARC-EN-CIEL",
  ]);
  expect(errorOf(() => compat.generatePuzzle({ words: ["a"] })).code).toBe("EMPTY_WORD_LIST");
  expect(() => compat.assertValidPuzzle(puzzle, { words: ["loup"] })).toThrow(
    compat.PuzzleValidationError,
  );
});

test("a batch is synchronous, and returns when told to stop on a failure", () => {
  const requests = [["été", "x"], [], ["œuf"]].map((words, index) => ({
    id: "same",
    options: { words, simplifyAccents: index === 0, old: 1 },
  }));
  const { successes, stats } = compat.generatePuzzleBatch(requests, { seedBase: 1, old: 1 });
  expect(stats).toEqual({ requested: 3, succeeded: 2, failed: 1, aborted: false });
  expect(successes.map(({ result }) => [listed(result), result.warnings.length])).toEqual([
    [["ETE"], 1],
    [["ŒUF"], 0],
  ]);
  expect(compat.generatePuzzleBatch(requests, { stopOnFirstFailure: true }).stats).toEqual({
    requested: 3,
    succeeded: 1,
    failed: 1,
    aborted: true,
  });
  expect(errorOf(() => compat.generatePuzzleBatch(requests, { maxBatchSize: 1 })).code).toBe(
    "BATCH_SIZE_EXCEEDED",
  );
});

test("generateGrid keeps its old shape and defaults, and grows by five at most", () => {
  const grid = compat.generateGrid(["école", ...ANIMALS], 10);
  expect(grid).toEqual(compat.generateGrid(["école", ...ANIMALS], 10, true, 1));
  expect([Object.keys(grid), Object.keys(grid.placements[0]), grid.placements[0].word]).toEqual([
    ["letters", "size", "placements"],
    ["word", "cells"],
    "ECOLE",
  ]);
  const directions = compat
    .generateGrid(ANIMALS, 10, false)
    .placements.map(({ cells }) => compat.directionFromCells(cells[0], cells[1]));
  expect(new Set(directions)).toEqual(new Set(["HORIZONTAL", "VERTICAL"]));
  expect(compat.generateGrid(madeUpWords(1, 13), 8).size).toBe(13);
  expect(errorOf(() => compat.generateGrid(madeUpWords(1, 14), 8)).code).toBe("PLACEMENT_FAILED");
});

test("the small helpers", () => {
  expect(compat.stripAccents("L’Été à Noël, й")).toBe("L’Ete a Noel, й");
  expect(compat.prepareWords(["été", "a", "École", "ecole", "hippopotame"], true, 8)).toEqual([
    { displayWord: "ÉCOLE", gridWord: "ECOLE" },
    { displayWord: "ÉTÉ", gridWord: "ETE" },
  ]);
  expect([
    compat.resolveGridSize("geant", undefined, undefined, () => 0.99),
    compat.resolveGridSize("geant", "cp"),
    compat.resolveGridSize("facile", "6e", 11),
  ]).toEqual([20, 18, 11]);
  expect([undefined, "ce1", "ce2"].map((grade) => compat.shouldSimplifyAccents(grade))).toEqual([
    true,
    true,
    false,
  ]);
  expect(compat.createRng(5)()).toBe(compat.mulberry32(5)());
  expect(compat.resolveGenerateOptions({ difficulty: "moyen", theme: "old" }).size).toBe(10);
  expect(
    compat.toPrismaPuzzlePayload(compat.generatePuzzle({ words: ANIMALS }), {
      slug: "s",
      title: "t",
      difficultyId: "d",
      old: 1,
    }),
  ).not.toHaveProperty("old");
});
