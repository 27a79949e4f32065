import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as sudoku from "@mots/engine/sudoku";
import { errorOf } from "../support/errors.js";
import { emptyGrid, range } from "../support/samples.js";
import { countSolutions, sudokuViolations } from "../support/sudoku-checker.js";

const { DIFFICULTY_LEVELS, generateBatch, generateFromSeed, SYMMETRY_TYPES } = sudoku;
const VARIANTS = ["x", "jigsaw", "killer", "thermo"];
const KINDS = [
  { size: 6 },
  { size: 8 },
  { size: 12 },
  ...VARIANTS.flatMap((variant) => [
    { variant, size: 6 },
    { variant, size: 9 },
  ]),
];
const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));

describe.each(KINDS)("%j", (kind) => {
  test.each(DIFFICULTY_LEVELS)(
    "%s: one solution, its clue range and exactly its level",
    (difficulty) => {
      // From expert up, the checker takes too long for more than one.
      const isQuick = DIFFICULTY_LEVELS.indexOf(difficulty) < 3;
      for (const [seed, symmetry] of SYMMETRY_TYPES.slice(0, isQuick ? 4 : 1).entries()) {
        const puzzle = generateFromSeed(seed, { ...kind, difficulty, symmetry });
        expect([sudokuViolations(puzzle), puzzle.seedVersion]).toEqual([[], 2]);
        expect(sudoku.gradeSudokuSync(puzzle)).toMatchObject({
          difficulty,
          techniques: puzzle.techniques,
        });
      }
    },
  );

  test("is counted as plain backtracking counts it, with clues missing or wrong", () => {
    const counts = range(8).map((seed) => {
      const puzzle = generateFromSeed(seed, { ...kind, difficulty: "medium" });
      if (seed > 1) for (const row of [0, 1]) puzzle.grid[row].fill(0);
      if (seed % 2) puzzle.grid[0][0] = (puzzle.solution[0][0] % kind.size) + 1;
      const count = countSolutions(puzzle, 10);
      expect(sudoku.validateUniqueness(puzzle, { maxSolutions: 10 }).solutionCount).toBe(count);
      return count;
    });
    expect(new Set(counts).size).toBeGreaterThan(1);
  });
});

// These are promises, like those of vectors.test.ts: never edit a digest.
test.each(fixture("sudoku-v2-vectors.json"))("the seeds of %j", async ({ config, digest }) => {
  const { puzzles } = await generateBatch(config);
  const stored = puzzles.map(({ id, grid, solution, regions, cages, thermos }) => [
    id,
    grid,
    solution,
    regions,
    cages,
    thermos,
  ]);
  expect(createHash("sha256").update(JSON.stringify(stored)).digest("hex").slice(0, 16)).toBe(
    digest,
  );
});

test.each(sudoku.REQUESTABLE_TECHNIQUES)("technique %s is needed, and none harder", (technique) => {
  const puzzle = generateFromSeed(1, { technique });
  expect([sudokuViolations(puzzle), puzzle.techniques.at(-1), puzzle.technique]).toEqual([
    [],
    technique,
    technique,
  ]);
});

test.each([
  ...DIFFICULTY_LEVELS.map((difficulty) => ({ minimal: true, difficulty })),
  { minimal: true, symmetry: "rotational", technique: "xy-wing" },
  { minimal: true, size: 4, difficulty: "expert" },
  ...VARIANTS.map((variant) => ({ minimal: true, size: 6, variant })),
  { clues: { min: 24, max: 24 }, difficulty: "easy" },
  { clues: { min: 45, max: 50 }, difficulty: "expert" },
  { clues: { min: 200, max: 210 }, size: 16, difficulty: "easy" },
])("%j is honoured, and reported", (config) => {
  const puzzle = generateFromSeed(1, config);
  expect(sudokuViolations(puzzle)).toEqual([]);
  expect(puzzle).toMatchObject({ ...config, seedVersion: 2 });
  expect(sudoku.puzzleFromJSON(JSON.stringify(sudoku.puzzleToJSON(puzzle)))).toEqual(puzzle);
});

test.each([
  [{ variant: "killer", size: 16 }, "variant"],
  [{ variant: "samurai" }, "variant"],
  [{ technique: "x-wing", difficulty: "hard" }, "difficulty"],
  [{ technique: "x-wing", size: 6 }, "technique"],
  [{ technique: "naked-single" }, "technique"],
  [{ size: 6, seedVersion: 1 }, "seedVersion"],
  [{ seedVersion: 3 }, "seedVersion"],
  [{ minimal: true, size: 25 }, "minimal"],
  [{ minimal: true, size: 4, difficulty: "easy" }, "minimal"],
  [{ clues: { min: 30, max: 20 } }, "clues"],
  [{ clues: { min: 10, max: 16 } }, "clues"],
  [{ clues: { min: 30 } }, "clues.max"],
  [{ clues: { min: 5, max: 9 }, variant: "killer", difficulty: "hard" }, "clues"],
])("%j is refused by name", (config, field) => {
  expect(errorOf(() => generateFromSeed(1, config))).toMatchObject({
    code: "INVALID_OPTIONS",
    details: { field },
  });
});

test.each(VARIANTS)("a saved %s is version 2, and never becomes a classic grid", (variant) => {
  const puzzle = generateFromSeed(1, { variant, difficulty: "hard" });
  const json = sudoku.puzzleToJSON(puzzle);
  expect([json.version, sudoku.puzzleFromJSON(json)]).toEqual([2, puzzle]);
  expect(errorOf(() => sudoku.puzzleToString(puzzle)).details.field).toBe("variant");
  expect(
    errorOf(() => sudoku.puzzleFromJSON({ version: 2, grid: puzzle.grid })).details.field,
  ).toBe("version");
  const { solution } = generateFromSeed(1);
  expect(
    errorOf(() => sudoku.puzzleFromJSON({ ...json, grid: emptyGrid(9), clueCount: 0, solution }))
      .code,
  ).toBe("INVALID_GRID");
});

// crates/engine/tests/sudoku_rules.rs holds the engine's own checks to the same cases.
test.each(fixture("sudoku-bad-rules.json"))(
  "$why is INVALID_GRID, naming $field",
  ({ rules, field, size = 6 }) => {
    for (const read of [sudoku.validateUniqueness, sudoku.puzzleFromJSON])
      expect(errorOf(() => read({ grid: emptyGrid(size), ...rules }))).toMatchObject({
        code: "INVALID_GRID",
        details: { field },
      });
  },
);

test("sorting the exported tables changes no result", () => {
  const tables = [DIFFICULTY_LEVELS, sudoku.SUDOKU_TECHNIQUES, SYMMETRY_TYPES];
  const before = tables.map((table) => [...table]);
  tables.forEach((table) => table.sort());
  const puzzle = generateFromSeed(1, { difficulty: "easy" });
  tables.forEach((table, index) => table.splice(0, Infinity, ...before[index]));
  expect(puzzle).toMatchObject({
    difficulty: "easy",
    symmetry: "none",
    techniques: ["naked-single"],
  });
});
