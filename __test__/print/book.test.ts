import { describe, expect, test } from "vitest";
import { makeBook } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { rejectionOf } from "../support/errors.js";
import { LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { measurePdf, warningList } from "../support/print.js";
import { run } from "../support/programs.js";
import { ANIMALS } from "../support/samples.js";

const words = (count, options) => ({ kind: "word-search", count, theme: "animaux", ...options });
const sudoku = (count, options) => ({ kind: "sudoku", count, ...options });
const textsOf = async (plan) =>
  readPdf(await makeBook({ seed: 1, ...plan })).pages.map(({ text }) => text);

test.each([
  ["letter", 92],
  ["6x9", 72],
])("a large-print book on %s keeps 16 pt type and 0.75 pt rules", async (paper, count) => {
  const { warnings, onWarning } = warningList();
  const pdf = await makeBook({
    seed: 1,
    title: "Mots mêlés en gros caractères",
    author: "Éditions du Préau",
    copyright: "2027 Éditions du Préau",
    contents: true,
    footer: "mots.example",
    paper,
    largePrint: true,
    onWarning,
    sections: [words(count, { theme: "all", difficulty: ["facile", "moyen", "difficile"] })],
  });
  const { pages, smallestType, thinnestRule } = measurePdf(pdf);
  expect([warnings, pages % 2, smallestType, thinnestRule]).toEqual([[], 0, 16, 0.75]);
  expect(pages).toBeGreaterThanOrEqual(120);
});

test.each(["a4", "letter", "8x10", "6x9", "a5"])(
  "a book of every kind on %s keeps 7 pt type",
  async (paper) => {
    const { warnings, onWarning } = warningList();
    const pdf = await makeBook({
      seed: 1,
      title: "Tous les jeux",
      paper,
      onWarning,
      sections: [
        words(2, { difficulty: ["moyen", "geant"] }),
        sudoku(1, { size: 16, difficulty: "easy" }),
        ...["x", "jigsaw", "killer", "thermo"].map((variant) =>
          sudoku(1, { variant, size: 6, difficulty: "easy" }),
        ),
        ...["criss-cross", "fill-in", "split-words"].map((kind) => ({
          kind,
          count: 1,
          theme: "mer",
        })),
        ...["crossword", "arrowword", "fill-in"].map((kind) => ({ kind, count: 1, force: 2 })),
      ],
    });
    const { pages, smallestType, thinnestRule } = measurePdf(pdf);
    expect([warnings, pages % 2, thinnestRule]).toEqual([[], 0, 0.75]);
    expect(smallestType).toBeGreaterThanOrEqual(7);
  },
);

test("a page that cannot give 16 pt is still made, with a warning that says what would fit", async () => {
  const { warnings, onWarning } = warningList();
  const sections = [words(1, { difficulty: "facile" }), words(2, { size: 20 })];
  const plan = { seed: 1, sections, largePrint: true, onWarning };
  const { smallestType } = measurePdf(await makeBook({ ...plan, paper: "6x9" }));
  expect(warnings).toMatchObject([{ code: "SMALL_TYPE", pages: [2, 3, 5, 6] }]);
  const [, size, paper] = /as small as ([\d.]+) pt.*fit on (\S+) paper/.exec(warnings[0].message);
  expect(Number(size)).toBeCloseTo(smallestType, 0);
  expect(measurePdf(await makeBook({ ...plan, paper })).smallestType).toBe(16);
  expect(warnings).toHaveLength(1);
});

describe.skipIf(LACKS_PDF_TOOLS)("books", () => {
  test.each([
    sudoku(50, { difficulty: "medium" }),
    words(20),
    { kind: "criss-cross", count: 8, theme: "mer" },
    { kind: "crossword", count: 8, level: 2 },
  ])("of seeds 1 and 2 share no $kind", async (section) => {
    const puzzlesOf = async (seed) => {
      const pages = await textsOf({ seed, sudokuPerPage: 1, sections: [section] });
      return pages
        .slice(0, section.count)
        .map((text) => text.replace(/^.*?Solution p\. \d+|\d+ $/g, ""));
    };
    const [first, second, again] = await Promise.all([1, 2, 1].map(puzzlesOf));
    expect(new Set([...first, ...second]).size).toBe(2 * section.count);
    expect(again).toEqual(first);
  });

  test("name no level that a grid cannot keep", async () => {
    const pageOf = async (rows, cols) =>
      (
        await textsOf({
          sections: [
            { kind: "word-search", count: 1, words: ["chat", "loup", "ours"], rows, cols },
          ],
        })
      )[0];
    const [flat, roomy] = [await pageOf(3, 4), await pageOf(6, 6)];
    expect([flat, roomy].map((text) => text.includes("Moyen"))).toEqual([false, true]);
  });
});

test("a book refuses to hold a puzzle twice", async () => {
  const sections = [{ kind: "criss-cross", count: 2, words: ["chat", "lit"] }];
  expect(await rejectionOf(makeBook({ sections }))).toMatchObject({
    details: { section: 0, index: 1 },
  });
});

describe.skipIf(LACKS_PDF_TOOLS)("a book", () => {
  test("raises its levels while its themes take turns", async () => {
    const section = words(4, {
      theme: ["mer", "sports"],
      interleave: true,
      difficulty: ["facile", "moyen"],
    });
    const pages = await textsOf({
      sections: [section, { kind: "crossword", count: 2, force: [1, 2] }],
    });
    expect(
      pages
        .slice(0, 6)
        .map((text) => /· (.*?) Solution p\. \d+ (\S+ \S+)/.exec(text).slice(1).join(", ")),
    ).toEqual([
      "Facile, La mer",
      "Facile, Les sports",
      "Moyen, La mer",
      "Moyen, Les sports",
      "Force 1, Mots croisés",
      "Force 2, Mots croisés",
    ]);
  });

  test("makes one titled puzzle from each list, with all its words", async () => {
    const lists = [
      { title: "Ferme", words: ANIMALS },
      {
        title: "Fruits",
        words: ["pomme", "poire", "cerise", "prune", "figue"],
        mysteryWord: "kiwi",
      },
    ];
    const pages = await textsOf({ sections: [{ kind: "word-search", lists }] });
    for (const [index, list] of lists.entries())
      for (const text of [list.title, ...list.words]) expect(pages[index]).toContain(text);
    expect(pages[2]).toContain("Mot mystère : kiwi");
  });

  test.each([{}, { size: 9 }])("draws a mystery word for each puzzle, with %o", async (options) => {
    const pages = await textsOf({ sections: [words(6, { mysteryWord: true, ...options })] });
    const answers = Array.from(pages.join("").matchAll(/Mot mystère : (\S+)/g), ([, word]) => word);
    expect(answers).toHaveLength(6);
    expect(new Set(answers).size).toBeGreaterThan(3);
    for (const [index, answer] of answers.entries()) {
      expect(THEMES.animaux.map(({ word }) => word)).toContain(answer);
      expect(pages[index].split(" ")).not.toContain(answer);
    }
  });

  test("gives drawn words, and a drawn mystery word, the labels and clues of their bank", async () => {
    const plain = THEMES.animaux;
    const bank = plain.map((entry, at) => ({
      ...entry,
      label: `bête${at}`,
      clue: `Indice${at}`,
      clueOnRequest: false,
    }));
    const pagesOf = (theme, options) =>
      textsOf({ ...options, sections: [words(1, { theme, mysteryWord: true })] });
    const [[bare, key], [labelled], [clued]] = await Promise.all([
      pagesOf({ bank: plain }),
      pagesOf({ bank }),
      pagesOf({ bank }, { list: "clues" }),
    ]);
    const positions = (text, pattern) =>
      Array.from(text.matchAll(pattern), ([, at]) => Number(at)).sort((a, b) => a - b);
    const drawn = plain.flatMap(({ word }, at) => (bare.includes(` ${word} `) ? [at] : []));
    expect(drawn.length).toBeGreaterThanOrEqual(8);
    expect(positions(labelled, /bête(\d+)/g)).toEqual(drawn);
    expect(positions(clued, /\. Indice(\d+)/g)).toEqual(drawn);
    const [mystery] = positions(labelled, /Mot mystère : Indice(\d+)/g);
    expect(key).toContain(`Mot mystère : ${plain[mystery].word}`);
  });

  test("keeps a bank's own clues in a criss-cross, and a theme's language in its labels", async () => {
    const bank = THEMES.animaux.map((entry) => ({ ...entry, clue: "Indice" }));
    const sections = [{ bank }, "animais"].map((theme) => ({
      kind: "criss-cross",
      count: 1,
      theme,
    }));
    const pages = await textsOf({ sections });
    expect(pages[0].match(/Indice/g)).toHaveLength(12);
    expect(pages[1]).toMatch(/Solução.*letras/);
  });

  test("gives a list its own level", async () => {
    const lists = [{ words: ANIMALS, difficulty: "facile" }, { words: ANIMALS }];
    const pages = await textsOf({ sections: [{ kind: "word-search", lists }] });
    expect(pages.slice(0, 2).map((text) => /· (\S+)/.exec(text)[1])).toEqual(["Facile", "Moyen"]);
  });

  test("lists in its contents a level that starts in the middle of a page", async () => {
    const sections = [sudoku(3, { difficulty: ["easy", "medium", "hard"] })];
    expect((await textsOf({ contents: true, sections }))[0]).toBe(
      "Sommaire Sudoku · Facile 2 Sudoku · Moyen 2 Sudoku · Difficile 3 Solutions 4 ",
    );
  });

  test("leaves alone a notice with no year, and an ISBN that has its name", async () => {
    const plan = { copyright: "3 Ours", isbn: "ISBN-13 978-2", sections: [sudoku(1)] };
    expect((await textsOf(plan))[0]).toBe("3 Ours ISBN-13 978-2 ");
  });

  test("has its author, its copyright page, and contents that point to the right pages", async () => {
    const pdf = await makeBook({
      seed: 1,
      title: "Jeux",
      author: "Le Préau",
      copyright: "2027 Le Préau",
      isbn: "978-2-0000-0000-6",
      contents: true,
      paper: "a5",
      solutionsPerPage: 2,
      sections: [words(36, { theme: ["mer", "sports"], interleave: true, difficulty: "facile" })],
    });
    const { path, pages } = readPdf(pdf);
    expect(run("pdfinfo", [path]).stdout).toMatch(/Author: +Le Préau/);
    expect(pages[1].text).toBe("Jeux Le Préau © 2027 Le Préau ISBN 978-2-0000-0000-6 ");
    const contents = pages[3].text + pages[4].text;
    const lines = Array.from(contents.matchAll(/(La mer|Les sports|Solutions)\D+(\d+)/g));
    expect(lines.map(([, , page]) => Number(page))).toEqual(lines.map((_, index) => 6 + index));
    for (const [, name, page] of lines) expect(pages[page - 1].text).toContain(name);
    expect([lines.length, pages.length]).toEqual([37, 5 + 36 + 18 + 1]);
  });
});

test("says when a page takes fewer solutions than were asked for", async () => {
  const { warnings, onWarning } = warningList();
  await makeBook({ sections: [sudoku(2)], largePrint: true, solutionsPerPage: 12, onWarning });
  expect(warnings).toMatchObject([{ code: "FEWER_PER_PAGE", pages: [2] }]);
});

test.each([
  ["no section", [], "INVALID_OPTIONS", { field: "sections" }],
  [
    "an unknown kind",
    [sudoku(1), { kind: "maze", count: 1 }],
    "INVALID_OPTIONS",
    { field: "kind", section: 1 },
  ],
  ["no count", [{ kind: "sudoku" }], "INVALID_OPTIONS", { field: "count" }],
  ["a misspelt option", [sudoku(1, { sise: 4 })], "INVALID_OPTIONS", { field: "sise", section: 0 }],
  ["a seed of its own", [sudoku(1, { seed: 4 })], "INVALID_OPTIONS", { field: "seed" }],
  ["an unknown theme", [words(1, { theme: "lune" })], "INVALID_OPTIONS", { field: "theme" }],
  [
    "a hole in a bank",
    [{ kind: "criss-cross", count: 1, theme: { bank: [null] } }],
    "INVALID_OPTIONS",
    { field: "bank[0]", section: 0 },
  ],
  ["two sources of words", [words(1, { words: ANIMALS })], "INVALID_OPTIONS", { section: 0 }],
  ["no level", [words(1, { difficulty: [] })], "INVALID_OPTIONS", { field: "difficulty" }],
  ["too many puzzles", [sudoku(10_000), words(1)], "LIMIT_EXCEEDED", { limit: 10_000 }],
  [
    "a list that cannot be placed",
    [
      words(1),
      {
        kind: "word-search",
        maxSize: 10,
        lists: [{ words: ANIMALS }, { words: ["hippopotames"] }],
      },
    ],
    "PLACEMENT_FAILED",
    { section: 1, index: 1 },
  ],
])("a plan with %s is refused", async (_, sections, code, details) => {
  expect(await rejectionOf(makeBook({ seed: 1, sections }))).toMatchObject({ code, details });
});

test("an error in drawing words names the section, and nothing that the plan lacks", async () => {
  const sections = [{ kind: "word-search", count: 1, bank: ["chat"], grade: "cp" }];
  const { message } = await rejectionOf(makeBook({ sections }));
  expect(message).toMatch(/^In sections\[0\], puzzle 1: Only 1 /);
});

test("a wrong page option is refused before any puzzle is made", async () => {
  const error = await rejectionOf(makeBook({ paper: "a2", sections: [sudoku(1, { size: 5 })] }));
  expect(error.details.field).toBe("paper");
});

test("a signal stops a book", async () => {
  const signal = AbortSignal.timeout(20);
  const book = makeBook({ signal, sections: [sudoku(10_000, { difficulty: "diabolical" })] });
  await expect(book).rejects.toMatchObject({ name: "TimeoutError" });
});
