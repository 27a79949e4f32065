// The kinds that are made from a caller's own words.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { readWordLists } from "@mots/engine";
import {
  generateCrissCross,
  generateCrissCrossSync,
  generateFillInSync,
  generateSplitWords,
  generateSplitWordsSync,
} from "@mots/engine/crossword";
import { THEMES } from "@mots/engine/themes";
import {
  entriesOf,
  faultsOf,
  fillInSolutions,
  plain,
  strayWords,
} from "../support/crossword-checker.js";
import { errorOf } from "../support/errors.js";
import { range } from "../support/samples.js";
import { answersOf, FARM, FIXED_LEXICON } from "./samples.js";

const DICTIONARY = createRequire(import.meta.url)("an-array-of-french-words");
const BANKS = Object.values(THEMES);

describe("a criss-cross", () => {
  test("keeps spellings and clues, and writes plain capitals", async () => {
    const puzzle = await generateCrissCross({ words: FARM, seed: 1 });
    expect(puzzle).toEqual(generateCrissCrossSync({ words: FARM, seed: "1" }));
    expect(faultsOf(puzzle)).toEqual([]);
    expect(entriesOf(puzzle).map(({ word, answer, clue }) => [word, answer, clue])).toEqual(
      expect.arrayContaining([
        ["bœuf", "BOEUF", "Il tire la charrue"],
        ["basse-cour", "BASSECOUR", "On y nourrit les poules"],
        ["pomme de terre", "POMMEDETERRE", "On en fait des frites"],
        ["lapin", "LAPIN", ""],
      ]),
    );
  });

  test("places every word of a list, with more crossings than a chain has", () => {
    let [crossings, total] = [0, 0];
    for (const seed of range(60)) {
      const words = range(10 + (seed % 16)).map(
        (index) => DICTIONARY[(1000 + seed * 7919 + index * 104_729) % DICTIONARY.length],
      );
      const puzzle = generateCrissCrossSync({ words, seed });
      expect(faultsOf(puzzle)).toEqual([]);
      expect(answersOf(puzzle).sort()).toEqual(words.map(plain).sort());
      crossings += answersOf(puzzle).join("").length - puzzle.rows.flat().filter(Boolean).length;
      total += words.length;
    }
    expect((2 * crossings) / total).toBeGreaterThan(2.3);
  });

  test("draws from any theme, within its bounds", () => {
    for (const [seed, words] of BANKS.entries()) {
      const puzzle = generateCrissCrossSync({ words, count: 10, maxRows: 9, maxCols: 14, seed });
      expect(faultsOf(puzzle)).toEqual([]);
      expect(answersOf(puzzle)).toHaveLength(10);
      expect(puzzle.rows.length).toBeLessThanOrEqual(9);
      expect(puzzle.rows[0].length).toBeLessThanOrEqual(14);
    }
  });

  test("with matchAccents crosses É only with É, unless a word would be lost", () => {
    const words = ["bébé", "garçon", "forêt", "zèbre", "cheval", "école"];
    const clashes = (puzzle) => {
      const cells = new Map();
      for (const [entries, down] of [
        [puzzle.across, 0],
        [puzzle.down, 1],
      ])
        for (const { word, row, col } of entries)
          for (const [at, letter] of [...word].entries()) {
            const cell = `${row + at * down},${col + at * (1 - down)}`;
            cells.set(cell, new Set([...(cells.get(cell) ?? []), letter]));
          }
      return [...cells.values()].filter(({ size }) => size > 1).length;
    };
    for (const seed of range(5)) {
      const puzzle = generateCrissCrossSync({ words, matchAccents: true, seed });
      expect([clashes(puzzle), faultsOf(puzzle)]).toEqual([0, []]);
      expect(clashes(generateCrissCrossSync({ words, seed }))).toBeGreaterThan(0);
      const options = { words: [...words, "mixup"], leaveOut: true, matchAccents: true, seed };
      expect(clashes(generateCrissCrossSync(options))).toBe(0);
    }
    expect(clashes(generateCrissCrossSync({ words: ["dé", "le"], matchAccents: true }))).toBe(1);
  });

  test("holds 200 words", () => {
    const words = [...new Set(BANKS.flat().map(({ word }) => plain(word)))].slice(0, 200);
    const puzzle = generateCrissCrossSync({ words, seed: 1, timeBudgetMs: Infinity });
    expect([faultsOf(puzzle), answersOf(puzzle).length]).toEqual([[], 200]);
  });

  test("merges repeats, and keeps the one clue", () => {
    const words = ["ecole", { word: "École", clue: "On y apprend" }, "classe"];
    const entries = entriesOf(generateCrissCrossSync({ words }));
    expect(entries.map(({ word, clue }) => `${word}:${clue}`).sort()).toEqual([
      "classe:",
      "École:On y apprend",
    ]);
  });

  test("takes the entries of a word file as they are read", () => {
    const [{ entries: words }] = readWordLists("chat : il miaule\ncheval : il hennit").lists;
    const clues = entriesOf(generateCrissCrossSync({ words })).map(({ clue }) => clue);
    expect(clues.sort()).toEqual(["il hennit", "il miaule"]);
  });

  test("keeps a language's own letters", () => {
    const puzzle = generateCrissCrossSync({ words: ["año", "niño"], language: "es" });
    expect(answersOf(puzzle).sort()).toEqual(["AÑO", "NIÑO"]);
  });

  test.each([
    [{ words: ["chat", "vache", "kiwi"] }, ["kiwi"], "crossing"],
    [{ words: ["kiwi", "wiki", "chat", "vache", "tache"] }, ["kiwi", "wiki"], "crossing"],
    [{ words: ["chat"] }, ["chat"], "crossing"],
    [{ words: ["chat", "tracteur"], maxRows: 6, maxCols: 7 }, ["tracteur"], "length"],
    // Only two words can cross on the one A.
    [{ words: ["bac", "dag", "fal"] }, [expect.any(String)], "room"],
  ])("names what it cannot place: %j", (options, words, reason) => {
    const error = errorOf(() => generateCrissCrossSync(options));
    expect(error).toMatchObject({ code: "PLACEMENT_FAILED", details: { words, reason } });
    expect(error.message).toContain(`"${error.details.words[0]}"`);
  });
});

