import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as sudoku from "@mots/engine/sudoku";
import { damaged, expectSettled, expectTyped, fewer, mostlyTampered } from "../support/hostile.js";
import { emptyGrid, FUZZ } from "../support/samples.js";

const FUNCTIONS = { ...sudoku };
const BRIEFLY = { timeBudgetMs: 50 };
const PUZZLES = [
  sudoku.generateFromSeed(1),
  ...sudoku.SUDOKU_VARIANTS.map((variant) => sudoku.generateFromSeed(1, { variant, size: 6 })),
];
const RULES = PUZZLES.map(({ grid, variant, regions, cages, thermos }) =>
  JSON.parse(JSON.stringify({ grid, variant, regions, cages, thermos })),
);

test("generation, whose every result must have one solution", () => {
  const configs = mostlyTampered(
    { size: 6, variant: "killer", difficulty: "hard", symmetry: "rotational", seedVersion: 2 },
    { size: 6, variant: "thermo", minimal: true, maxRetries: 2 },
    { size: 6, variant: "jigsaw", clues: { min: 10, max: 20 } },
    { technique: "pointing", clues: { min: 25, max: 40 } },
  );
  const property = fc.property(configs, (config) => {
    const puzzle = expectTyped(() => sudoku.generateSudokuSync({ seed: 1, ...config, ...BRIEFLY }));
    if (!puzzle) return;
    expect(sudoku.validateUniqueness(puzzle).isUnique).toBe(true);
  });
  fc.assert(property, FUZZ);
});

test.each(["solveSudoku", "gradeSudoku", "explainSudoku", "rateSudoku", "canonicalSudoku"])(
  "%s, on grids with their rules",
  async (name) => {
    const property = fc.asyncProperty(mostlyTampered(...RULES), async (grid) => {
      expectTyped(() => FUNCTIONS[`${name}Sync`](grid, BRIEFLY));
      await expectSettled(FUNCTIONS[name](grid, BRIEFLY));
    });
    await fc.assert(property, fewer(4));
  },
);

test("hintSudoku, which must name a placement or a mistake", () => {
  const positions = RULES.map(({ grid, ...rules }) => ({
    ...rules,
    givens: grid,
    entries: emptyGrid(grid.length),
    candidates: PUZZLES.find((puzzle) => String(puzzle.grid) === String(grid)).solution.map((row) =>
      row.map((value) => [value, (value % grid.length) + 1]),
    ),
  }));
  const property = fc.property(mostlyTampered(...positions), (position) => {
    const hint = expectTyped(() => sudoku.hintSudokuSync(position, BRIEFLY));
    if (!hint || hint.kind === "solved") return;
    expect(hint.kind === "step" ? hint.steps.at(-1).placements : hint.cells).not.toEqual([]);
  });
  fc.assert(property, FUZZ);
});

test("saved variants, which must save again as they were read", () => {
  const saved = PUZZLES.map((puzzle) => sudoku.puzzleToJSON(puzzle));
  const files = fc.oneof(
    damaged(saved.map((json) => JSON.stringify(json))),
    mostlyTampered(...saved).map((json) => JSON.stringify(json)),
  );
  const property = fc.property(files, (text) => {
    expectTyped(() => sudoku.parseSudoku(text));
    const puzzle = expectTyped(() => sudoku.puzzleFromJSON(text));
    if (!puzzle) return;
    expect(sudoku.puzzleFromJSON(sudoku.puzzleToJSON(puzzle))).toEqual(puzzle);
  });
  fc.assert(property, FUZZ);
});
