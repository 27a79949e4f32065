import { describe, expect, test } from "vitest";
import * as main from "@mots/engine";
import {
  DIFFICULTY_LEVELS,
  generateBatch,
  generateFromSeed,
  generateSudoku,
  generateSudokuStream,
  generateSudokuSync,
  PuzzleGenerator,
  SYMMETRY_TYPES,
} from "@mots/engine/sudoku";
import { errorOf, rejectionOf } from "../support/errors.js";
import { collect, range } from "../support/samples.js";
import { sudokuViolations } from "../support/sudoku-checker.js";

const SEEDS = { 4: 50, 9: 25, 16: 2, 25: 1 };
const timeless = (puzzle) => ({ ...puzzle, generatedAt: 0, generationTimeMs: 0 });

test("the checker finds a second solution, a wrong level, a wrong solution and a lost symmetry", () => {
  const puzzle = generateFromSeed(1, { difficulty: "hard" });
  const grid = puzzle.grid.map((row, index) => (index < 2 ? row.map(() => 0) : row));
  expect(sudokuViolations({ ...puzzle, grid })).toContain("not one solution");
  expect(
    sudokuViolations({ ...puzzle, targetDifficulty: "medium", actualDifficulty: "medium" }),
  ).toEqual(["wrong clue count", "wrong level"]);
  expect(
    sudokuViolations({ ...puzzle, solution: puzzle.solution.with(0, puzzle.solution[1]) }),
  ).toContain("the solution breaks a rule");
  expect(sudokuViolations({ ...puzzle, symmetry: "diagonal" })).toEqual(["no symmetry"]);
});

describe.each([4, 9, 16, 25])("at size %i", (size) => {
  test.each(
    DIFFICULTY_LEVELS.flatMap((level) => SYMMETRY_TYPES.map((symmetry) => [level, symmetry])),
  )("%s, %s: one solution, its clue range and exactly its level", async (difficulty, symmetry) => {
    const { puzzles } = await generateBatch({
      count: SEEDS[size],
      seedStart: 1,
      size,
      difficulty,
      symmetry,
    });
    expect(puzzles.map(sudokuViolations)).toEqual(range(SEEDS[size]).map(() => []));
  });
});

test("a puzzle is plain data, and the same by every route", async () => {
  const config = { seed: "5555", difficulty: "hard", symmetry: "diagonal" };
  const puzzle = await generateSudoku(config);
  expect(JSON.parse(JSON.stringify(puzzle))).toStrictEqual(puzzle);
  expect(puzzle).toMatchObject({
    id: "sudoku-9-hard-diagonal-v2-5555",
    seed: 5555,
    difficulty: "hard",
    retryCount: 0,
  });
  for (const other of [
    main.generateSudokuSync(config),
    generateSudokuSync({ ...config, validateUniqueness: false, maxRetries: 1 }),
  ]) {
    expect(timeless(other)).toEqual(timeless(puzzle));
  }
  expect(main.generateSudokuBatch).toBe(generateBatch);
});

test("every puzzle comes from a full grid of its own", () => {
  const solutions = [
    generateSudokuSync(),
    generateSudokuSync(),
    ...DIFFICULTY_LEVELS.map((difficulty) => generateFromSeed(1, { difficulty })),
  ];
  expect(new Set(solutions.map(({ solution }) => solution.join())).size).toBe(7);
});

test("a seed whose ninth grid is its first again still gives a puzzle", () => {
  const puzzle = generateFromSeed(3698059608, {
    size: 6,
    variant: "thermo",
    difficulty: "expert",
    symmetry: "reflectional",
    maxRetries: 1,
  });
  expect(sudokuViolations(puzzle)).toEqual([]);
});

test("a generator goes on to the next seed, and wraps at 32 bits", () => {
  const generator = new PuzzleGenerator({ seed: 2 ** 32 - 1, size: 4 });
  expect(generator.getConfig()).toEqual({
    seed: 2 ** 32 - 1,
    size: 4,
    difficulty: "medium",
    symmetry: "none",
    validateUniqueness: true,
    maxRetries: 100,
    seedVersion: 2,
  });
  expect([generator.generate().seed, generator.getSeed()]).toEqual([2 ** 32 - 1, 2 ** 32 - 1]);
  expect([generator.generate().grid, generator.getSeed()]).toEqual([
    generateFromSeed(0, { size: 4 }).grid,
    0,
  ]);
});

