import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as sudoku from "@mots/engine/sudoku";
import { errorOf, rejectionOf } from "../support/errors.js";
import { emptyGrid, FUZZ, gridOf, range } from "../support/samples.js";
import { countSolutions } from "../support/sudoku-checker.js";

const { findAllSolutions, generateFromSeed, validateUniqueness } = sudoku;

test("the counters agree with plain backtracking, on grids with no, one and many solutions", () => {
  const seen = new Set();
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.boolean()), { maxLength: 12 });
  const property = fc.property(
    fc.constantFrom(4, 9, 9, 9, 16),
    fc.nat(),
    edits,
    (size, seed, changes) => {
      const { grid } = generateFromSeed(seed, { size, difficulty: size === 16 ? "easy" : "hard" });
      for (const [index, [cell, value, writes]] of changes.entries()) {
        grid[cell % size][Math.floor(cell / size) % size] =
          writes && index === 0 ? 1 + (value % size) : 0;
      }
      const expected = countSolutions(grid, 20);
      seen.add(Math.min(expected, 2));
      expect(validateUniqueness(grid, { maxSolutions: 20 })).toEqual({
        isUnique: expected === 1,
        solutionCount: expected,
      });
    },
  );
  fc.assert(property, FUZZ);
  expect(seen.size).toBe(3);
});

describe("inputs that break other libraries", () => {
  test.each(["11", "12345678.........9"])("%s has no solution", async (line) => {
    expect(validateUniqueness(gridOf(line))).toEqual({ isUnique: false, solutionCount: 0 });
    expect(sudoku.isSolvableWithoutGuessing(gridOf(line))).toBe(false);
    for (const call of [sudoku.solveSudoku, sudoku.gradeSudoku, sudoku.explainSudoku]) {
      expect(await rejectionOf(call(gridOf(line)))).toMatchObject({
        code: "INVALID_GRID",
        details: { solutionCount: 0 },
      });
    }
  });

  test.each(sudoku.SUDOKU_SIZES)("an empty grid of size %i has more than one", (size) => {
    expect(validateUniqueness(emptyGrid(size))).toEqual({ isUnique: false, solutionCount: 2 });
    expect(errorOf(() => sudoku.solveSudokuSync(emptyGrid(size))).details.solutionCount).toBe(2);
  });

  test.each([16, 25])("five digits with four cells between them have none, at size %i", (size) => {
    const [grid, box] = [emptyGrid(size), Math.sqrt(size)];
    // The digits fill the other rows of the first band, outside the first box.
    for (const row of range(box - 1, 1))
      range(box + 1).forEach(
        (digit) => (grid[row][box + ((box * (row - 1) + digit) % (size - box))] = digit + 1),
      );
    expect(validateUniqueness(grid).solutionCount).toBe(0);
  });
});

test("solutions are listed up to the limit, each once", () => {
  const all = findAllSolutions(emptyGrid(4), { maxSolutions: Infinity });
  expect([all.length, new Set(all.map(String)).size]).toEqual([288, 288]);
  expect(findAllSolutions(emptyGrid(9))).toHaveLength(1000);
  const { solutions, ...verdict } = validateUniqueness(emptyGrid(9), {
    maxSolutions: 1,
    includeSolutions: true,
  });
  expect([verdict, solutions.map((grid) => countSolutions(grid))]).toEqual([
    { isUnique: false, solutionCount: 1 },
    [1],
  ]);
  expect(
    errorOf(() =>
      findAllSolutions(emptyGrid(9), { maxSolutions: Infinity, timeBudgetMs: Infinity }),
    ).code,
  ).toBe("LIMIT_EXCEEDED");
});

test("solving gives the solution, and leaves the grid alone", async () => {
  const { grid, solution } = generateFromSeed(1, { size: 25, difficulty: "diabolical" });
  const before = structuredClone(grid);
  expect([await sudoku.solveSudoku(grid), grid]).toEqual([solution, before]);
  await expect(sudoku.solveSudoku(grid, { signal: AbortSignal.abort("stop") })).rejects.toBe(
    "stop",
  );
});

test.each([9, 16])(
  "a count that cannot finish at size %i ends in an error, not a guess",
  (size) => {
    expect(
      errorOf(() =>
        validateUniqueness(emptyGrid(size), { maxSolutions: Infinity, timeBudgetMs: 30 }),
      ).code,
    ).toBe("TIME_BUDGET_EXCEEDED");
  },
);

test.each([
  ["text", "123", "grid"],
  ["seven rows", emptyGrid(7), "grid"],
  ["a short row", emptyGrid(9).with(3, [0]), "grid[3]"],
  ...[10, -1, 1.5, NaN, "1", null].map((value) => [
    String(value),
    emptyGrid(9).with(2, range(9).fill(0).with(5, value)),
    "grid[2][5]",
  ]),
])("a grid with %s is refused by place", (_, grid, field) => {
  expect(errorOf(() => validateUniqueness(grid))).toMatchObject({
    code: "INVALID_GRID",
    details: { field },
  });
});

test("a grid of another size than was said is refused", () => {
  expect(errorOf(() => sudoku.estimateGeneratedDifficulty(emptyGrid(4), 9)).code).toBe(
    "INVALID_GRID",
  );
});
