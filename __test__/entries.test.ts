// What every kind shares: one word, one `kind` and one failure.
import { describe, expect, test } from "vitest";
import {
  assertValidPuzzle,
  findWordsSync,
  generateFromTheme,
  generatePuzzleSync,
  generateSudoku,
  PuzzleGenerationError,
  toPrismaPuzzlePayload,
  validatePuzzleSync,
} from "@mots/engine";
import {
  generateCrissCrossSync,
  generateCrosswordSync,
  generateFillInSync,
  generateSplitWordsSync,
  validateCrosswordSync,
} from "@mots/engine/crossword";
import { renderSvg } from "@mots/engine/print";
import { FIXED_LEXICON as lexicon } from "./crossword/samples.js";
import { errorOf, rejectionOf } from "./support/errors.js";

const words = [
  "tracteur",
  { word: "cheval", label: "un cheval", clue: "Il hennit", line: 2, grade: 1 },
  { word: "canard", minGradeOrder: 0, length: 6, clue: "Il cancane", clueOnRequest: true },
  {
    word: "mouton",
    clues: ["Il bêle"],
    trickyClues: ["Il suit"],
    level: 1,
    lemma: "mouton",
    abbreviation: false,
  },
];
const cluesOf = (entries) =>
  Object.fromEntries(entries.filter(({ clue }) => clue).map(({ word, clue }) => [word, clue]));
const EVERY_CLUE = { cheval: "Il hennit", canard: "Il cancane", mouton: "Il bêle" };

describe("an entry of a teacher, a theme or a lexicon", () => {
  test("is taken by every list", () => {
    const search = generatePuzzleSync({
      words,
      forbiddenWords: [{ word: "loup", level: 1 }],
      seed: 1,
    });
    expect(validatePuzzleSync(search, { words }).errors).toEqual([]);
    expect(findWordsSync(search.grid, words).missing).toEqual([]);
    const { across, down } = generateCrissCrossSync({ words, avoid: words, seed: 1 });
    expect(cluesOf([...across, ...down])).toEqual(EVERY_CLUE);
    expect(generateSplitWordsSync({ words, dictionary: words, seed: 1 }).pairs).toHaveLength(4);
    expect(
      generateFillInSync({ lexicon: [...lexicon, ...words], force: 1, seed: 1 }).rows,
    ).toHaveLength(5);
  });

  test("keeps a teacher's clue in a word search, and the others on request", async () => {
    const bank = [...words, "lapin", "poule"];
    const fromBank = (options) =>
      generateFromTheme({ bank, difficulty: "facile", seed: 1, ...options });
    for (const make of [(options) => generatePuzzleSync({ words, ...options }), fromBank]) {
      const { wordList } = await make({});
      expect(cluesOf(wordList)).toEqual({ cheval: "Il hennit" });
      expect(wordList.find(({ label }) => label).label).toBe("un cheval");
      expect(cluesOf((await make({ clues: true })).wordList)).toEqual(EVERY_CLUE);
    }
  });
});

test("a puzzle has its kind, and its page shows its level", async () => {
  const [search, sudoku, grid] = [
    generatePuzzleSync({ words }),
    await generateSudoku({ size: 4 }),
    generateCrissCrossSync({ words }),
  ];
  expect([search.kind, sudoku.kind, grid.kind]).toEqual(["word-search", "sudoku", "criss-cross"]);
  expect([
    validatePuzzleSync({ ...search, level: 3 }).valid,
    validateCrosswordSync({ ...grid, level: 3 }).valid,
  ]).toEqual([true, true]);
  expect(await renderSvg({ ...search, level: 3 })).toContain("Difficile");
  expect(await renderSvg({ ...grid, level: 3 })).toContain("Niveau 3");
  const meta = { slug: "a", title: "A", difficultyId: "1" };
  const row = toPrismaPuzzlePayload({ ...search, level: 3 }, meta);
  expect(Object.keys(row).filter((key) => ["kind", "level"].includes(key))).toEqual([]);
  expect(await renderSvg({ ...row, kind: "daily", level: 3 })).not.toContain("Difficile");
  for (const other of [sudoku, grid])
    expect(errorOf(() => toPrismaPuzzlePayload(other, meta)).details.field).toBe("result.kind");
});

describe("a failure", () => {
  test.each([
    [generateCrosswordSync, { lexicon, force: "1" }, "force", 1, 5],
    [generateCrosswordSync, { lexicon, force: 300 }, "force", 1, 5],
    [generateCrosswordSync, { lexicon, rows: -1, cols: 5 }, "rows", 4, 30],
    [generateCrosswordSync, { lexicon: [{ word: "été", level: 1.5 }] }, "lexicon[0].level", 1, 5],
    [generateCrissCrossSync, { words, count: "3" }, "count", 2, 200],
    [generateFillInSync, { words, count: 1 }, "count", 2, 100],
    [generateSplitWordsSync, { words, count: true }, "count", 2, 40],
    [generateSudoku, { maxRetries: "3" }, "maxRetries", 1, 100],
  ])("%# states the true range", async (generate, options, field, min, max) => {
    const { message, details } = await rejectionOf((async () => generate(options))());
    expect(details).toMatchObject({ reason: "range", field, min, max });
    expect(message).toBe(`${field} ${details.problem}`);
    expect(message).toContain(`from ${min} to ${max}`);
  });

  test.each([
    [{ words: ["chat", "x"] }, { reason: "too-short", field: "words[1]", words: ["x"] }],
    [{ words: [{ word: "chat", hint: "" }] }, { reason: "unknown-option", field: "words[0].hint" }],
    [
      { words, rows: 5 },
      { reason: "conflict", field: "cols", related: ["rows"] },
    ],
    [
      { words, size: 7, maxSize: 7 },
      { reason: "length", words: ["tracteur"] },
    ],
  ])("%# has its reason and its facts", (options, details) => {
    expect(errorOf(() => generatePuzzleSync(options)).details).toMatchObject(details);
  });

  test("of validation is a PuzzleGenerationError too", async () => {
    await expect(assertValidPuzzle({})).rejects.toBeInstanceOf(PuzzleGenerationError);
  });
});