test.each([
  { size: "9" },
  { difficulty: "facile" },
  { symmetry: true },
  { seed: 0.5 },
  { maxRetries: 0 },
  { maxRetries: 101 },
  { level: "easy" },
])("%j is refused by name", async (config) => {
  expect(await rejectionOf(generateSudoku(config))).toMatchObject({
    code: "INVALID_OPTIONS",
    details: { field: Object.keys(config)[0] },
  });
  expect(errorOf(() => new PuzzleGenerator(config)).code).toBe("INVALID_OPTIONS");
});

describe("batches", () => {
  test.each([1, 2])("take sizes and levels in turn, on %i threads", async (concurrency) => {
    const seen = [];
    const config = {
      count: 40,
      seedStart: 7,
      sizes: [4, 9],
      difficulty: ["easy", "hard", "expert"],
      concurrency,
    };
    const { puzzles, failures, summary } = await generateBatch({
      ...config,
      onProgress: ({ current }) => seen.push(current),
    });
    const expected = range(40).map((index) =>
      generateFromSeed(7 + index, {
        size: config.sizes[index % 2],
        difficulty: config.difficulty[index % 3],
      }),
    );
    expect([puzzles.map(timeless), failures, seen]).toEqual([
      expected.map(timeless),
      [],
      range(40, 1),
    ]);
    expect(summary).toMatchObject({ total: 40, successful: 40, failed: 0 });
  });

  test("draw distinct random seeds, which seedStart and skip repeat", async () => {
    const seedsOf = async (config) =>
      (await generateBatch({ count: 5000, size: 4, seedMode: "random", ...config })).puzzles.map(
        ({ seed }) => seed,
      );
    const seeds = await seedsOf({ seedStart: 1 });
    expect(new Set([...seeds, ...(await seedsOf({ seedStart: 2 }))]).size).toBe(10_000);
    expect([seeds[0], await seedsOf({ seedStart: 1, skip: 4990 })]).toEqual([1, seeds.slice(4990)]);
  });

  test("list each puzzle that ran out of time, and go on", async () => {
    const config = { count: 2, seedStart: 1, timeBudgetMs: 0 };
    const failures = [1, 2].map((seed) => ({ seed, code: "TIME_BUDGET_EXCEEDED" }));
    const batch = await generateBatch(config);
    expect(batch).toMatchObject({ puzzles: [], failures, summary: { successful: 0, failed: 2 } });
    expect(batch.failures.map(({ index }) => index)).toEqual([0, 1]);
    expect(await collect(generateSudokuStream(config))).toMatchObject(failures);
  });

  test("stream without end until the loop is left or the signal fires", async () => {
    const seeds = [];
    for await (const { puzzle } of generateSudokuStream({ count: Infinity, seedStart: 3 }))
      if (seeds.push(puzzle.seed) === 300) break;
    expect(seeds).toEqual(range(300, 3));
    await expect(
      collect(generateSudokuStream({ count: Infinity, signal: AbortSignal.timeout(20) })),
    ).rejects.toMatchObject({ name: "TimeoutError" });
  });

  test.each([
    [{}, "INVALID_OPTIONS"],
    [{ count: -1 }, "INVALID_OPTIONS"],
    [{ count: 1, size: [] }, "INVALID_OPTIONS"],
    [{ count: 1, size: 9, sizes: [9] }, "INVALID_OPTIONS"],
    [{ count: 1, difficulties: ["easy", "impossible"] }, "INVALID_OPTIONS"],
    [{ count: Infinity }, "BATCH_SIZE_EXCEEDED"],
    [{ count: 20_001, size: 16 }, "BATCH_SIZE_EXCEEDED"],
  ])("%j is %s", async (config, code) => {
    expect((await rejectionOf(generateBatch(config))).code).toBe(code);
  });
});
