// The words that banks, themes and series gave in release 0.1.0. Never edit a digest.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  DIFFICULTY_PRESETS,
  generateFromTheme,
  generatePuzzleSync,
  resolveThemeOptions,
  resolveThemeSeries,
  selectWordsFromBank,
} from "@mots/engine";
import { THEMES } from "@mots/engine/themes";
import { errorOf } from "../support/errors.js";
import { ANIMALS, range } from "../support/samples.js";

const BANKS = `animaux contes corps cuisine ecole espace fetes fruits-legumes maison mer metiers
  musique nature saisons sports transports`
  .split(/\s+/)
  .map((slug) => THEMES[slug]);

const digestOf = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
const drawn = ({ words, extraWords, seed }) => [words, extraWords, seed];
const bankOf = (words) => words.map((word) => ({ word, minGradeOrder: 0 }));

test.each([
  [{ difficulty: "facile" }, "ec605c4e5833151d"],
  [{ difficulty: "facile", grade: "maternelle" }, "48d6f73663a775c0"],
  [{ difficulty: "moyen", grade: "ce2" }, "ce11460574056914"],
  [{ difficulty: "difficile" }, "4086a4960c71f652"],
  [{ difficulty: "difficile", grade: "6e" }, "11c74157a6dd7ab5"],
  [{ difficulty: "geant", grade: "cm2" }, "7ca5f019c6eb8da7"],
  [{ difficulty: "difficile", maxSize: 7 }, "a3191c53f8754143"],
  [{ difficulty: "facile", size: 6 }, "4ce7e250b72f1dbc"],
  [{ difficulty: "facile", rows: 5, cols: 7 }, "6474c9867e59fc91"],
  [{ difficulty: "moyen", shape: "heart" }, "2a33c7255c0e56d7"],
  [{ difficulty: "facile", shape: ["#######", "## ####"] }, "6474c9867e59fc91"],
  [{ difficulty: "moyen", mysteryWord: "Éléphant" }, "59a13099578520c0"],
])("themes with %j", (options, digest) => {
  const themes = BANKS.flatMap((bank) => range(4).map((seed) => ({ ...options, bank, seed })));
  expect(digestOf(themes.map((theme) => drawn(resolveThemeOptions(theme))))).toBe(digest);
});

test.each([
  ["cp", "facile", "f96f0c64a48708c6"],
  ["cm1", "moyen", "0d117664963cc5d8"],
  [6, "difficile", "c3237d3b7b4b11ac"],
  [9, "geant", "e208fc5e15521051"],
])("words selected for grade %s and %s", (grade, difficulty, digest) => {
  const lists = BANKS.map((bank, seed) => selectWordsFromBank(bank, grade, difficulty, seed));
  expect(digestOf(lists)).toBe(digest);
});

test.each([
  [5, 1, { difficulty: "facile" }, "8c000cb896597954"],
  [60, 1, { difficulty: "facile", grade: "maternelle" }, "55ff222913530ad3"],
  [120, 16, { difficulty: "moyen", grade: "ce2" }, "96c4651f5487c7bc"],
  [40, 3, { difficulty: "geant", grade: "cm2" }, "d4ef742ad72a2a13"],
  [12, 2, { difficulty: "moyen", mysteryWord: "Éléphant" }, "aed32adb0d000c24"],
])("a series of %i from %i banks with %j, also after JSON", (count, banks, options, digest) => {
  const themes = range(count).map((index) => ({ ...options, bank: BANKS[index % banks] }));
  for (const given of [themes, JSON.parse(JSON.stringify(themes))])
    expect(digestOf(resolveThemeSeries(given, 4_294_967_290).map(drawn))).toBe(digest);
});

test("a series that nearly uses up its bank", () => {
  const bank = bankOf("lion tigre singe zèbre ours loup renard lapin".split(" "));
  const themes = range(30).map(() => ({ bank, difficulty: "facile" }));
  expect(digestOf(resolveThemeSeries(themes, 1).map(drawn))).toBe("f2309c4b5f123e58");
});

test("an error in a series gives the index of its theme", () => {
  const good = { bank: BANKS[0], difficulty: "facile" };
  for (const [bad, code] of [
    [{ bank: bankOf(ANIMALS), difficulty: "geant" }, "INSUFFICIENT_WORD_BANK"],
    [{ ...good, grade: "cm3" }, "INVALID_OPTIONS"],
    [null, "INVALID_OPTIONS"],
  ]) {
    expect(errorOf(() => resolveThemeSeries([good, good, bad]))).toMatchObject({
      code,
      details: { index: 2 },
    });
  }
});

test("generateFromTheme makes the puzzle of the resolved options", async () => {
  const theme = { bank: BANKS[0], difficulty: "moyen", mysteryWord: "zoo", seed: 3 };
  expect(await generateFromTheme(theme)).toEqual(generatePuzzleSync(resolveThemeOptions(theme)));
});

test("a changed preset steers the draws, and no reply", () => {
  const { facile } = DIFFICULTY_PRESETS;
  const options = { words: ANIMALS, difficulty: "geant", seed: 1 };
  const before = generatePuzzleSync(options);
  DIFFICULTY_PRESETS.facile = { ...facile, wordCountMin: 3, wordCountMax: 3 };
  DIFFICULTY_PRESETS.geant.directions.reverse();
  try {
    expect(selectWordsFromBank(BANKS[0], "cp", "facile")).toHaveLength(3);
    expect(generatePuzzleSync(options)).toEqual(before);
  } finally {
    DIFFICULTY_PRESETS.facile = facile;
    DIFFICULTY_PRESETS.geant.directions.reverse();
  }
});
