import { describe, expect, test } from "vitest";
import {
  generateBatch,
  generateFromSeed,
  generateSudokuStream,
  PuzzleGenerator,
} from "@mots/engine/sudoku";
import { collect, range } from "../support/samples.js";

const EASY = { difficulty: "easy", validateUniqueness: false };
const lineOf = ({ grid }) => grid.map((row) => row.join("")).join("");
const seedsOf = async (config) =>
  (await generateBatch({ ...EASY, ...config })).puzzles.map(({ seed }) => seed);

test("seeds 98 and 9739 still share a puzzle in version 1, and not in version 2", () => {
  const lines = (config) => [98, 9739].map((seed) => lineOf(generateFromSeed(seed, config)));
  expect([new Set(lines({})).size, new Set(lines({ seedVersion: 2 })).size]).toEqual([1, 2]);
  expect(generateFromSeed(98, { seedVersion: 2 })).toMatchObject({
    seedVersion: 2,
    id: "sudoku-9-medium-none-v2-98",
  });
});

// crates/engine/tests/sudoku_runs.rs covers other starts, by their states.
test("a run of 100,000 has no duplicate, and only repeats leave their own seed", async () => {
  const indexOf = new Map();
  const replaced = [];
  for await (const { puzzle, replacedSeed } of generateSudokuStream({
    ...EASY,
    count: 100_000,
    seedStart: 0,
  })) {
    const index = indexOf.size;
    indexOf.set(lineOf(puzzle), index);
    if ((replacedSeed ?? puzzle.seed) !== index)
      throw new Error(`Puzzle ${index} is a duplicate, or out of place.`);
    if (replacedSeed !== undefined) replaced.push([index, puzzle.seed]);
  }
  expect(indexOf.size).toBe(100_000);
  expect(replaced.length).toBeGreaterThan(17_000);
  for (const [index, seed] of replaced.filter((_, at) => at % 50 === 0)) {
    expect(indexOf.get(lineOf(generateFromSeed(seed, EASY)))).toBe(index);
    expect(indexOf.get(lineOf(generateFromSeed(index, EASY)))).toBeLessThan(index);
  }
}, 120_000);

describe("the spare seed of a repeat", () => {
  const run = { seedStart: 98, count: 9645, skip: 9640 };

  test("is the same with skip, on any number of threads and from a generator", async () => {
    const seeds = await seedsOf(run);
    expect(seeds.map((seed, at) => seed === 9738 + at)).toEqual([true, false, true, true, true]);
    expect(
      await seedsOf({ ...run, skip: 9000, concurrency: 1 }).then((all) => all.slice(-5)),
    ).toEqual(seeds);
    const endless = generateSudokuStream({ ...EASY, ...run, count: Infinity, skip: 9641 });
    expect((await endless.next()).value).toMatchObject({
      puzzle: { seed: seeds[1] },
      replacedSeed: 9739,
    });
    await endless.return();
    const generator = new PuzzleGenerator({ ...EASY, seed: 98 });
    expect(
      range(9645)
        .map(() => generator.generate().seed)
        .slice(-5),
    ).toEqual(seeds);
  });

  test.each([{ size: 4 }, { seedVersion: 2 }, { difficulty: ["easy", "medium"] }])(
    "is not needed with %j",
    async (config) => {
      const items = await collect(generateSudokuStream({ ...EASY, ...run, ...config }));
      expect(items.map(({ puzzle }) => puzzle.seed)).toEqual(range(5, 9738));
    },
  );
});
