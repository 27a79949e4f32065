import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  DIFFICULTY_LEVELS,
  explainSudoku,
  explainSudokuSync,
  generateFromSeed,
  gradeSudoku,
  gradeSudokuSync,
  isSolvableWithoutGuessing,
  SeededRandom,
  rateSudokuSync,
  canonicalSudoku,
  canonicalSudokuSync,
} from "@mots/engine/sudoku";
import { errorOf } from "../support/errors.js";
import { FUZZ, gridOf, range } from "../support/samples.js";
import { levelOf } from "../support/sudoku-checker.js";
import { Position } from "../support/sudoku-steps.js";

/** For each technique of a tier, a puzzle on which every simpler one gets stuck, and that needs no harder one. */
const POSITIONS = {
  "naked-single":
    "691.385.25..69...48..215.931...8..45.84...926365.42....783....1.1...48....6..1239",
  "hidden-single":
    "6.34.8.5..72..38..1....2.....7.4.6.......6592516.2...8..16...857..5..3..86.....79",
  pointing: "..5.61.9....4.53....8.73.....4.2..3.6......8....1...57..7.148..4218..96.8.....4..",
  claiming: "8..2....71.....5...4...6.8.3.....4.54.5.8.....27..56.8....6.7..7.8.32..4..317..52",
  "naked-pair": ".7..5.6.32.6.7194.3..6...7..3..16...7.9...36.6....8.....2..7.3.4..8...1...3...2.7",
  "hidden-pair":
    "9.8.....27.521..98..14..7.6.9...7....8.........268......6...9.4.5.8.91......468.5",
  "naked-triple":
    "5..7.....7.13.......9.....34...97..5...23..6.....5..4.......3....5.61..49.....187",
  "hidden-triple":
    "2.41.3.6......7...6....9..1.6...5....9....34...5.3........5.2.63.267.8......9...3",
  "x-wing": "...9..8.3.18..2..9....18.6...2...58.....51..27...8....4.5..9.....36......8....3..",
  swordfish: "..8....3......52..69..7.81.....26......4.86....3.....4.3.8...9.1..........6.125.3",
  "xy-wing": "......48295..2..1...1.......8..3...4.3...5.986...9...5..2...7...935........46....",
  "xyz-wing": "...3..12...9....58.1..5....4....5..1.....46.5...2.....3.2816.748......9..549.....",
  "x-chain": "..6713..2..26............1...53....82..5..6.7....74..5..3..8.7.6.8..9...95.......",
  "xy-chain": "9.6........1.6.4....2..958..4.....7....41.......627.5.2....1...5.9....4.7.829..6.",
  "trial-and-error":
    "..8.....1....2.64.65..4..72.2.3.4.........52.8..1.......7......19...6..3.....3...",
};

/** Each step must follow from the position alone, and together they must fill the grid. */
function expectSoundSteps(grid, { steps, solution }) {
  const position = new Position(grid);
  expect([position.follow(steps), position.values]).toEqual([[], solution.flat()]);
}

/** The same puzzle with its digits renamed, its bands, stacks and lines swapped, and maybe transposed. */
function disguised(grid, random) {
  const box = Math.sqrt(grid.length);
  const order = () =>
    random.shuffle(range(box)).flatMap((band) => random.shuffle(range(box, band * box)));
  const [rows, cols, digits] = [order(), order(), [0, ...random.shuffle(range(grid.length, 1))]];
  const isTransposed = random.next() < 0.5;
  return rows.map((row) =>
    cols.map((col) => digits[isTransposed ? grid[col][row] : grid[row][col]]),
  );
}

describe.each(Object.keys(POSITIONS))("%s", (technique) => {
  const grid = gridOf(POSITIONS[technique]);

  test("is needed by its position, at the level that the checker gives", async () => {
    const { techniques, difficulty } = await gradeSudoku(grid);
    expect([techniques.at(-1), difficulty]).toEqual([technique, levelOf(grid)]);
    expect(isSolvableWithoutGuessing(grid)).toBe(technique !== "trial-and-error");
  });

  test("is explained in French and in English", async () => {
    const [french, english] = [
      await explainSudoku(grid),
      explainSudokuSync(grid, { language: "en-GB" }),
    ];
    expectSoundSteps(grid, french);
    const texts = [french, english].map(
      ({ steps }) => (steps.find((step) => step.technique === technique) ?? steps[0]).text,
    );
    expect(texts[0]).toMatch(/ (le|la|les) /);
    expect(texts[1]).toMatch(/\b(The|the|Remove)\b/);
  });
});

const puzzles = fc
  .record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTY_LEVELS),
    size: fc.constantFrom(4, 9, 9, 9, 9, 9, 9, 16),
  })
  .map(({ seed, ...config }) => generateFromSeed(seed, config));

test("every step follows, and up to expert they use the grade's techniques", () => {
  const property = fc.property(puzzles, ({ grid, solution, techniques }) => {
    const { steps } = explainSudokuSync(grid);
    expectSoundSteps(grid, { steps, solution });
    if (techniques.includes("trial-and-error")) return;
    const used = Object.keys(POSITIONS).filter((name) =>
      steps.some(({ technique }) => technique === name),
    );
    expect(used).toEqual(techniques);
  });
  fc.assert(property, FUZZ);
});

test("the level is unchanged under renaming, transposing and swapping", () => {
  const property = fc.property(puzzles, ({ grid, seed, difficulty, clueCount }) => {
    const random = new SeededRandom(seed);
    for (const other of range(3).map(() => disguised(grid, random)))
      expect(gradeSudokuSync(other)).toMatchObject({ difficulty, clueCount });
  });
  fc.assert(property, FUZZ);
});

test("a solved grid takes no step, and a language without texts is refused", () => {
  const { solution } = generateFromSeed(1);
  expect(explainSudokuSync(solution)).toEqual({ steps: [], solution });
  expect(errorOf(() => explainSudokuSync(solution, { language: "pt" })).details.field).toBe(
    "language",
  );
});

test("the rating is that of the hardest step, whatever the disguise", () => {
  const ratings = { "x-wing": 3.2, swordfish: 3.8, "xy-wing": 4.2 };
  for (const [technique, rating] of Object.entries(ratings)) {
    const grid = gridOf(POSITIONS[technique]);
    expect([grid, disguised(grid, new SeededRandom(1))].map((one) => rateSudokuSync(one))).toEqual([
      rating,
      rating,
    ]);
  }
  expect(rateSudokuSync(gridOf(POSITIONS["naked-single"]))).toBeLessThan(2.4);
  expect(rateSudokuSync(gridOf(POSITIONS["trial-and-error"]))).toBeGreaterThan(4.4);
});

test("the canonical form is shared by a puzzle's disguises, and by no other puzzle", async () => {
  const random = new SeededRandom(1);
  const forms = Object.values(POSITIONS).map((line) => {
    const form = canonicalSudokuSync(gridOf(line));
    for (const other of [gridOf(form), ...range(3).map(() => disguised(gridOf(line), random))]) {
      expect(canonicalSudokuSync(other)).toBe(form);
      expect(form <= other.flat().join("")).toBe(true);
    }
    expect(gradeSudokuSync(gridOf(form))).toMatchObject({ difficulty: levelOf(gridOf(line)) });
    return form;
  });
  expect(new Set(forms).size).toBe(forms.length);
  expect(await canonicalSudoku(gridOf("5"))).toBe("1".padStart(81, "0"));
  expect(errorOf(() => canonicalSudokuSync(generateFromSeed(1, { variant: "x" }))).code).toBe(
    "INVALID_GRID",
  );
});
