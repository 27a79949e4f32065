// The levels of mots coupés, and why a word is refused.
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { checkPuzzle, makePuzzle, makePuzzles, messageFor, parsePuzzles } from "@mots/engine";
import { generateSplitWords, validateCrossword } from "@mots/engine/crossword";
import { createSplitWordsGame, playSplitWords } from "@mots/engine/play";
import { renderPdf, renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { columnsOf, plain, unsettledWords } from "../support/crossword-checker.js";
import { rejectionOf } from "../support/errors.js";
import { sizedTexts, textOfSvg } from "../support/print.js";

const DICTIONARY = createRequire(import.meta.url)("an-array-of-french-words");
const KNOWN = new Set(DICTIONARY.map(plain));
const BANKS = Object.values(THEMES).slice(0, 16);
const MIXED = ["chocolat", "domino", "éléphant", "lapin", "tortue"];

const differInOneLetter = (a, b) =>
  a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1;

describe("a level", () => {
  test.each([1, 2, 3])(
    "%i joins up in one way, or gives the clues that settle it",
    async (level) => {
      let [inThree, clued] = [0, 0];
      for (const [seed, words] of BANKS.entries()) {
        const puzzle = await generateSplitWords({
          words,
          count: 8,
          level,
          dictionary: DICTIONARY,
          seed,
        });
        const { pairs, decoys = [] } = puzzle;
        const { middles, endings } = columnsOf(puzzle);
        expect(puzzle).toMatchObject({ tier: level, version: level === 1 ? 1 : 2 });
        expect(unsettledWords(puzzle, KNOWN)).toEqual([]);
        expect((await checkPuzzle(puzzle)).errors).toEqual([]);
        expect(parsePuzzles(JSON.stringify(puzzle))).toEqual([puzzle]);
        for (const { word, part1, part2, part3 = "" } of pairs)
          expect(part1 + part2 + part3).toBe(word.toUpperCase());
        const own = pairs.map(({ part2, part3 }) => part3 ?? part2);
        expect(endings.toSorted()).toEqual([...own, ...decoys.map(({ part }) => part)].sort());
        expect(middles.toSorted()).toEqual(
          pairs.flatMap((it) => (it.part3 ? it.part2 : [])).sort(),
        );
        expect(decoys.length >= 2).toBe(level === 3);
        for (const { part } of decoys) {
          expect(own).not.toContain(part);
          expect(own.some((ending) => differInOneLetter(ending, part))).toBe(true);
        }
        inThree += middles.length;
        clued += Number(puzzle.showClues === true);
      }
      const share = inThree / (8 * BANKS.length);
      expect([share === 0, share > 0.8, share > 0.3][level - 1]).toBe(true);
      expect(clued).toBeLessThan(BANKS.length / 2);
    },
  );

  test("in three parts is checked against the shortest French words, such as É-TÉ", async () => {
    const short = new Set(["ETE", "AGE", "AME", "ANE", "ILE", "ERE", "OSE", "OTE", "USE", "UNE"]);
    for (const [seed, words] of [...BANKS, ...BANKS].entries())
      expect(unsettledWords(await generateSplitWords({ words, level: 2, seed }), short)).toEqual(
        [],
      );
  });

  test("above the first keeps a whole list, and cuts in two what has two syllables", async () => {
    const { pairs } = await generateSplitWords({ words: MIXED.slice(1), level: 2, seed: 1 });
    const cuts = pairs.map(({ part1, part2, part3 }) => [part1, part2, part3].join(" ").trim());
    expect(cuts.sort()).toEqual(["DO MI NO", "LA PIN", "TOR TUE", "É LÉ PHANT"]);
  });

  test.each([
    ["chocolat", "domino", "lapin"],
    ["école", "éléphant", "étoile", "maison"],
  ])("2 is made from %s and %s, with clues if it must", async (...words) => {
    for (const seed of [1, 2, 3]) {
      const puzzle = await generateSplitWords({ words, level: 2, dictionary: DICTIONARY, seed });
      expect([puzzle.part2Order.length >= 2, unsettledWords(puzzle, KNOWN)]).toEqual([true, []]);
    }
  });

  test("2 gives way to 1 in a class set whose words are too short, so that no pupil is left out", async () => {
    const words = ["lapin", "tortue", "mouton", "cheval"];
    const { puzzles, failures } = await makePuzzles({
      kind: "split-words",
      words,
      level: [1, 2, 3],
      count: 3,
    });
    expect([puzzles.map(({ level }) => level), failures]).toEqual([[1, 1, 3], []]);
  });

  test("3 prints no ending level with its own beginning, and invents no word", async () => {
    for (const [seed, words] of BANKS.entries()) {
      const { pairs, decoys, ...orders } = await generateSplitWords({ words, level: 3, seed });
      const order = orders.part3Order ?? orders.part2Order;
      for (const [row, { id }] of pairs.entries()) {
        const level = ((row + 0.5) * order.length) / pairs.length;
        expect(Math.abs(order.indexOf(id) + 0.5 - level)).toBeGreaterThan(0.74);
      }
      expect(
        decoys.filter(({ part }) => /^(?:PET|BON|TON|MER|LIT|VER|DON|BAS)$/.test(part)),
      ).toEqual([]);
    }
  });

  test("2 is refused for words that would make it level 1", async () => {
    const words = ["lapin", "tortue", "mouton", "domino"];
    const error = await rejectionOf(generateSplitWords({ words, level: 2 }));
    expect(error.details).toMatchObject({ reason: "three-parts", needed: 2, available: 1 });
    expect(messageFor(error)).toMatch(/deux mots de trois syllabes/);
  });

  test("is from 1 to 3, and a request's 4 and 5 only draw more words", async () => {
    const error = await rejectionOf(generateSplitWords({ words: MIXED, level: 4 }));
    expect(error.details).toMatchObject({ field: "level", max: 3 });
    const puzzle = await makePuzzle({ kind: "split-words", theme: "animaux", level: 4, seed: 1 });
    expect([puzzle.level, puzzle.tier, puzzle.pairs.length]).toEqual([4, 3, 15]);
  });
});

describe("a refusal", () => {
  test("names each word's own cause, and garçon is cut", async () => {
    const words = ["garçon", "leçon", "lapin", "crayon", "chat", "ami", "Noël"];
    const error = await rejectionOf(generateSplitWords({ words }));
    expect(error.details).toMatchObject({
      words: ["crayon", "chat", "ami", "Noël"],
      causes: ["shared-letter", "syllables", "short-part", "vowels"],
    });
    expect(error.message).toContain('"chat" cannot be cut, having one syllable');
    expect(messageFor(error)).toMatch(/une seule syllabe ne se coupe pas\s: «\schat\s»\./);
    expect(messageFor(error)).toMatch(/aux deux syllabes[^.]*«\scrayon\s»\./);
  });

  test("advises fewer words only to someone who asked for a number of them", async () => {
    const words = ["lapin", "mouton", "tortue", "loup", "chat"];
    const adviceOn = async (request) =>
      messageFor(await rejectionOf(makePuzzle({ kind: "split-words", ...request })), "en");
    expect(await adviceOn({ words })).toMatch(/Remove or replace what cannot be cut\.$/);
    expect(await adviceOn({ words, wordCount: 4 })).toMatch(/ask for fewer words\.$/);
  });
});

describe("three columns with decoys", async () => {
  const puzzle = await generateSplitWords({ words: MIXED, level: 3, seed: 1 });
  const { middles, endings } = columnsOf(puzzle);

  test("are found wrong once they are tampered with", async () => {
    const codesOf = async (changed) =>
      (await validateCrossword({ ...puzzle, ...changed })).errors.map(({ code }) => code);
    const [first, ...others] = puzzle.decoys;
    expect(await codesOf({ part3Order: puzzle.part3Order.slice(1) })).toContain("WRONG_ORDER");
    expect(await codesOf({ part2Order: puzzle.part2Order.slice(1) })).toContain("WRONG_ORDER");
    const decoys = [{ ...first, part: "MINO" }, ...others];
    const { errors } = await validateCrossword(
      { ...puzzle, decoys, showClues: false },
      { dictionary: ["lamino"] },
    );
    expect(errors).toContainEqual(
      expect.objectContaining({
        code: "SEVERAL_SOLUTIONS",
        message: expect.stringContaining("LAMINO"),
      }),
    );
    const blank = { decoys: [{ ...first, part: "" }, ...others] };
    expect(await codesOf(blank)).toEqual(["MALFORMED"]);
    expect(() =>
      createSplitWordsGame({ ...puzzle, decoys: [{ id: first.id }, ...others] }),
    ).toThrow("part3Order");
    const error = await rejectionOf(renderPdf({ ...puzzle, part3Order: puzzle.part2Order }));
    expect(error.code).toBe("INVALID_GRID");
  });

  test("are printed in their order, and the page says that some endings are spare", async () => {
    const svg = await renderSvg(puzzle);
    const columnOf = (parts) =>
      sizedTexts(svg)
        .filter(({ text }) => parts.includes(text))
        .sort((a, b) => a.y - b.y)
        .map(({ text }) => text);
    expect([columnOf(middles), columnOf(endings)]).toEqual([middles, endings]);
    expect(textOfSvg(svg)).toMatch(/un morceau au milieu.*certaines fins ne servent pas/);
    for (const word of MIXED) expect(svg).not.toContain(word);
  });

  const pick = (game, parts) =>
    Object.entries(parts).reduce(
      (now, [side, part]) =>
        playSplitWords(now, { type: "pick", side, index: now.puzzle[side].indexOf(part) }),
      game,
    );

  test("are played to the end, with a save after each word", () => {
    let game = createSplitWordsGame(puzzle);
    expect([game.puzzle.middle, game.puzzle.right]).toEqual([middles, endings]);
    const wrong = { left: "DO", middle: "MI", right: puzzle.decoys[0].part };
    expect(pick(game, wrong)).toMatchObject({ joined: [], missed: { left: expect.any(Number) } });
    for (const [done, { part1, part2, part3 }] of puzzle.pairs.entries()) {
      const parts = part3
        ? { right: part3, left: part1, middle: part2 }
        : { left: part1, right: part2 };
      game = createSplitWordsGame(puzzle, JSON.parse(JSON.stringify(pick(game, parts))));
      expect(game.joined).toHaveLength(done + 1);
    }
  });

  test("are won by following the hints", () => {
    let game = createSplitWordsGame(puzzle);
    for (let left = MIXED.length; left > 0; left--) {
      const { hinted } = playSplitWords(game, { type: "hint" });
      for (const [side, index] of Object.entries(hinted))
        game = playSplitWords(game, { type: "pick", side, index });
    }
    expect(game.joined).toHaveLength(MIXED.length);
  });
});
