// A book's pages, as a magazine's editor and a printer on demand check them.
import { describe, expect, test } from "vitest";
import { generateSudokuSync, makePuzzle } from "@mots/engine";
import { makeBook, renderBook, renderPdf } from "@mots/engine/print";
import { rejectionOf } from "../support/errors.js";
import { blankEdges, LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { measurePdf, renderPage, warningList } from "../support/print.js";
import { fullRows, writtenGrid } from "../support/written-grid.js";

const sudoku = (options) => generateSudokuSync({ difficulty: "easy", seed: 1, ...options });
const [tiny, huge] = [4, 16].map((size) => sudoku({ size }));
const variants = ["x", "jigsaw", "killer", "thermo"].map((variant) => sudoku({ variant, size: 6 }));
const textsOf = async (puzzles, options) =>
  readPdf(await renderBook(puzzles, options)).pages.map(({ text }) => text);
const puzzlesOn = (text) => text.match(/Solution p\./g)?.length ?? 0;

describe.skipIf(LACKS_PDF_TOOLS)("in a book", () => {
  test.each(["a4", "6x9"])("on %s, an arrow word fills its page at every force", async (paper) => {
    const { warnings, onWarning } = warningList();
    const sections = [{ kind: "arrowword", count: 5, level: [1, 2, 3, 4, 5] }];
    const { path, pages } = readPdf(await makeBook({ seed: 1, paper, sections, onWarning }));
    for (let force = 1; force <= 5; force++) {
      expect(pages[force - 1].text).toContain(`Force ${force}`);
      const { width, height, data } = renderPage(path, force, 72);
      // Only a grid's rules ink most of a row.
      const inked = (y) =>
        data
          .subarray(4 * y * width, 4 * (y + 1) * width)
          .filter((part, at) => at % 4 === 0 && part < 200).length;
      const rules = Array.from({ length: height }, (_, y) => y).filter(
        (y) => inked(y) > 0.68 * width,
      );
      expect((rules.at(-1) - rules[0]) / height).toBeGreaterThan(0.66);
    }
    expect(warnings).toEqual([]);
  });

  test.each(["crossword", "fill-in", "arrowword"])(
    "two small grids of %s share a page, with all their clues",
    async (kind) => {
      const [small, large] = [5, 9].map((side) => writtenGrid(kind, fullRows(side, side)));
      const pages = await textsOf([small, small, large, large]);
      expect(pages.slice(0, 3).map(puzzlesOn)).toEqual([2, 1, 1]);
      for (const { word, clue } of [...small.across, ...small.down])
        expect(pages[0].match(new RegExp(`\\b(${word}|${clue})\\b`, "g"))).toHaveLength(2);
      expect(puzzlesOn((await textsOf([small, small], { sudokuPerPage: 1 }))[0])).toBe(1);
    },
  );

  test("the contents and each page name the game", async () => {
    const themed = await Promise.all(
      ["word-search", "fill-in"].map((kind) =>
        makePuzzle({ kind, theme: "mer", level: 1, seed: 1 }),
      ),
    );
    const pages = await textsOf([...themed, tiny, { ...tiny, title: "Sudoku des petits" }], {
      contents: true,
    });
    expect(pages[0]).toBe(
      "Sommaire Mots mêlés · La mer · Facile 2 Mots casés · La mer · Niveau 1 3 Sudoku 4×4 · Facile 4 Sudoku des petits · Facile 5 Solutions 6 ",
    );
    expect(pages[2]).toContain("La mer Mots casés · 6 mots à placer");
  });

  test("one sentence of rules goes on the title page", async () => {
    const pages = await textsOf([tiny], { title: "Jeux" });
    expect([pages[0].includes("Il faut remplir"), puzzlesOn(pages[1])]).toEqual([true, 1]);
  });

  test.each([{ paper: "a4" }, { paper: "a5" }, { paper: "6x9", largePrint: true }])(
    "with %o, neither rules nor contents spill a few lines onto a page",
    async (options) => {
      const grids = ["criss-cross", "fill-in", "crossword", "arrowword"].map((kind) =>
        writtenGrid(kind, fullRows(4, 4)),
      );
      const games = [tiny, ...variants, ...grids];
      for (const extra of [0, 3, 6, 9, 18, 21]) {
        const titled = Array.from({ length: extra }, (_, at) => ({ ...tiny, title: `Jour ${at}` }));
        const puzzles = [...games.slice(0, 6 + (extra % 4)), ...titled];
        const { pages } = readPdf(
          await renderBook(puzzles, { title: "Jeux", contents: true, ...options }),
        );
        const front = pages.slice(
          1,
          pages.findIndex(({ text }) => puzzlesOn(text) > 0),
        );
        const continued = front.filter(({ text }) => !/^(Règles|Sommaire)/.test(text));
        const filled = ({ words, height }) =>
          Math.max(...words.map(({ bottom }) => bottom)) / height;
        expect(continued.filter((page) => filled(page) < 0.3)).toEqual([]);
      }
    },
  );

  test("a variant's rule is printed where it starts, whatever its title", async () => {
    const puzzles = variants.flatMap((puzzle) =>
      Array.from({ length: 3 }, () => ({ ...puzzle, title: "Défi" })),
    );
    const rules = (await textsOf(puzzles))
      .slice(0, 8)
      .map((text) => /diagonales|région|cage|thermomètre/.exec(text)?.[0]);
    expect(rules).toEqual(
      ["diagonales", "région", "cage", "thermomètre"].flatMap((rule) => [rule, undefined]),
    );
  });

  test("a killer's solution keeps the sum of each cage, in type that can be read", async () => {
    const killer = sudoku({ variant: "killer" });
    const pdf = await renderBook(Array(12).fill(killer));
    const keys = readPdf(pdf).pages.filter(({ text }) => text.startsWith("Solutions"));
    const large = (numbers) => numbers.filter((number) => number > 12).toSorted();
    const shown = keys.flatMap(({ words }) => words.map(({ text }) => Number(text)));
    expect(large(shown)).toEqual(
      large(
        Array(12)
          .fill(killer.cages.map(({ sum }) => sum))
          .flat(),
      ),
    );
    expect(measurePdf(pdf).smallestType).toBeGreaterThanOrEqual(7);
  });

  test.each([
    [{ paper: "a5" }, 1, []],
    [{ sudokuPerPage: 4 }, 2, ["FEWER_PER_PAGE"]],
  ])("with %o, 16×16 sudoku are %i a page, to be written in", async (options, count, codes) => {
    const { warnings, onWarning } = warningList();
    const [first] = await textsOf(Array(4).fill(huge), { ...options, onWarning });
    expect([puzzlesOn(first), warnings.map(({ code }) => code)]).toEqual([count, codes]);
  });

  test("the inside margin is 0.875 in above 700 pages, and a narrower one is reported", async () => {
    const { warnings, onWarning } = warningList();
    const bookOf = (count, options) =>
      renderBook(Array(count).fill(tiny), {
        paper: "6x9",
        sudokuPerPage: 1,
        onWarning,
        ...options,
      });
    const marginsOf = (pdf) => {
      const { path, pages } = readPdf(pdf);
      return [pages.length > 700, blankEdges(path, 1).left, blankEdges(path, 2).right];
    };
    const [thin, thick] = [marginsOf(await bookOf(2)), marginsOf(await bookOf(660))];
    expect([thin, thick, warnings]).toEqual([[false, 54, 54], [true, 63, 63], []]);
    await bookOf(660, { insideMarginMm: 20 });
    expect(warnings).toMatchObject([
      { code: "NARROW_MARGIN", message: expect.stringContaining("22.3 mm") },
    ]);
  });
});

test("cells too small to write in are reported", async () => {
  const { warnings, onWarning } = warningList();
  await renderPdf(huge, { paper: "a5", perPage: 2, answerKey: false, onWarning });
  expect(warnings).toMatchObject([
    { code: "SMALL_CELLS", message: expect.stringContaining("one a sheet") },
  ]);
});

test.each([
  "978-2-07-036822-8",
  "9791090636071",
  "ISBN-13 : 978 2 07 036822 8 (broché)",
  "ISBN 13 978‑2‑07‑036822‑8",
  "0-8044-2957-x",
  "ISBN13 9782070368228",
  "EAN 13 9782070368228",
  "978-2-07-036822-8 - 2e édition",
  "2-07-036822-X 978-2-07-036822-8",
  "en cours",
])("the ISBN %s is taken", async (isbn) => {
  expect(measurePdf(await renderBook([tiny], { isbn })).pages).toBe(4);
});

test.each([
  ["978-2-07-036822-9", "check digit"],
  ["ISBN 978-2-07-038622-8", "check digit"],
  ["0-8044-2957-1", "check digit"],
  ["978−2−07−036822−9", "check digit"],
  ["2-07-036822-X 978-2-07-036822-9", "check digit"],
  ["978-2-07-036822-8 (broché), 979-10-90636-07-2 (relié)", "check digit"],
  ["978-2-07-03682-8", "has 12"],
  ["400-6381-33393-1", "978"],
])("the ISBN %s is refused before any puzzle is made", async (isbn, problem) => {
  expect(
    await rejectionOf(makeBook({ isbn, sections: [{ kind: "sudoku", size: 5, count: 1 }] })),
  ).toMatchObject({
    code: "INVALID_OPTIONS",
    message: expect.stringContaining(problem),
    details: { field: "isbn" },
  });
});
