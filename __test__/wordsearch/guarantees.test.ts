import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIFFICULTY_PRESETS, generatePuzzleSync, resolveThemeOptions } from "@mots/engine";
import { THEMES } from "@mots/engine/themes";
import { ANIMALS, FUZZ, madeUpWords, range } from "../support/samples.js";
import { DIRECTIONS, plain, wordSearchViolations } from "../support/word-checker.js";

/** The puzzles of many seeds, each of which must pass the checker. */
function expectSound(options, seeds = 200) {
  return range(seeds).map((seed) => {
    const puzzle = generatePuzzleSync({ ...options, seed });
    expect(wordSearchViolations(puzzle, options), `seed ${seed}`).toEqual([]);
    return puzzle;
  });
}

const themed = (difficulty, count) =>
  range(count).map((seed) =>
    generatePuzzleSync(resolveThemeOptions({ bank: THEMES.animaux, difficulty, seed })),
  );
const share = (items, holds) => items.filter(holds).length / items.length;
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("the checker finds a second copy, a rude word, a lost word and a wrong letter", () => {
  const faultsWith = (text, options = {}) => {
    const puzzle = generatePuzzleSync({ words: ["chat"], directions: ["HORIZONTAL"], seed: 1 });
    puzzle.grid[(puzzle.placements[0].row + (options.onWord ? 0 : 1)) % 8] = [...text];
    return wordSearchViolations(puzzle, options);
  };
  expect(faultsWith("WWTAHCWW")).toContain("CHAT reads by accident");
  expect(faultsWith("WMERDEWW")).toContain("MERDE reads by accident");
  expect(faultsWith("WWWWWWWW", { words: ["loup"] })).toContain("loup is missing");
  expect(faultsWith("WWWWWWWW", { onWord: true })).toContain("CHAT is misplaced");
});

describe("inputs that break other generators", () => {
  test("a word longer than the side grows the grid", () => {
    for (const { size } of expectSound({ words: ["chat", "hippopotame"], size: 8 }))
      expect(size).toBe(11);
  });

  test("common short words read once", () => {
    for (const { size, warnings } of expectSound({ words: ["eau", "ane", "rat"], size: 15 }))
      expect([size, warnings]).toEqual([15, []]);
  });

  test.each([
    [
      "fr",
      /CON|CUL|BITE|PUTE|MERDE|CHIER|PEDE|NEGRE|NEGRO|PENIS|SEXE|ANUS|NIQUE|VIOL|NAZI|FUCK|SHIT/,
    ],
    ["pt", /PUTA|MERDA|FODA|PORRA|CONA|CARALHO|SEXO|ANUS|FUCK/],
    ["en", /ASS|TIT|CUM|ARSE|RAPE|SHIT|SEX|ANUS|PISS|FUCK/],
  ])("filler in %s spells nothing rude", (language, rude) => {
    const rowsOf = (options) =>
      range(200).flatMap((seed) =>
        generatePuzzleSync({ ...options, seed }).grid.map((row) => row.join("")),
      );
    const options = { words: ["chat"], size: 20, language };
    expectSound(options, 100);
    expect(rowsOf(options).filter((row) => rude.test(row))).toEqual([]);
    expect(rowsOf({ ...options, safeFill: false }).some((row) => rude.test(row))).toBe(true);
  });

  test("a word and its reverse take different cells", () => {
    for (const { size } of expectSound({
      words: ["trop", "port"],
      size: 4,
      directions: DIRECTIONS,
    }))
      expect(size).toBe(4);
  });

  test.each([
    [["kayak", "été"]],
    [["chat", "chaton"]],
    [["nez", "zen"]],
    [["radar", "rotor", "ressasser", "elle"]],
    [["pré", "prés", "prêt", "prête", "prêter", "prêtera"]],
  ])("%j are all placed", (words) => {
    for (const { placements } of expectSound({ words, directions: DIRECTIONS }))
      expect(placements).toHaveLength(words.length);
  });

  test("accents stay in the grid, and the spelling in the list", () => {
    const words = ["école", "cœur", "arc-en-ciel"];
    for (const { placements, wordList } of expectSound({ words, simplifyAccents: false })) {
      expect(placements.map(({ word }) => word)).toEqual(["ÉCOLE", "COEUR", "ARCENCIEL"]);
      expect(wordList.map(({ word }) => word)).toEqual(words);
    }
  });

  test("a rude word inside a listed one is no fault", () => {
    expect(expectSound({ words: ["confetti", "canicule", "violon"] }).flatMap(codesOf)).toEqual([]);
  });

  test("the caller's forbidden words stay out, whatever their accents", () => {
    expect(
      expectSound({ words: ANIMALS, size: 12, forbiddenWords: ["été", "ES", "rien"] }).flatMap(
        codesOf,
      ),
    ).toEqual([]);
  });
});

