import { describe, expect, test } from "vitest";
import {
  checkPuzzle,
  generateFromTheme,
  generatePuzzle,
  generateSudoku,
  makePuzzle,
  makePuzzles,
  toPrismaPuzzlePayload,
} from "@mots/engine";
import { generateArrowword, generateCrissCross } from "@mots/engine/crossword";
import { FRENCH_LEXICON as lexicon } from "@mots/engine/lexicon";
import { renderSvg } from "@mots/engine/print";
import { ADULT_THEME_SLUGS, THEME_TITLES, THEMES } from "@mots/engine/themes";
import { errorOf, rejectionOf } from "../support/errors.js";
import { mots } from "../support/programs.js";
import { ANIMALS, range } from "../support/samples.js";
import { WORD_KINDS, wordsOf } from "./support.js";

test.each([...WORD_KINDS, "sudoku"])(
  "a %s has its kind and level, is valid, and prints",
  async (kind) => {
    const source = kind === "sudoku" ? {} : { theme: "animaux" };
    const puzzle = await makePuzzle({ kind, level: 3, seed: 1, ...source });
    expect(puzzle).toMatchObject({ kind, level: 3, seed: 1 });
    expect(await checkPuzzle(puzzle)).toMatchObject({ valid: true, errors: [] });
    expect(await renderSvg(structuredClone(puzzle))).toMatch(/Force 3|Niveau 3|Difficile/);
    expect(
      await makePuzzle({
        kind,
        seed: 1,
        ...(kind === "word-search" ? { words: ANIMALS } : source),
      }),
    ).not.toHaveProperty("level");
  },
);

test("a request gives its generator's puzzle", async () => {
  const seed = 5;
  const words = ANIMALS.map((word, at) => ({ word, clue: `Indice ${at}` }));
  const { grid, id } = await generateSudoku({ difficulty: "expert", seed });
  for (const [request, expected] of [
    [
      { kind: "word-search", words, level: 2 },
      await generatePuzzle({ words, difficulty: "moyen", seed }),
    ],
    [
      { kind: "word-search", theme: "mer", grade: "cp" },
      await generateFromTheme({ bank: THEMES.mer, grade: "cp", difficulty: "facile", seed }),
    ],
    [
      { kind: "sudoku", level: 4 },
      { grid, id },
    ],
    [{ kind: "criss-cross", words }, await generateCrissCross({ words, seed })],
    [{ kind: "arrowword", level: 3 }, await generateArrowword({ lexicon, force: 3, seed })],
  ])
    expect(await makePuzzle({ ...request, seed })).toMatchObject(expected);
});

describe.each(WORD_KINDS)("a %s", (kind) => {
  test("draws wordCount words of a theme that the grade knows, under its title", async () => {
    const wordCount = kind.endsWith("word") ? 2 : 5;
    const puzzle = await makePuzzle({
      kind,
      theme: "noel",
      grade: "ce1",
      wordCount,
      level: 3,
      seed: 2,
    });
    const known = THEMES.noel.filter(({ minGradeOrder }) => minGradeOrder <= 2);
    const drawn = wordsOf(puzzle).filter((word) => wordsOf(known).includes(word));
    expect(puzzle.title).toBe("Noël");
    expect(drawn.length).toBeGreaterThanOrEqual(wordCount);
    expect(wordsOf(puzzle).length === wordCount).toBe(!kind.endsWith("word"));
  });

  test("takes the lexicon's entries as its words", async () => {
    const names = kind.endsWith("word") ? ["lapin"] : ["lapin", "tortue", "mouton", "canard"];
    const words = lexicon.filter(({ word }) => names.includes(word));
    expect(wordsOf(await makePuzzle({ kind, words, seed: 1 }))).toEqual(
      expect.arrayContaining(wordsOf(words)),
    );
  });
});

test("the command and a request give a word the same clue", async () => {
  const made = await makePuzzle({ kind: "criss-cross", words: ANIMALS, seed: 3 });
  expect([...made.across, ...made.down].filter(({ clue }) => !clue)).toEqual([]);
  const { stdout } = mots(`crossword generate ${ANIMALS.join(" ")} --seed 3 --format json`);
  expect(JSON.parse(stdout)).toEqual(made);
});

test("all is every French theme for children, and THEMES hides none", async () => {
  const slugs = Object.keys({ ...THEMES });
  const forChildren = slugs.filter((slug) => !ADULT_THEME_SLUGS.includes(slug));
  expect([slugs.length, forChildren.length]).toEqual([45, 37]);
  const { puzzles } = await makePuzzles({ kind: "word-search", theme: "all", count: 37, seed: 1 });
  expect(puzzles.map(({ title }) => title)).toEqual(forChildren.map((slug) => THEME_TITLES[slug]));
  const daily = await Promise.all(
    range(3).map((seed) => makePuzzle({ kind: "word-search", theme: "all", seed })),
  );
  expect(new Set(daily.map(({ title }) => title)).size).toBe(3);
});

