import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import french from "dictionary-fr";
import nspell from "nspell";
import { describe, expect, test } from "vitest";
import { FRENCH_LEXICON } from "@mots/engine/lexicon";
import { ROOT } from "./support/programs.js";

const FOLDER = join(ROOT, "lexicon/fr");

/** Right spellings that Hunspell lacks, nearly all of them names. Only clues use them. */
const UNLISTED = `
  Armstrong Astérix Bagheera Baloo Bambi Beatles Ben-Hur Brassens Carabas Elvis Garcia Mahal Maigret
  Machu Marceau Monte-Cristo Mowgli Obélix Panoramix Picchu Picsou Pilat Popeye Scala Ségur Shrek
  Simba Taj Zidane Zorro pop-corn
`;

const plain = (text) =>
  text.toUpperCase().replaceAll("Œ", "OE").normalize("NFD").replace(/\p{M}/gu, "");
const plainWords = (text) => plain(text).match(/[A-Z]+/g) ?? [];

const CLUES = FRENCH_LEXICON.flatMap((entry) => entry.clues.map((clue) => ({ ...entry, clue })));
const SHORT_FORMS = FRENCH_LEXICON.filter(({ word }) => plain(word).length <= 4);
const cluesWhere = (isWrong) => CLUES.filter(isWrong).map(({ word, clue }) => `${word}: ${clue}`);

/** Whether a clue fits two lines of ten characters, broken at a space or after a hyphen. */
const fitsHalfCell = (clue) => /^(?:.{1,10}|(?:.{1,10} |.{1,9}-).{1,10})$/.test(clue);

/** Whether a word of a clue is the answer, another form of it, or built on its stem. */
function isRelated(word, answer) {
  const stem = (text) => text.replace(/(?<=.{2})[SX]$/, "").replace(/(?<=.{4})(?:ER|EE|E)$/, "");
  return stem(word) === stem(answer) || (stem(answer).length >= 5 && word.startsWith(stem(answer)));
}

/** Hunspell's French dictionary. Expanding all of it takes seconds, so only likely stems load. */
function spellChecker(words) {
  const LONGEST_ENDING = 4;
  const starts = new Set(
    words.flatMap(plainWords).flatMap((word) => Array.from(word, (_, n) => word.slice(0, n + 1))),
  );
  const isLikely = (line) => {
    const [stem = ""] = plainWords(line.split("/")[0]);
    return starts.has(stem.slice(0, Math.max(1, stem.length - LONGEST_ENDING)));
  };
  const likely = new TextDecoder().decode(french.dic).split("\n").filter(isLikely);
  return nspell(Buffer.from(french.aff), [likely.length, ...likely].join("\n"));
}

describe("the list", () => {
  test("has 6,200 lemmas and 11,600 forms or more, none twice", () => {
    const words = new Set(FRENCH_LEXICON.map(({ word }) => word));
    const lemmas = new Set(FRENCH_LEXICON.map(({ lemma }) => lemma));
    expect(lemmas.size).toBeGreaterThanOrEqual(6200);
    expect(words.size).toBeGreaterThanOrEqual(11_600);
    expect(words.size).toBe(FRENCH_LEXICON.length);
  });

  test("gives each form its own level and clues, and the lemma of its line", () => {
    expect(FRENCH_LEXICON.filter(({ lemma }) => lemma === "cheval")).toEqual([
      { word: "cheval", clues: ["Il hennit"], level: 1, lemma: "cheval" },
      { word: "chevaux", clues: ["Ils hennissent"], level: 1, lemma: "cheval" },
    ]);
  });

  test("has enough words at level 1 for the first force, and some at each other", () => {
    const counts = [1, 2, 3, 4, 5].map((n) => FRENCH_LEXICON.filter((e) => e.level === n).length);
    expect(counts[0]).toBeGreaterThanOrEqual(3000);
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(100);
  });

  test.each(readdirSync(FOLDER))("%s holds its own letter, in order", (name) => {
    const lines = readFileSync(join(FOLDER, name), "utf8").trimEnd().split(/\r?\n/);
    const keys = lines.map((line) => plain(line.split(" ")[0]));
    expect(keys.filter((key) => key[0] !== plain(name[0]))).toEqual([]);
    expect(keys).toEqual(keys.toSorted());
  });
});