test("any list gives a sound puzzle, or one that says what is wrong with it", () => {
  const word = fc.stringMatching(/^[aeéèsinrtolucç]{2,9}$/);
  const options = fc.record({
    words: fc.array(word, { minLength: 1, maxLength: 18 }),
    size: fc.integer({ min: 2, max: 14 }),
    directions: fc.subarray(DIRECTIONS, { minLength: 1 }),
    simplifyAccents: fc.boolean(),
    accentedFill: fc.boolean(),
    language: fc.constantFrom("fr", "pt", "en"),
    seed: fc.nat(),
  });
  const property = fc.property(options, (asked) => {
    const puzzle = generatePuzzleSync(asked);
    const admitted = puzzle.warnings.filter(
      ({ code }) => code === "MULTIPLE_OCCURRENCES" || code === "FORBIDDEN_WORD",
    );
    const expected = new Set(admitted.map(({ words }) => `${plain(words[0])} reads by accident`));
    expect(new Set(wordSearchViolations(puzzle, asked))).toEqual(expected);
  });
  fc.assert(property, FUZZ);
});

test("a guarantee that the list makes unreachable is a warning", () => {
  const puzzle = generatePuzzleSync({
    words: ["aa"],
    alphabet: "A",
    forbiddenWords: ["aaa"],
    seed: 1,
  });
  expect(puzzle.size).toBe(8);
  expect(codesOf(puzzle).sort()).toEqual([
    "FORBIDDEN_WORD",
    "HOMOGENEOUS_WORD",
    "MULTIPLE_OCCURRENCES",
  ]);
});

describe("the requested size", () => {
  test("is kept when the words fill every cell", () => {
    for (const { size } of expectSound({ words: madeUpWords(8, 8), size: 8 }, 30))
      expect(size).toBe(8);
    for (const { size } of expectSound(
      { words: madeUpWords(20, 5), size: 10, difficulty: "moyen" },
      30,
    ))
      expect(size).toBe(10);
  });

  test("is kept for a word as long as the side, in each direction", () => {
    for (const direction of DIRECTIONS) {
      expect(
        expectSound({ words: ["éléphant"], size: 8, directions: [direction] }, 10).map(
          ({ size }) => size,
        ),
      ).toEqual(range(10).fill(8));
    }
  });

  test("once outgrown, gives the puzzle of the new size", () => {
    const grown = generatePuzzleSync({ words: madeUpWords(12, 7), seed: 3 });
    expect(grown.size).toBeGreaterThan(8);
    expect(generatePuzzleSync({ words: madeUpWords(12, 7), seed: 3, size: grown.size })).toEqual(
      grown,
    );
  });
});

describe("the layout is fair", () => {
  test.each(DIRECTIONS)("%s starts evenly on every legal cell", (direction) => {
    const starts = new Map();
    for (const seed of range(4000)) {
      const [{ row, col }] = generatePuzzleSync({
        words: ["chat"],
        size: 6,
        directions: [direction],
        seed,
      }).placements;
      starts.set(`${row},${col}`, (starts.get(`${row},${col}`) ?? 0) + 1);
    }
    expect(starts.size).toBe(direction.startsWith("DIAGONAL") ? 9 : 18);
    expect(Math.max(...starts.values()) / Math.min(...starts.values())).toBeLessThan(1.5);
  });

  test("facile mixes its two directions, and uses no other", () => {
    const used = themed("facile", 500).map(
      ({ placements }) => new Set(placements.map(({ direction }) => direction)),
    );
    expect(new Set(used.flatMap((directions) => [...directions]))).toEqual(
      new Set(["HORIZONTAL", "VERTICAL"]),
    );
    // Several words as long as the side may leave no room for a second direction.
    expect(share(used, ({ size }) => size === 2)).toBeGreaterThan(0.98);
  });

  test.each(["moyen", "difficile", "geant"])(
    "diagonals carry 20 to 30 percent of %s words",
    (difficulty) => {
      const diagonal = share(
        themed(difficulty, 300).flatMap(({ placements }) => placements),
        ({ direction }) => direction.startsWith("DIAGONAL"),
      );
      expect(diagonal).toBeGreaterThan(0.2);
      expect(diagonal).toBeLessThan(0.3);
    },
  );

  test.each(Object.keys(DIFFICULTY_PRESETS))("words cross in %s", (difficulty) => {
    const crosses = ({ placements }) => {
      const cells = placements.flatMap((placed) => placed.cells.map(({ r, c }) => `${r},${c}`));
      return new Set(cells).size < cells.length;
    };
    expect(share(themed(difficulty, 300), crosses)).toBeGreaterThan(0.95);
  });

  test("weights share the words among directions", () => {
    const puzzles = expectSound(
      { words: ANIMALS, size: 14, directionWeights: { HORIZONTAL: 1, VERTICAL: 6 } },
      100,
    );
    expect(
      share(
        puzzles.flatMap(({ placements }) => placements),
        ({ direction }) => direction === "VERTICAL",
      ),
    ).toBeCloseTo(6 / 7, 1);
  });
});
