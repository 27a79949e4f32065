import { describe, expect, test } from "vitest";
import * as engine from "@mots/engine";
import { mulberry32 } from "@mots/engine/compat";
import { SeededRandom } from "@mots/engine/sudoku";
import { THEMES } from "@mots/engine/themes";
import { errorOf, rejectionOf } from "../support/errors.js";
import { ACCENTED, ANIMALS, madeUpWords, range } from "../support/samples.js";
import { DIRECTIONS, plain, wordSearchViolations } from "../support/word-checker.js";

const {
  DIFFICULTY_PRESETS,
  GRADE_ORDER,
  GRADE_WORD_LENGTH,
  generatePuzzleSync,
  resolveGenerateOptions,
  selectWordsFromBank,
} = engine;
const [DIFFICULTIES, GRADES] = [Object.keys(DIFFICULTY_PRESETS), Object.keys(GRADE_ORDER)];
const bankOf = (words, minGradeOrder = 0) => words.map((word) => ({ word, minGradeOrder }));

describe("presets", () => {
  test("resolve as the tables say", () => {
    expect(resolveGenerateOptions({ difficulty: "facile", words: ANIMALS })).toEqual({
      words: ANIMALS,
      size: 8,
      maxSize: 22,
      directions: ["HORIZONTAL", "VERTICAL"],
      simplifyAccents: true,
      timeBudgetMs: 3000,
    });
    expect(
      resolveGenerateOptions({
        difficulty: "geant",
        grade: "ce2",
        size: 30,
        seed: 4,
        largePrint: true,
      }),
    ).toEqual({
      words: [],
      size: 30,
      maxSize: 30,
      directions: DIRECTIONS,
      simplifyAccents: false,
      timeBudgetMs: 15_000,
      seed: 4,
      largePrint: true,
    });
    expect(
      GRADES.map((grade) => resolveGenerateOptions({ difficulty: "difficile", grade }).size),
    ).toEqual([12, 12, 12, 12, 12, 12, 15]);
    expect(GRADES.map((grade) => generatePuzzleSync({ words: ["chat"], grade }).size)).toEqual([
      8, 8, 10, 10, 12, 12, 15,
    ]);
    expect(
      new Set(
        range(50).map((seed) => resolveGenerateOptions({ difficulty: "difficile", seed }).size),
      ),
    ).toEqual(new Set([12, 13, 14, 15]));
    expect(errorOf(() => resolveGenerateOptions({ difficulty: "constructor" })).details.field).toBe(
      "difficulty",
    );
  });

  test("mean the same in JavaScript and in the engine", () => {
    for (const [difficulty, grade] of DIFFICULTIES.flatMap((slug) =>
      [undefined, ...GRADES].map((other) => [slug, other]),
    )) {
      for (const seed of range(8)) {
        const asked = { words: ["école", "forêt", "chat"], difficulty, grade, seed };
        expect({ ...generatePuzzleSync(resolveGenerateOptions(asked)), grade }).toEqual(
          generatePuzzleSync(asked),
        );
      }
      const { maxSize } = resolveGenerateOptions({ difficulty });
      expect(generatePuzzleSync({ words: madeUpWords(1, maxSize), difficulty }).size).toBe(maxSize);
      expect(
        errorOf(() => generatePuzzleSync({ words: madeUpWords(1, maxSize + 1), difficulty })).code,
      ).toBe("PLACEMENT_FAILED");
    }
  });

  test("bound counts and lengths alike in JavaScript and in the validator", () => {
    const isQuiet = (words, context) =>
      engine.validatePuzzleSync(generatePuzzleSync({ words, size: 20, seed: 1 }), context).warnings
        .length === 0;
    const around = (min, max) => [min - 1, min, max, max + 1];
    for (const [difficulty, { wordCountMin, wordCountMax }] of Object.entries(DIFFICULTY_PRESETS)) {
      expect(
        around(wordCountMin, wordCountMax).map((count) =>
          isQuiet(madeUpWords(count, 5), { difficulty }),
        ),
      ).toEqual([false, true, true, false]);
    }
    for (const [grade, order] of Object.entries(GRADE_ORDER)) {
      const { min, max } = GRADE_WORD_LENGTH[order];
      expect(
        around(min, max).map((length) => isQuiet(["abcdefghijklmn".slice(0, length)], { grade })),
      ).toEqual([false, true, true, false]);
    }
  });
});