describe("a clue", () => {
  test("has at most 30 characters, and most have at most 16", () => {
    expect(cluesWhere(({ clue }) => clue.length > 30)).toEqual([]);
    expect(CLUES.filter(({ clue }) => clue.length <= 16).length / CLUES.length).toBeGreaterThan(
      0.8,
    );
  });

  test("fits half a cell for nine forms in ten", () => {
    const fitting = FRENCH_LEXICON.filter(({ clues }) => clues.some(fitsHalfCell));
    expect(fitting.length / FRENCH_LEXICON.length).toBeGreaterThan(0.9);
  });

  test("is one of three for a form of up to four letters, one of which fits half a cell", () => {
    expect(SHORT_FORMS.length).toBeGreaterThan(1000);
    const isLacking = ({ clues }) => new Set(clues).size < 3 || !clues.some(fitsHalfCell);
    expect(SHORT_FORMS.filter(isLacking)).toEqual([]);
  });

  test("starts with a capital, a digit or a blank, and has curly apostrophes", () => {
    expect(cluesWhere(({ clue }) => !/^[\p{Lu}\d…][^']*$/u.test(clue))).toEqual([]);
  });

  test("holds neither its answer, nor its lemma, nor their stem", () => {
    const leaks = ({ word, lemma, clue }) =>
      plainWords(clue).some(
        (part) => isRelated(part, plain(word)) || isRelated(part, plain(lemma)),
      );
    expect(leaks({ word: "chantés", lemma: "chanter", clue: "Dits par le chanteur" })).toBe(true);
    expect(cluesWhere(leaks)).toEqual([]);
  });

  test("never just names a form of another word", () => {
    expect(cluesWhere(({ clue }) => /^(?:pluriel|féminin|participe) d/i.test(clue))).toEqual([]);
  });

  test("serves only one answer of a given length", () => {
    const answers = new Map();
    for (const { word, clue } of CLUES) {
      const key = `${clue} (${plain(word).length})`;
      answers.set(key, (answers.get(key) ?? new Set()).add(plain(word)));
    }
    expect([...answers].filter(([, shared]) => shared.size > 1)).toEqual([]);
  });
});

test("no word or clue holds a word that the engine lists as rude", () => {
  const source = readFileSync(join(ROOT, "crates/engine/src/language/fr.rs"), "utf8");
  const rude = new Set(plainWords(/ RUDE_WORDS: &str = "([^"]*)"/.exec(source)[1]));
  const isRude = (word) => rude.has(word) || rude.has(word.replace(/(?<=.{5})ES?$|S$/, ""));
  expect(["CRETINES", "CONTE"].map(isRude)).toEqual([true, false]);
  expect(cluesWhere(({ word, clue }) => plainWords(`${word} ${clue}`).some(isRude))).toEqual([]);
});

describe("Hunspell", () => {
  const clueWords = new Set(
    CLUES.flatMap(({ clue }) => clue.match(/[\p{L}\d]+(?:[’-]\p{L}+)*/gu) ?? []),
  );
  const checker = spellChecker([...FRENCH_LEXICON.map(({ word }) => word), ...clueWords]);

  test("knows every word, accents included", () => {
    const misspelt = ["chateau", "élêphant", "girrafe"];
    const words = [...FRENCH_LEXICON.map(({ word }) => word), ...misspelt];
    expect(words.filter((word) => !checker.correct(word))).toEqual(misspelt);
  });

  test("knows every word of every clue", () => {
    const unlisted = new Set(UNLISTED.trim().split(/\s+/));
    const isKnown = (word) => unlisted.has(word) || checker.correct(word.replaceAll("’", "'"));
    // The dictionary lacks many elisions and free compounds, so their parts are looked up too.
    const isRight = (word) => {
      const bare = word.replace(/^(?:[cdjlmnst]|qu|jusqu)’/i, "");
      return isKnown(word) || isKnown(bare) || bare.split("-").every(isKnown);
    };
    expect([...clueWords].filter((word) => !/\d/.test(word) && !isRight(word))).toEqual([]);
  });
});
