// What a pupil is shown when no option is given.
import { describe, expect, test } from "vitest";
import {
  checkPuzzle,
  findWordsSync,
  generatePuzzleSync,
  makePuzzle,
  makePuzzles,
  messageFor,
  resolveGenerateOptions,
  resolveThemeOptions,
  resolveThemeSeries,
} from "@mots/engine";
import * as compat from "@mots/engine/compat";
import {
  generateCrissCrossSync,
  generateCrosswordSync,
  generateSplitWords,
  generateSplitWordsSync,
} from "@mots/engine/crossword";
import { createSplitWordsGame } from "@mots/engine/play";
import { renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { nounOf } from "../js/sources/articles.js";
import { FIXED_LEXICON } from "./crossword/samples.js";
import { entriesOf, fillInSolutions, plain } from "./support/crossword-checker.js";
import { errorOf } from "./support/errors.js";
import { textOfSvg } from "./support/print.js";
import { range } from "./support/samples.js";

const pageOf = async (puzzle, options = {}) => textOfSvg(await renderSvg(puzzle, options));

/** Each answer, and how it is listed. */
function answersOf(puzzle) {
  const { wordList, placements, pairs } = puzzle;
  const answerOf = (it, index) =>
    it.answer ?? (pairs ? plain(it.part1 + it.part2) : placements[index].word);
  return Object.fromEntries(
    (wordList ?? pairs ?? entriesOf(puzzle)).map((it, index) => [
      answerOf(it, index),
      it.label ?? it.word,
    ]),
  );
}

describe("articles", () => {
  test.each(["word-search", "criss-cross", "fill-in", "split-words", "crossword", "arrowword"])(
    "are listed in a %s, and are in no answer",
    async (kind) => {
      const isFull = ["crossword", "arrowword"].includes(kind);
      const request = {
        kind,
        words: ["le lapin", "l’école"],
        seed: 1,
        ...(isFull && { lexicon: FIXED_LEXICON, rows: 8, cols: 8 }),
      };
      const puzzle = await makePuzzle(request);
      expect(answersOf(puzzle)).toMatchObject({ LAPIN: "le lapin", ECOLE: "l’école" });
      expect((await checkPuzzle(puzzle)).errors).toEqual([]);
      // The key of an arrow word lists no words.
      expect((await pageOf(puzzle, { solution: true })).includes("l’école")).toBe(
        kind !== "arrowword",
      );
      const words = ["le lapin", "la mare"].slice(isFull ? 1 : 0);
      expect(answersOf(await makePuzzle({ ...request, words, articles: "keep" }))).toHaveProperty(
        "LAMARE",
      );
    },
  );

  test.each([
    ["Le Havre", "LEHAVRE"],
    ["L’Isle-Adam", "LISLEADAM"],
    ["la France", "FRANCE"],
    ["LE CHAT", "CHAT"],
    ["Le chat", "CHAT"],
    ["L'ÉTÉ", "ETE"],
    ["de l’eau", "EAU"],
    ["les\u00A0œufs", "OEUFS"],
    ["la a", "LAA"],
    ["lapin", "LAPIN"],
    ["de luxe", "DELUXE"],
  ])("%s is %s, with or without the engine", (word, answer) => {
    expect(generatePuzzleSync({ words: [word] }).placements[0].word).toBe(answer);
    expect(plain(nounOf(word, {}))).toBe(answer);
  });

  test("stay in compat's grids, and a label lists a name's", () => {
    expect(compat.generatePuzzle({ words: ["le chat"] }).placements[0].word).toBe("LECHAT");
    expect(
      answersOf(generatePuzzleSync({ words: [{ word: "Havre", label: "Le Havre" }] })),
    ).toEqual({ HAVRE: "Le Havre" });
  });

  test("hide neither a clue that gives its word away, nor the lexicon's clue", async () => {
    const words = [{ word: "le chat", clue: "Un chat" }, "vache"];
    expect(errorOf(() => generateCrissCrossSync({ words })).details.reason).toBe("clue");
    const lexicon = [{ word: "chat", clue: "Il miaule" }];
    const puzzle = await makePuzzle({ kind: "criss-cross", words: ["le chat", "vache"], lexicon });
    expect(entriesOf(puzzle).find(({ answer }) => answer === "CHAT").clue).toBe("Il miaule");
  });

  test("let no clue of a word search print its word", async () => {
    const puzzle = generatePuzzleSync({ words: [{ word: "le chat", clue: "Un chat" }], seed: 1 });
    expect(await pageOf(puzzle, { list: "clues" })).toContain("Mélangé : ACHT");
  });

  test("do not hide that a crossword's mystery word is an answer, or is in its clue", () => {
    const options = { words: ["la mare", "cheval"], seed: 1 };
    const reasonOf = (more) =>
      errorOf(() => generateCrissCrossSync({ ...options, ...more })).details.reason;
    expect(reasonOf({ mysteryWord: "le cheval" })).toBe("repeat");
    expect(reasonOf({ mysteryWord: "Le Cheval" })).toBe("repeat");
    expect(reasonOf({ mysteryWord: "mare", words: ["La Mare", "cheval"] })).toBe("repeat");
    expect(reasonOf({ mysteryWord: "la mer", mysteryClue: "Une mer" })).toBe("clue");
  });

  test("do not let a full grid or its clues hold the noun of its mystery word", async () => {
    for (const seed of range(60)) {
      const puzzle = await makePuzzle({ kind: "crossword", level: 2, mysteryWord: "La Mer", seed });
      for (const { answer, clue } of entriesOf(puzzle))
        expect(`${answer} ${clue}`).not.toMatch(/(?<!\p{L})mer(?!\p{L})/iu);
    }
  });

  test("are passed over by findWords, avoid and a drawn mystery word", async () => {
    expect(findWordsSync(["CHAT", "XXXX"], ["le chat"]).missing).toEqual([]);
    const words = ["le lapin", "le mouton", "le canard"];
    for (const seed of range(6))
      expect(
        answersOf(generateSplitWordsSync({ words, count: 2, avoid: ["le lapin"], seed })),
      ).not.toHaveProperty("LAPIN");
    const bank = THEMES.animaux.map(({ word }) => `un ${word}`);
    const { solutionData } = await makePuzzle({
      kind: "word-search",
      bank,
      mysteryWord: true,
      seed: 1,
    });
    expect(bank.map(plain)).toContain(`UN${plain(solutionData.mysteryWord)}`);
  });
});

describe("a word search keeps its mystery word secret", () => {
  const words = ["plage", "vague", "sable", "crabe"];
  const options = { words, extraWords: THEMES.mer.map(({ word }) => word), size: 8, seed: 1 };
  const listOf = ({ wordList }) => wordList.map(({ word }) => word);

  test.each([
    [{ mysteryWord: "soleil", mysteryClue: "Un coup de Soleil" }, "clue"],
    [{ mysteryWord: "l’été", mysteryClue: "En été" }, "clue"],
    [{ mysteryWord: "Plage" }, "repeat"],
    [{ mysteryWord: "la plage" }, "repeat"],
    [{ mysteryWord: "œuf", words: ["oeuf"] }, "repeat"],
    [{ mysteryWord: "arcenciel", words: ["arc-en-ciel"] }, "repeat"],
    [{ mysteryWord: "plage", words: ["la plage", "vague"] }, "repeat"],
    [{ mysteryWord: "La Plage", mysteryClue: "Une plage", words: ["vague"] }, "clue"],
    [{ mysteryWord: "La Plage" }, "repeat"],
    [{ mysteryWord: "la plage", words: ["La Plage"] }, "repeat"],
    [{ mysteryWord: "Strand", words: ["Der Strand"], language: "de" }, "repeat"],
    [{ mysteryWord: "la plage", articles: "keep" }, "repeat"],
    [{ mysteryWord: "Eté", words: ["été"], grade: "cm1" }, "repeat"],
    [{ mysteryWord: "MAREE", words: ["marée"], grade: "cm1" }, "repeat"],
    [{ mysteryWord: "plage", words: [{ word: "beach", label: "plage" }] }, "repeat"],
    [{ mysteryWord: "plage", words: [{ word: "plage", label: "plage de sable" }] }, "repeat"],
  ])("%j is refused", (more, reason) => {
    expect(errorOf(() => generatePuzzleSync({ ...options, ...more }))).toMatchObject({
      code: "INVALID_WORD",
      details: { field: "mysteryWord", reason },
    });
  });

  test("a label that hides the listed word is enough", () => {
    const hidden = [{ word: "plage", label: "?" }, ...words.slice(1)];
    const puzzle = generatePuzzleSync({ ...options, words: hidden, mysteryWord: "plage" });
    expect(puzzle.grid.map((row) => row.join("")).join(" ")).toBe(
      "CRUSTACE ESTUAIRE CORMORAN HOMARDBP PLVAGUEL BALEINEA ABYSSESG AGESABLE",
    );
  });

  test("its noun is not drawn from the pool, and only the seeds that drew it move", () => {
    const made = (noun, seed) =>
      generatePuzzleSync({
        ...options,
        extraWords: options.extraWords.map((word) => (word === "mouette" ? noun : word)),
        mysteryWord: "la mouette",
        seed,
      });
    const moved = range(60).filter((seed) => {
      const [puzzle, former] = [made("mouette", seed), made({ word: "mouette", label: "?" }, seed)];
      expect(listOf(puzzle)).not.toContain("mouette");
      if (listOf(former).includes("mouette")) return true;
      expect(puzzle.grid).toEqual(former.grid);
      return false;
    });
    expect(moved.length).toBeGreaterThan(0);
  });

  test("no spelling of its noun is drawn from the pool", () => {
    const extraWords = ["La Baie", "Une Baie", "baie", ...options.extraWords];
    for (const seed of range(60)) {
      const puzzle = generatePuzzleSync({ ...options, extraWords, mysteryWord: "la baie", seed });
      expect(listOf(puzzle).join()).not.toMatch(/baie/i);
    }
  });

  test.each([
    ["La Manche", "Manche", "list"],
    [{ word: "shore", label: "grève" }, "grève", "list"],
    ["grève", "la grève", "keep"],
  ])(
    "a bank's %j makes way beside %s, in the seeds that drew it",
    (entry, mysteryWord, articles) => {
      const word = entry.word ?? entry;
      const drawn = (first, seed) => {
        const bank = [first, ...options.extraWords.slice(0, 20)];
        const theme = { bank, mysteryWord, articles, difficulty: "facile", size: 10, seed };
        return resolveThemeOptions(theme).words.map((it) => it.word ?? it);
      };
      const moved = range(20).filter((seed) => {
        const [now, former] = [drawn(entry, seed), drawn({ word, label: "?" }, seed)];
        expect(now).not.toContain(word);
        expect(new Set(now).size).toBe(now.length);
        expect(now.length).toBeGreaterThanOrEqual(6);
        expect(now.length).toBeLessThanOrEqual(8);
        if (former.includes(word)) return true;
        expect(now).toEqual(former);
        return false;
      });
      expect(moved.length).toBeGreaterThan(0);
    },
  );

  describe("a bank that holds its noun", () => {
    const others = "vague sable crabe algue marin voile phare port quai cale mât rame".split(" ");
    const themeOf = (count, seed) => ({
      bank: ["plage", ...others.slice(0, count)],
      mysteryWord: "la plage",
      difficulty: "facile",
      wordCount: 6,
      seed,
    });
    const seriesOf = (count, length, seed) =>
      resolveThemeSeries(range(length).map((at) => themeOf(count, seed + at))).map((theme) =>
        theme.words.toSorted(),
      );

    test("gives a series whose lists differ, and share no word while one is unused", () => {
      for (const seed of range(30)) {
        const lists = seriesOf(8, 10, seed);
        expect(lists.flat()).not.toContain("plage");
        expect(new Set(lists.map(String)).size).toBe(10);
        expect(seriesOf(12, 2, seed).flat().toSorted()).toEqual(others.toSorted());
      }
    });

    test("is refused where the other words are too few", () => {
      expect(errorOf(() => resolveThemeOptions(themeOf(5, 1)))).toMatchObject({
        code: "INSUFFICIENT_WORD_BANK",
        details: { available: 5, needed: 6 },
      });
      expect(errorOf(() => seriesOf(6, 2, 1))).toMatchObject({
        code: "INSUFFICIENT_WORD_BANK",
        details: { index: 1 },
      });
    });

    test.each([
      [{ grade: "cm1" }, true],
      [{ simplifyAccents: false }, true],
      [{ grade: "cm1", simplifyAccents: true }, false],
      [{}, false],
    ])("tells it by its accents where the grid does: %j", (more, isListed) => {
      const bank = ["péché", ...others.slice(0, 6)];
      const listsIt = (seed) =>
        resolveThemeOptions({
          ...themeOf(0, seed),
          bank,
          mysteryWord: "la pêche",
          ...more,
        }).words.includes("péché");
      expect(range(10).some(listsIt)).toBe(isListed);
    });
  });

  test.each([
    ["péché", "pêche"],
    ["marché", "Marche"],
    ["mais", "MAÏS"],
  ])("%s differs from %s in the grid, and may be listed", (word, mysteryWord) => {
    const twins = { words: [word, "vague"], mysteryWord, simplifyAccents: false };
    expect(listOf(generatePuzzleSync({ ...options, ...twins }))).toContain(word);
  });

  test("a drawn one is neither listed in other letters nor held by its clue", async () => {
    const bank = [{ word: "Plage" }, { word: "coquille", clue: "Une coquille" }, "soleil"];
    for (const seed of range(12)) {
      const all = [...bank, ...words, "marée", "voile", "phare"];
      const request = { kind: "word-search", bank: all, wordCount: 7, mysteryWord: true, seed };
      const puzzle = await makePuzzle(request);
      expect(puzzle.mysteryWord).not.toBe("coquille");
      expect(listOf(puzzle).map(plain)).not.toContain(plain(puzzle.mysteryWord));
    }
  });
});

test.each([
  ["the main entry", generatePuzzleSync],
  ["compat", compat.generatePuzzle],
])("an accent betrays no word in %s", (_, generate) => {
  const accentsOf = (options) =>
    range(10)
      .flatMap((seed) =>
        generate({ words: ["école", "forêt"], grade: "ce2", seed, ...options }).grid.flat(),
      )
      .filter((cell) => plain(cell) !== cell).length;
  expect(accentsOf({})).toBeGreaterThan(60);
  expect(accentsOf({ accentedFill: false })).toBe(20);
  expect(accentsOf({ grade: "ce1" })).toBe(0);
});

test("mots casés list true spellings", async () => {
  const puzzle = await makePuzzle({ kind: "fill-in", words: ["école", "leçon", "cœur"], seed: 1 });
  expect(await pageOf(puzzle)).toContain("cœur école leçon");
});

describe("mots coupés", () => {
  const cutsOf = ({ pairs }) => pairs.map(({ part1, part2 }) => `${part1}-${part2}`).sort();

  test("take another cut where the first makes a second word", async () => {
    for (const seed of range(10)) {
      const puzzle = await generateSplitWords({ words: ["gâteau", "courage"], seed });
      expect(cutsOf(puzzle)).not.toEqual(["COU-RAGE", "GÂ-TEAU"]);
      expect(puzzle.pairs.map(({ word }) => word).sort()).toEqual(["courage", "gâteau"]);
    }
    const unchecked = (seed) =>
      String(
        cutsOf(generateSplitWordsSync({ words: ["sabot", "lapin"], dictionary: false, seed })),
      );
    expect(unchecked(1)).toBe("LA-PIN,SA-BOT");
  });

  test.each([
    [[{ word: "sabot", clue: "Chaussure de bois" }, "lapin"], "SA… Chaussure de bois"],
    [["sabot", "lapin"], "SA… Mélangé : ABOST"],
    // MONTER has the letters of MONTRE.
    [["montre", "chanter"], "MON _ R _"],
  ])("show what settles %j, where no cut does", async (words, clue) => {
    const puzzle = generateSplitWordsSync({ words, seed: 1 });
    expect([puzzle.showClues, await pageOf(puzzle)]).toEqual([true, expect.stringContaining(clue)]);
    expect(await pageOf(puzzle)).not.toContain("une seule fin");
    expect(createSplitWordsGame(puzzle).puzzle.clues).toContain(clue.replace("SA… ", ""));
    expect(await checkPuzzle(puzzle)).toEqual({ valid: true, errors: [], warnings: [] });
    expect((await checkPuzzle({ ...puzzle, showClues: undefined })).warnings[0].code).toBe(
      "SEVERAL_SOLUTIONS",
    );
  });

  test("show no clue that is not needed", async () => {
    const puzzle = generateSplitWordsSync({
      words: [{ word: "cheval", clue: "Il hennit" }, "dauphin"],
    });
    expect([puzzle.showClues, await pageOf(puzzle)]).toEqual([
      undefined,
      expect.not.stringContaining("hennit"),
    ]);
  });

  test("check another language against its own dictionary", () => {
    const options = { words: ["sabot", "lapin"], language: "en" };
    expect(generateSplitWordsSync(options).showClues).toBeUndefined();
    expect(generateSplitWordsSync({ ...options, dictionary: ["sapin"] }).showClues).toBe(true);
  });

  test("use a list whole, or say why for each word", () => {
    const words =
      "tableau poisson zèbre dauphin cheval mouton canard tortue girafe renard souris fourmi baleine serpent".split(
        " ",
      );
    expect(generateSplitWordsSync({ words, seed: 1 }).pairs).toHaveLength(14);
    const error = errorOf(() => generateSplitWordsSync({ words: [...words, "chat", "calcul"] }));
    expect(error.details).toMatchObject({
      words: ["chat", "calcul"],
      causes: ["syllables", "rude"],
    });
    expect(messageFor(error, "en")).toMatch(/one syllable.*“chat”.*rude word: “calcul”/);
    expect(error.message).toMatch(/"chat" cannot be cut.*"calcul" would show a rude word/);
  });

  test("keep the caller's clue that holds a word of the family", () => {
    const words = [{ word: "banane", clue: "Fruit du bananier" }, "dauphin"];
    const { pairs } = generateSplitWordsSync({ words, seed: 1 });
    expect(pairs.find(({ word }) => word === "banane").clue).toBe("Fruit du bananier");
  });

  test("take a part with a cedilla for what it reads", () => {
    const puzzle = generateSplitWordsSync({ words: ["garçon", "leçon", "dauphin"], seed: 1 });
    expect(cutsOf(puzzle)).toEqual(["DAU-PHIN", "GAR-ÇON", "LE-ÇON"]);
  });

  test("print the level that was asked for", async () => {
    expect(
      await pageOf(await makePuzzle({ kind: "split-words", theme: "mer", level: 5 })),
    ).toContain("Niveau 5");
  });
});

describe("a word with no clue", () => {
  test.each(["word-search", "criss-cross"])("has its letters mixed in a %s", async (kind) => {
    const words = [{ word: "vache", clue: "Elle meugle" }, "cheval", "afflux"];
    const puzzle = await makePuzzle({
      kind,
      words,
      seed: 1,
      ...(kind === "criss-cross" && { lexiconClues: false }),
    });
    const svg = await renderSvg(puzzle, { list: "clues" });
    expect(textOfSvg(svg)).toMatch(/(?=.*Mélangé : ACEHLV)(?=.*Mélangé : XULFFA)/);
    expect(svg).not.toMatch(/cheval|afflux/i);
  });

  test("has given letters where its mixed ones are another word's", () => {
    const words = [{ word: "banana", clue: "Fruit" }, "mare", "rame"];
    const puzzle = generateCrissCrossSync({ words, seed: 2 });
    expect(fillInSolutions(puzzle, puzzle.givens ?? [])).toEqual([puzzle.rows]);
  });

  test("has given letters where the list would fit in two ways", async () => {
    const words = ["mare", "gare", "rare", "tare"];
    const [bare, clued] = [words, words.map((word, index) => ({ word, clue: `N° ${index}` }))].map(
      (list) => generateCrissCrossSync({ words: list, seed: 1 }),
    );
    expect(fillInSolutions(bare, []).length).toBeGreaterThan(1);
    expect(fillInSolutions(bare, bare.givens)).toEqual([bare.rows]);
    expect([clued.rows, clued.givens]).toEqual([bare.rows, undefined]);
    expect(await pageOf(clued, { list: "words" })).toBe(await pageOf(bare));
  });
});

test.each(["la plage", "La Plage"])("a theme never lists the noun of %s", async (mysteryWord) => {
  for (const seed of [2, 18]) {
    const request = { kind: "word-search", theme: "mer", mysteryWord, seed };
    expect(answersOf(await makePuzzle(request))).not.toHaveProperty("PLAGE");
  }
});

describe("a level's directions", () => {
  const usesAll = ({ placements }) =>
    [/^DIAGONAL/, /INVERSE$/].every((family) =>
      placements.some(({ direction }) => family.test(direction)),
    );

  test("are all in a mystery grid", () => {
    const words = "maman bisou câlin amour fleur cadeau douceur sourire tendresse famille".split(
      " ",
    );
    const options = { words, mysteryWord: "soleil", autoSize: true, difficulty: "difficile" };
    const all = (more) =>
      range(6).every((seed) => usesAll(generatePuzzleSync({ ...options, ...more, seed })));
    expect([all({}), all({ requireDirections: false })]).toEqual([true, false]);
    expect(resolveGenerateOptions(options).requireDirections).toBe(true);
  });

  test("are not had at the price of a rude word", () => {
    const list = "boussole sardine port sémaphore équipage banquise abysses bigorneau baignade";
    const words = `${list} langouste profondeur horizon`.split(" ");
    const options = {
      words,
      mysteryWord: "soleil",
      autoSize: true,
      difficulty: "difficile",
      seed: 99,
    };
    const { warnings } = generatePuzzleSync({ ...options, requireDirections: true });
    expect(warnings.map(({ code }) => code)).toEqual(["FORBIDDEN_WORD"]);
    expect(errorOf(() => generatePuzzleSync(options)).code).toBe("PLACEMENT_FAILED");
  });

  test("are all in a run of several levels", async () => {
    const words = THEMES.mer.filter(({ word }) => word.length === 6).slice(0, 8);
    const run = async (more) =>
      (
        await makePuzzles({
          kind: "word-search",
          words,
          size: 7,
          level: [1, 3],
          count: 12,
          seed: 1,
          ...more,
        })
      ).puzzles.filter(({ level }) => level === 3);
    expect((await run({})).filter(usesAll)).toHaveLength(6);
    expect((await run({ requireDirections: false })).every(usesAll)).toBe(false);
  });
});

test("a lexicon's entry that changes after first use takes effect", () => {
  const lexicon = structuredClone(FIXED_LEXICON);
  const cluesOf = () =>
    new Set(
      entriesOf(generateCrosswordSync({ lexicon, force: 1, seed: 1 })).map(({ clue }) => clue),
    );
  expect(cluesOf()).toEqual(new Set(["1", "2"]));
  for (const { clues } of lexicon) clues.fill("3");
  expect(cluesOf()).toEqual(new Set(["3"]));
});

test("compat's resolveGenerateOptions passes every option on", () => {
  const more = { tooLong: "skip", maxSize: 8, accentedFill: false };
  const options = compat.resolveGenerateOptions({
    words: ["chat", "hippopotame"],
    difficulty: "facile",
    ...more,
  });
  expect(options).toMatchObject(more);
  expect(compat.generatePuzzle(options)).toMatchObject({
    size: 8,
    warnings: [{ code: "WORD_SKIPPED" }],
  });
});