/** Whether some `count` cells tell the solution from all the `others`. */
function canTellApart(rows, others, count) {
  const [other] = others;
  if (!other || count <= 0) return !other && count >= 0;
  const tells = (letter, row, col) =>
    other[row][col] !== letter &&
    canTellApart(
      rows,
      others.filter((grid) => grid[row][col] === letter),
      count - 1,
    );
  return rows.some((line, row) => line.some((letter, col) => tells(letter, row, col)));
}

describe("a fill-in", () => {
  const sameLength = (length) => BANKS.flat().filter(({ word }) => plain(word).length === length);

  test.each([
    ["a theme", (seed) => ({ words: BANKS[seed % BANKS.length], count: 14 }), 1],
    ["words of one length", (seed) => ({ words: sameLength(4 + (seed % 3)), count: 7 }), 1],
    ["rhymes", () => ({ words: "mare gare rare tare pare dare lare".split(" ") }), 3],
    ["a lexicon", (seed) => ({ lexicon: FIXED_LEXICON, rows: 5 + (seed % 4), cols: 7 }), 0],
  ])("from %s has one solution, and no fewer givens would do", (_, optionsOf, mostGivens) => {
    const counts = range(30).map((seed) => {
      const puzzle = generateFillInSync({ ...optionsOf(seed), seed });
      const { rows, givens } = puzzle;
      expect(faultsOf(puzzle)).toEqual([]);
      expect(entriesOf(puzzle).filter(({ clue }) => clue !== "")).toEqual([]);
      expect(fillInSolutions(puzzle, givens)).toEqual([rows]);
      const others = fillInSolutions(puzzle, []).filter((grid) => String(grid) !== String(rows));
      expect(canTellApart(rows, others, givens.length - 1)).toBe(false);
      return givens.length;
    });
    expect(Math.max(...counts)).toBeGreaterThanOrEqual(mostGivens);
  });
});

describe("mots coupés", () => {
  test("from every theme allow no second pairing in a full dictionary", async () => {
    const known = new Set(DICTIONARY.map(plain));
    for (const [seed, words] of [...BANKS, ...BANKS].entries()) {
      const count = 6 + (seed % 7);
      const puzzle = await generateSplitWords({ words, count, dictionary: DICTIONARY, seed });
      const ids = puzzle.pairs.map(({ id }) => id);
      expect(strayWords(puzzle, new Set(words.map(({ word }) => plain(word))))).toEqual([]);
      expect(strayWords(puzzle, known)).toEqual([]);
      expect(
        puzzle.pairs.filter((pair) => plain(pair.part1 + pair.part2) === plain(pair.word)),
      ).toHaveLength(count);
      expect([...puzzle.part2Order].sort()).toEqual([...ids].sort());
      expect(ids.filter((id, index) => puzzle.part2Order[index] === id)).toEqual([]);
      expect(puzzle.tier).toBe({ 6: 1, 7: 2, 8: 2, 9: 2 }[count] ?? 3);
    }
  });

  const cutsOf = (options) =>
    generateSplitWordsSync(options)
      .pairs.map(({ part1, part2 }) => `${part1}-${part2}`)
      .sort();

  test("are cut between syllables, and a draw passes over a word of one", () => {
    const words = ["tableau", "chat", "poisson", "zèbre", "dauphin", "porte-clé"];
    expect(cutsOf({ words, count: 5, seed: 1 })).toEqual([
      "DAU-PHIN",
      "POIS-SON",
      expect.stringMatching(/^(PORTE--CLÉ|POR-TE-CLÉ)$/),
      "TA-BLEAU",
      "ZÈ-BRE",
    ]);
  });

  test("show no rude part, and let none be made", () => {
    for (const seed of range(10)) {
      expect(cutsOf({ words: ["confiture", "calcul", "lapin"], count: 2, seed })).toEqual([
        "CONFI-TURE",
        "LA-PIN",
      ]);
      expect(cutsOf({ words: ["bijou", "tarte", "lapin"], count: 2, seed })).not.toEqual([
        "BI-JOU",
        "TAR-TE",
      ]);
    }
  });

  test("name the words that fall short of count", () => {
    const words = ["chat", "lapin", "mouton", "sapin"];
    expect(errorOf(() => generateSplitWordsSync({ words, count: 4 }))).toMatchObject({
      code: "INSUFFICIENT_WORD_BANK",
      details: { needed: 4, available: 3, words: ["chat"] },
    });
  });

  test("hold 40 pairs", () => {
    expect(cutsOf({ words: BANKS.flat(), count: 40, dictionary: DICTIONARY })).toHaveLength(40);
  });
});