test("a mystery word gets a grid that its list fills", async () => {
  const request = { kind: "word-search", words: ANIMALS, mysteryWord: "ferme", seed: 1 };
  expect((await makePuzzle(request)).mysteryWord).toBe("ferme");
  expect((await rejectionOf(makePuzzle({ ...request, size: 9 }))).code).toBe("PLACEMENT_FAILED");
});

test.each([
  [{ kind: "maze" }, "kind"],
  [{ kind: "sudoku", level: 2, difficulty: "medium" }, "difficulty"],
  [{ kind: "crossword", level: 2, force: 2 }, "force"],
  [{ kind: "word-search", theme: "mer", level: 5 }, "level"],
  [{ kind: "arrowword", level: "1" }, "level"],
  [{ kind: "sudoku", theme: "mer" }, "theme"],
  [{ kind: "sudoku", count: 2 }, "count"],
  [{ kind: "criss-cross", theme: "mer", count: 2 }, "count"],
  [{ kind: "criss-cross", theme: "mer", wordCount: "5" }, "wordCount"],
  [{ kind: "criss-cross", theme: "mer", words: ANIMALS }, "words"],
  [{ kind: "word-search" }, "words"],
  [{ kind: "fill-in", grade: "cp" }, "grade"],
  [{ kind: "split-words", theme: "lune" }, "theme"],
  [{ kind: "crossword", language: "xx" }, "language"],
])("%j is refused", async (request, field) => {
  expect(await rejectionOf(makePuzzle(request))).toMatchObject({
    code: "INVALID_OPTIONS",
    details: { field },
  });
});

test("the French lexicon follows a grade, and never fills a grid around foreign words", async () => {
  const { pairs } = await makePuzzle({ kind: "split-words", grade: "cp", level: 5, seed: 1 });
  const levels = pairs.map((pair) => lexicon.find(({ word }) => word === pair.word).level);
  expect(new Set(levels)).toEqual(new Set([1]));
  const wrong = {
    grade: { kind: "split-words", grade: "x" },
    lexicon: { kind: "crossword", theme: "animais" },
  };
  for (const [field, request] of Object.entries(wrong))
    expect((await rejectionOf(makePuzzle(request))).details.field).toBe(field);
});

test("only a word search makes a row, which gains no key", async () => {
  const meta = { slug: "a", title: "A", difficultyId: "moyen" };
  const row = toPrismaPuzzlePayload(
    await makePuzzle({ kind: "word-search", theme: "mer", level: 2 }),
    meta,
  );
  expect(Object.keys(row).join(" ")).toBe(
    "slug title difficultyId largePrint language gridData wordList solutionData size",
  );
  const sudoku = await makePuzzle({ kind: "sudoku" });
  expect(errorOf(() => toPrismaPuzzlePayload(sudoku, meta)).code).toBe("INVALID_OPTIONS");
});

test("checkPuzzle says what is wrong with a sudoku", async () => {
  const puzzle = await makePuzzle({ kind: "sudoku", level: 1, seed: 1 });
  const { grid, solution } = puzzle;
  const [row, col] = [0, grid[0].indexOf(0)];
  const withCell = (rows, digit) => rows.with(row, rows[row].with(col, digit));
  const other = (solution[row][col] % 9) + 1;
  const codes = async (value) => {
    const { errors, warnings } = await checkPuzzle(value);
    return [errors, warnings].map((findings) => findings.map(({ code }) => code).join());
  };
  expect(await codes(puzzle)).toEqual(["", ""]);
  expect(await codes({ kind: "sudoku", grid: withCell(grid, other) })).toEqual(["NO_SOLUTION", ""]);
  expect(await codes({ grid: grid.map((cells) => cells.map(() => 0)) })).toEqual([
    "SEVERAL_SOLUTIONS",
    "",
  ]);
  expect(await codes({ ...puzzle, solution: withCell(solution, other) })).toEqual([
    "WRONG_SOLUTION",
    "",
  ]);
  expect(await codes({ ...puzzle, difficulty: "hard" })).toEqual(["", "WRONG_LEVEL"]);
  for (const value of [{ ...puzzle, grid: grid.slice(1) }, { kind: "maze" }, null, "grid"])
    expect(await codes(value)).toEqual(["MALFORMED", ""]);
});
