// What the sudoku specification promises, section by section.
import { join } from "node:path";
import { expect, test } from "vitest";
import * as sudoku from "@mots/engine/sudoku";
import { scratchFolder } from "../support/folder.js";
import { range } from "../support/samples.js";

const { generateBatch, generateFromSeed } = sudoku;
const generated = (config) => new sudoku.PuzzleGenerator(config).generate();
const seedsOf = ({ puzzles }) => puzzles.map(({ seed }) => seed);

test("seeds repeat a puzzle, tell puzzles apart, and are drawn if absent", () => {
  const [first, again, other] = [12345, 12345, 67890].map((seed) => generated({ seed }).grid);
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(generateFromSeed(777, { difficulty: "easy" }).grid).toEqual(
    generateFromSeed(777, { difficulty: "easy" }).grid,
  );
  expect(Math.min(generated().seed, sudoku.generateRandomSeed())).toBeGreaterThan(0);
  expect(generated({ seed: Date.UTC(2027, 0, 15) }).seed).toBe(Date.UTC(2027, 0, 15) % 2 ** 32);
});

test.each([4, 9, 16, 25, undefined])("size %s gives a unique puzzle of that size", (size) => {
  const { grid } = generated({ size, seed: 123 });
  expect([grid.length, grid[0].length]).toEqual([size ?? 9, size ?? 9]);
  expect(Math.max(...grid.flat())).toBeLessThanOrEqual(grid.length);
  expect(sudoku.validateUniqueness(grid).isUnique).toBe(true);
});

test("any other size is refused", () => {
  expect(() => new sudoku.PuzzleGenerator({ size: 7 })).toThrow(
    "Invalid grid size: must be 4, 9, 16, or 25",
  );
});

test("a level has its clue count, and is what the estimates say", () => {
  const [easy, expert] = [
    generated({ seed: 123, difficulty: "easy" }),
    generated({ seed: 456, difficulty: "expert" }),
  ];
  expect(range(11, 36)).toContain(sudoku.countClues(easy.grid));
  expect(range(4, 24)).toContain(sudoku.countClues(expert.grid));
  expect(sudoku.estimateDifficulty(easy.grid)).toBe("easy");
  for (const difficulty of sudoku.DIFFICULTY_LEVELS) {
    const { grid, size } = generated({ difficulty, seed: 456 });
    expect(sudoku.estimateGeneratedDifficulty(grid, size)).toBe(difficulty);
  }
});

test("a puzzle is unique, solvable and symmetric as asked", () => {
  expect(sudoku.findAllSolutions(generated({ seed: 789 }).grid, { maxSolutions: 2 })).toHaveLength(
    1,
  );
  expect(sudoku.isSolvableWithoutGuessing(generated({ seed: 111, difficulty: "easy" }).grid)).toBe(
    true,
  );
  expect(
    ["rotational", "none"].map((symmetry) =>
      sudoku.hasRotationalSymmetry(generated({ seed: 222, symmetry }).grid),
    ),
  ).toEqual([true, false]);
  for (const symmetry of ["reflectional", "diagonal"]) {
    const { grid } = generated({ seed: 222, symmetry });
    expect(sudoku.SYMMETRY_TYPES.filter((type) => sudoku.hasSymmetry(grid, type))).toEqual([
      "none",
      symmetry,
    ]);
  }
});

test("batches are sequential, random or mixed", async () => {
  const sequential = await generateBatch({
    count: 50,
    seedStart: 1000,
    seedMode: "sequential",
    difficulty: "medium",
  });
  expect(seedsOf(sequential)).toEqual(range(50, 1000));
  expect(new Set(sequential.puzzles.map(({ grid }) => grid.join())).size).toBe(50);
  expect(
    new Set(seedsOf(await generateBatch({ count: 10, seedMode: "random", difficulty: "hard" })))
      .size,
  ).toBe(10);
  const difficulties = ["easy", "easy", "medium", "medium", "hard", "hard"];
  expect(
    (await generateBatch({ count: 6, difficulties })).puzzles.map(({ difficulty }) => difficulty),
  ).toEqual(difficulties);
});

test("metadata is complete, and survives export", async () => {
  const puzzle = generated({ seed: 5555, difficulty: "hard" });
  expect(puzzle).toMatchObject({
    seed: 5555,
    size: 9,
    targetDifficulty: "hard",
    actualDifficulty: "hard",
    generatedAt: expect.any(Number),
  });
  expect(puzzle.generationTimeMs).toBeGreaterThan(0);
  expect(sudoku.puzzleToJSON(puzzle).seed).toBe(5555);
  expect(generateFromSeed(5555, { difficulty: "hard" }).grid).toEqual(puzzle.grid);
  const path = join(scratchFolder(), "puzzles", "generated.json");
  await sudoku.savePuzzleToFile(path, puzzle);
  expect(await sudoku.loadPuzzleFromFile(path)).toEqual(puzzle);
});
