import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generatePuzzleSync, generateSudokuSync, toPrismaPuzzlePayload } from "@mots/engine";
import { renderBook, renderPdf } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { blankEdges, LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { ACCENTED, range } from "../support/samples.js";
import { DIRECTIONS } from "../support/word-checker.js";

const DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const POOL = THEMES.metiers.map(({ word }) => word);
const puzzle = generatePuzzleSync({ words: ACCENTED, seed: 1 });
const unspaced = ({ text }) => text.replaceAll(" ", "");

describe.skipIf(LACKS_PDF_TOOLS)("a worksheet", () => {
  test("has its title, labels, grid and words as text, and its key on page two", async () => {
    const title = "Œufs & <b>(Noël)</b> \\ 100 %";
    const { pages, fonts } = readPdf(await renderPdf(puzzle, { title }));
    expect(pages.map(({ width, height }) => [Math.round(width), Math.round(height)])).toEqual([
      [595, 842],
      [595, 842],
    ]);
    for (const text of [title, "Nom :", "Date :", ...ACCENTED])
      expect(pages[0].text).toContain(text);
    expect(unspaced(pages[0])).toContain(puzzle.grid.flat().join(""));
    expect(pages[1].text).toContain("Corrigé");
    expect(fonts).toEqual(
      ["Regular", "Bold"].map((weight) =>
        expect.stringMatching(`AtkinsonHyperlegible-${weight} .* yes +yes +yes`),
      ),
    );
  });

  test("is the same from a stored row, and each time", async () => {
    const row = {
      ...toPrismaPuzzlePayload(puzzle, { slug: "s", title: "Titre", difficultyId: "d" }),
      createdAt: new Date(),
    };
    expect(await renderPdf(row)).toEqual(await renderPdf(puzzle, { title: "Titre" }));
  });

  test.each([
    ["en", "Letter", 612, /Name:.*Word search.*Answer key/],
    ["pt-BR", "6x9", 432, /Nome:.*Caça-palavras.*Solução/],
  ])("speaks %s, on %s paper", async (language, paper, width, labels) => {
    const { pages } = readPdf(
      await renderPdf(generatePuzzleSync({ words: ACCENTED, language, seed: 1 }), { paper }),
    );
    expect([pages[0].width, pages[0].text + pages[1].text]).toEqual([
      width,
      expect.stringMatching(labels),
    ]);
  });

  test("can leave out the filler, the name line and the keys, or put the keys last", async () => {
    const used = new Set(
      puzzle.placements.flatMap(({ cells }) => cells.map(({ r, c }) => r * 100 + c)),
    );
    const { pages } = readPdf(
      await renderPdf(puzzle, { showFiller: false, nameLine: false, uppercase: true }),
    );
    expect(unspaced(pages[1])).toContain(
      `Corrigé${puzzle.grid.flatMap((row, r) => row.filter((_, c) => used.has(r * 100 + c))).join("")}ARC-EN-CIEL`,
    );
    expect(pages[0].text).not.toContain("Nom");
    const keysOf = async (answerKey) =>
      readPdf(await renderPdf([puzzle, puzzle], { answerKey })).pages.map(({ text }) =>
        text.includes("Corrigé"),
      );
    expect([await keysOf(true), await keysOf("end"), await keysOf(false)]).toEqual([
      [false, true, false, true],
      [false, false, true, true],
      [false, false],
    ]);
  });

  test("of a sudoku shows its clues, then its solution, found if need be", async () => {
    const { grid, solution } = generateSudokuSync({ seed: 1 });
    const { pages } = readPdf(await renderPdf({ grid, difficulty: "hard" }));
    expect(unspaced(pages[0])).toContain(`Difficile${grid.flat().filter(Boolean).join("")}`);
    expect(unspaced(pages[1])).toContain(solution.flat().join(""));
  });

  test("in large print has cells 1.4 times larger", async () => {
    const small = generatePuzzleSync({ words: ["chat"], alphabet: "W", size: 6, seed: 1 });
    const pitchOf = async (largePrint) => {
      const tops = readPdf(await renderPdf(small, { largePrint }))
        .pages[0].words.filter(({ text }) => text === "W")
        .map(({ top }) => top);
      return Math.max(...tops) - Math.min(...tops);
    };
    expect((await pitchOf(true)) / (await pitchOf(false))).toBeCloseTo(1.4, 2);
  });

  test.each(
    ["a4", "letter", "6x9"].flatMap((paper) => [
      [paper, false],
      [paper, true],
    ]),
  )("on %s, large print %s, never overlaps or leaves the margins", async (paper, largePrint) => {
    const puzzles = [
      generatePuzzleSync({ words: POOL.slice(0, 60), size: 25, directions: DIRECTIONS, seed: 1 }),
      generatePuzzleSync({
        words: [],
        extraWords: POOL,
        mysteryWord: "apprentissage",
        shape: "tree",
        size: 17,
        directions: DIRECTIONS,
        seed: 1,
      }),
      generateSudokuSync({ size: 25, seed: 1 }),
    ];
    const title =
      "Les métiers d’hier et d’aujourd’hui, à la ville comme à la campagne : révision de fin d’année";
    const { path, pages } = readPdf(await renderPdf(puzzles, { title, paper, largePrint }));
    for (const [index, { words }] of pages.entries()) {
      expect(Math.min(...Object.values(blankEdges(path, index + 1)))).toBeGreaterThanOrEqual(
        paper === "6x9" ? 35 : 42,
      );
      const overlap = (a, b) =>
        a !== b &&
        a.left < b.right &&
        b.left < a.right &&
        a.top < b.bottom - 0.5 &&
        b.top < a.bottom - 0.5;
      expect(words.filter((word) => words.some((other) => overlap(word, other)))).toEqual([]);
    }
  });

  test.skipIf(!process.env.CI && !existsSync(DEJAVU))(
    "takes another script from the font option",
    async () => {
      const russian = generatePuzzleSync({ words: ["кошка", "собака"], seed: 1 });
      const { pages, fonts } = readPdf(
        await renderPdf(russian, { font: readFileSync(DEJAVU), title: "שלום" }),
      );
      expect([pages[0].text, fonts]).toEqual([
        expect.stringContaining("кошка собака"),
        [expect.stringContaining("DejaVuSans")],
      ]);
    },
  );
});

describe.skipIf(LACKS_PDF_TOOLS)("a book", () => {
  const sudokus = range(12).map((seed) => generateSudokuSync({ seed }));

  test.each([
    [1, 12],
    [2, 6],
    [4, 3],
    [6, 2],
  ])(
    "with %i sudoku a page has %i pages of them, one of solutions, and an even count",
    async (sudokuPerPage, count) => {
      const { pages } = readPdf(await renderBook(sudokus, { sudokuPerPage }));
      expect(pages.map(({ text }) => text.split(" ")[0])).toEqual([
        ...range(count).fill("Sudoku"),
        "Solutions",
        ...range((count + 1) % 2).fill(""),
      ]);
      for (const { solution } of sudokus)
        expect(unspaced(pages[count])).toContain(solution.flat().join(""));
    },
  );

  test("has a title page, page numbers, pointers to solutions and a margin by the spine", async () => {
    const { path, pages } = readPdf(
      await renderBook([{ ...puzzle, title: "Un" }, puzzle, sudokus[0]], {
        title: "Mon livre",
        insideMarginMm: 30,
      }),
    );
    expect(pages.map(({ text }) => text)).toEqual(
      [
        /^Mon livre 2 grilles de mots mêlés 1 sudoku/,
        /^Règles du jeu/,
        /^N° 1 Solution p\. 6 Un .* 3 $/,
        /^N° 2 .* 4 $/,
        /N° 3 · Moyen .* 5 $/,
        /^Solutions N° 1 p\. 3 .* 6 $/,
      ].map((text) => expect.stringMatching(text)),
    );
    const [odd, even] = [blankEdges(path, 3), blankEdges(path, 4)];
    expect([odd.left, even.right].map((points) => Math.round(points / 10))).toEqual([9, 9]);
    expect(Math.max(odd.right, even.left)).toBeLessThan(48);
  });
});
