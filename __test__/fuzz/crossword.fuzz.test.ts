import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as crossword from "@mots/engine/crossword";
import { FRENCH_LEXICON } from "@mots/engine/lexicon";
import { CROSSWORDS, WORDS } from "../support/fuzz-puzzles.js";
import {
  anyValue,
  damaged,
  expectSettled,
  expectTyped,
  fewer,
  mostlyTampered,
} from "../support/hostile.js";
import { FUZZ } from "../support/samples.js";

const FUNCTIONS = { ...crossword };
const BRIEFLY = { timeBudgetMs: 20 };
const lexicon = FRENCH_LEXICON.filter(({ word }) => word.length <= 5);
const OWN_WORDS = {
  words: WORDS,
  count: 3,
  maxRows: 9,
  language: "fr",
  avoid: ["lapin"],
  exclude: ["a"],
};
const DENSE = {
  force: 1,
  rows: 5,
  cols: 5,
  words: [{ word: "été", clue: "Saison" }],
  avoid: ["os"],
};
const FEW_ENTRIES = { lexicon: lexicon.slice(0, 3), force: 1 };

test.each([
  ["generateCrissCross", {}, [OWN_WORDS]],
  ["generateFillIn", {}, [OWN_WORDS, FEW_ENTRIES]],
  [
    "generateSplitWords",
    {},
    [{ words: WORDS, count: 3, dictionary: ["malin", { word: "coton" }] }],
  ],
  ["generateCrossword", { lexicon }, [DENSE, FEW_ENTRIES]],
  ["generateArrowword", { lexicon }, [DENSE, FEW_ENTRIES]],
])("%s, whose every result must validate", async (name, fixed, samples) => {
  const property = fc.asyncProperty(mostlyTampered(...samples), anyValue, async (given, wrong) => {
    const options = { seed: 1, ...fixed, ...given, ...BRIEFLY };
    const puzzle = expectTyped(() => FUNCTIONS[`${name}Sync`](options));
    expect(puzzle ? crossword.validateCrosswordSync(puzzle).errors : []).toEqual([]);
    await expectSettled(FUNCTIONS[name](wrong));
  });
  await fc.assert(property, fewer(3));
});

test("a series, which must account for every puzzle", async () => {
  const samples = mostlyTampered(
    { kind: "criss-cross", words: WORDS, wordCount: 3, skip: 1, seedStart: 1, avoid: ["lapin"] },
    { kind: "split-words", words: WORDS, wordCount: 2, concurrency: 1 },
    { kind: "crossword", ...FEW_ENTRIES, force: [1, 2], exclude: [] },
  );
  const property = fc.asyncProperty(samples, async (given) => {
    const options = { seedStart: 1, ...given, count: 2, ...BRIEFLY };
    const series = await expectSettled(crossword.generateCrosswordSeries(options));
    if (!series) return;
    expect(series.puzzles.length + series.failures.length).toBe(series.summary.total);
  });
  await fc.assert(property, fewer(3));
});

test("validateCrossword, which must give a report, and toIpuz", () => {
  const property = fc.property(mostlyTampered(...CROSSWORDS), (puzzle) => {
    const { valid, errors } = crossword.validateCrosswordSync(puzzle);
    expect(valid).toBe(errors.length === 0);
    const ipuz = expectTyped(() => crossword.toIpuz(puzzle));
    if (!valid || puzzle.kind === "split-words") return;
    expect(ipuz.solution).toHaveLength(puzzle.rows.length);
  });
  fc.assert(property, FUZZ);
});

test("parseCrosswords, whose puzzles must be well formed", () => {
  const lines = CROSSWORDS.map((puzzle) => JSON.stringify(puzzle));
  const files = damaged([...lines, lines.join("\n"), JSON.stringify({ puzzles: CROSSWORDS })]);
  const property = fc.property(fc.oneof(files, files, fc.uint8Array(), anyValue), (content) => {
    for (const puzzle of expectTyped(() => crossword.parseCrosswords(content)) ?? [])
      expect(crossword.CROSSWORD_KINDS).toContain(puzzle.kind);
  });
  fc.assert(property, FUZZ);
});