describe("banks", () => {
  test("selectWordsFromBank shuffles what suits the grade, then draws the count", () => {
    const suited = [...ANIMALS, "cœur", "Noël", "école"];
    const bank = [
      ...bankOf(suited),
      ...bankOf(["lion"], 2),
      ...bankOf(["os", "hippopotame"]),
      { word: "loup", length: 9, minGradeOrder: 0 },
    ];
    const random = new SeededRandom(9);
    const expected = random.shuffle(suited).slice(0, random.nextInt(6, 8));
    expect(selectWordsFromBank(bank, "cp", "facile", 9)).toEqual(expected);
    expect(selectWordsFromBank(bank, 1, "facile", 9)).toEqual(expected);
    expect(range(30).flatMap((seed) => selectWordsFromBank(bank, 99, "facile", seed))).toContain(
      "hippopotame",
    );
  });

  test("too few words, or a bad entry, is an error that says so", async () => {
    const error = errorOf(() => selectWordsFromBank(bankOf(ANIMALS), "cp", "moyen"));
    expect(error).toMatchObject({
      code: "INSUFFICIENT_WORD_BANK",
      details: { available: 7, required: 8 },
    });
    for (const entry of [
      7,
      { word: 1, minGradeOrder: 0 },
      { word: "chat", minGradeOrder: "0" },
      { word: "chat", minGradeOrder: 0, length: "4" },
    ]) {
      expect(errorOf(() => selectWordsFromBank([entry], "cp", "facile")).details.field).toMatch(
        /^bank\[0\]/,
      );
    }
    expect(
      (
        await rejectionOf(
          engine.generateFromTheme({ bank: THEMES.mer, difficulty: "facile", words: ["x"] }),
        )
      ).details.field,
    ).toBe("words");
  });

  test.each(Object.keys(THEMES))(
    "%s fills facile at every grade, and every difficulty from cm1 up",
    async (slug) => {
      for (const [grade, order] of Object.entries(GRADE_ORDER)) {
        for (const difficulty of order < GRADE_ORDER.cm1 ? ["facile"] : DIFFICULTIES) {
          const puzzle = await engine.generateFromTheme({
            bank: THEMES[slug],
            difficulty,
            grade,
            seed: order,
          });
          expect(wordSearchViolations(puzzle)).toEqual([]);
          expect(puzzle.size).toBe(resolveGenerateOptions({ difficulty, grade }).size);
          const { errors, warnings } = engine.validatePuzzleSync(puzzle, {
            difficulty,
            grade,
            strict: true,
          });
          expect(
            [...errors, ...warnings].filter(({ code }) => code !== "SUBSTRING_AMBIGUITY"),
          ).toEqual([]);
        }
      }
    },
  );

  test("a series uses every word before any comes twice, and never repeats a set", () => {
    const seriesOf = (bank, count) =>
      engine
        .resolveThemeSeries(
          range(count).map(() => ({ bank, difficulty: "facile" })),
          1,
        )
        .map(({ words }) => words);
    const bank = bankOf(madeUpWords(60, 5));
    expect(new Set(seriesOf(bank, 10).flat()).size).toBe(60);
    expect(seriesOf(bank, 10).flat()).toHaveLength(60);
    const lists = seriesOf(bank, 105);
    const uses = bank.map(({ word }) => lists.flat().filter((used) => used === word).length);
    expect(Math.max(...uses) - Math.min(...uses)).toBeLessThanOrEqual(1);
    expect(new Set(lists.map((words) => words.toSorted().join())).size).toBe(105);
    // Seven words make seven sets of six, and one of seven.
    expect(seriesOf(bankOf(ANIMALS), 8)).toHaveLength(8);
    expect(errorOf(() => seriesOf(bankOf(ANIMALS), 9)).code).toBe("INSUFFICIENT_WORD_BANK");
  });
});

describe("stored rows", () => {
  const puzzle = generatePuzzleSync({ words: ACCENTED, seed: 1, language: "en", largePrint: true });
  const meta = { slug: "s", title: "t", difficultyId: "d" };

  test("the payload has the table's columns and no other", () => {
    const { grid: gridData, wordList, solutionData, size } = puzzle;
    const columns = { ...meta, gridData, wordList, solutionData, size };
    expect(engine.toPrismaPuzzlePayload(puzzle, meta)).toStrictEqual({
      ...columns,
      largePrint: true,
      language: "en",
    });
    const chosen = { gradeId: "g", themeId: null, largePrint: false, language: "fr" };
    expect(engine.toPrismaPuzzlePayload(puzzle, { ...meta, ...chosen })).toStrictEqual({
      ...columns,
      ...chosen,
    });
    for (const field of Object.keys(meta))
      expect(
        errorOf(() => engine.toPrismaPuzzlePayload(puzzle, { ...meta, [field]: null })).details
          .field,
      ).toBe(field);
  });

  test("placements and lists turn into each other", () => {
    const { grid, size, placements, wordList, solutionData } = puzzle;
    expect(engine.placementsFromWordList(grid, wordList)).toEqual(placements);
    expect([engine.buildWordList(placements), engine.buildSolutionData(placements, size)]).toEqual([
      wordList,
      solutionData,
    ]);
    expect(engine.buildWordList(placements, true).map(({ word }) => word)).toEqual(
      ACCENTED.map(plain),
    );
    expect(errorOf(() => engine.placementsFromWordList([["A"]], wordList)).code).toBe(
      "INVALID_GRID",
    );
  });
});

test("normalizeWord gives grid letters, and never throws on short text", () => {
  expect(["Cœur d’été", "a", "", "42"].map((text) => engine.normalizeWord(text))).toEqual([
    "COEURDETE",
    "A",
    "",
    "",
  ]);
  expect(engine.normalizeWord("école", false)).toBe("ÉCOLE");
});

test("fillEmptyCells fills a copy, by French frequency", () => {
  const grid = [["A", ...range(10_000).fill(null)]];
  const [filled] = engine.fillEmptyCells(grid, mulberry32(1));
  const count = (letter) => filled.filter((cell) => cell === letter).length;
  expect([filled[0], grid[0][1]]).toEqual(["A", null]);
  expect(count("E")).toBeGreaterThan(1600);
  expect(count("K")).toBeLessThan(50);
  expect([0, 0.999_999].map((draw) => engine.weightedRandomLetter(() => draw))).toEqual(["E", "Y"]);
});
