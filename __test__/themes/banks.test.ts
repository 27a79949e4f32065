import french from "dictionary-fr";
import nspell from "nspell";
import { describe, expect, test } from "vitest";
import { THEME_TITLES, THEMES } from "@mots/engine/themes";

/** The shortest and longest word of each grade, from maternelle to 6e. */
const LENGTHS = [
  [3, 5],
  [3, 6],
  [4, 7],
  [4, 8],
  [5, 9],
  [5, 10],
  [6, 12],
];
const CM1 = 4;
const MOST_WORDS = { facile: 8, geant: 25 };

const lettersOf = (word) =>
  word
    .toUpperCase()
    .replaceAll("Œ", "OE")
    .normalize("NFD")
    .replace(/[^A-Z]/g, "");

function suits({ word, minGradeOrder }, order) {
  const { length } = lettersOf(word);
  return minGradeOrder <= order && length >= LENGTHS[order][0] && length <= LENGTHS[order][1];
}

/** Hunspell's French dictionary. Expanding all of it takes seconds, so only likely stems load. */
function spellChecker(words) {
  const starts = new Set(words.map((word) => word.slice(0, 3)));
  const stems = new TextDecoder().decode(french.dic).split("\n");
  const likely = stems.filter((stem) => starts.has(stem.slice(0, 3)));
  return nspell(Buffer.from(french.aff), [likely.length, ...likely].join("\n"));
}

test("there are at least 12 themes, each with a title", () => {
  expect(Object.keys(THEMES).length).toBeGreaterThanOrEqual(12);
  expect(Object.keys(THEME_TITLES)).toEqual(Object.keys(THEMES));
});

test("every word is in the dictionary, accents included", () => {
  const words = Object.values(THEMES).flatMap((bank) => bank.map(({ word }) => word));
  const checker = spellChecker(words);
  const misspelt = ["chateau", "élêphant", "girrafe"];
  expect([...words, ...misspelt].filter((word) => !checker.correct(word))).toEqual(misspelt);
  expect(words.filter((word) => word !== word.normalize("NFC"))).toEqual([]);
});

describe.each(Object.entries(THEMES))("%s", (_, bank) => {
  test("has 80 words or more, no two with the same grid letters", () => {
    expect(bank.length).toBeGreaterThanOrEqual(80);
    expect(new Set(bank.map(({ word }) => lettersOf(word))).size).toBe(bank.length);
  });

  test("has enough words for facile at every grade, and for geant from cm1 up", () => {
    for (const order of LENGTHS.keys()) {
      const needed = order < CM1 ? MOST_WORDS.facile : MOST_WORDS.geant;
      expect(bank.filter((entry) => suits(entry, order)).length).toBeGreaterThanOrEqual(needed);
    }
  });

  test("has no word that no grade would draw", () => {
    expect(bank.filter((entry) => !LENGTHS.some((__, order) => suits(entry, order)))).toEqual([]);
  });
});
