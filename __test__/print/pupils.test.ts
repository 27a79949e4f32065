// A pupil's sheet: its script, its lines, its help and what it tells her.
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  generatePuzzle,
  generatePuzzleBatch,
  makePuzzle,
  makePuzzles,
  parsePuzzles,
} from "@mots/engine";
import { renderBook, renderPdf, renderSvg } from "@mots/engine/print";
import { rejectionOf } from "../support/errors.js";
import { blankEdges, LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { renderPage, sizedTexts, textOfSvg } from "../support/print.js";
import { script } from "../support/programs.js";
import { cellFinder, pathsOf, pointsOf } from "../support/svg.js";

const WORDS = ["le lapin", "la tortue", "un mouton", "le cheval", "la maison", "le domino"];
const NOUNS = WORDS.map((word) => word.slice(3));
const CLUED = WORDS.map((word, index) => ({ word, clue: `Indice ${"ABCDEF"[index]}${index}` }));
const WORD_KINDS = ["word-search", "criss-cross", "fill-in", "split-words"];

const made = (kind, more = {}) => makePuzzle({ kind, words: CLUED, seed: 1, ...more });
const pageOf = async (puzzle, options) => textOfSvg(await renderSvg(puzzle, options));
/** The texts of one letter, which are those of a grid. */
const lettersOf = (svg) => sizedTexts(svg).filter(({ text }) => /^\p{L}$/u.test(text));
const gridOf = (svg) =>
  lettersOf(svg)
    .map(({ text }) => text)
    .join("");
/** The dots that mark a help are thicker than the frame by which a grid is found. */
const withoutMark = (svg) => svg.replace(/<path [^>]*stroke-width="2.4".*/, "");
const MILLIMETRE = 72 / 25.4;
const ITALIC = "/usr/share/fonts/truetype/dejavu/DejaVuSerif-Italic.ttf";

describe("a script", () => {
  test.each([
    [{ grade: "maternelle" }, "upper", "LAPIN"],
    [{ grade: "cp" }, "lower", "le lapin"],
    [{ grade: "ce2" }, "upper", "le lapin"],
    [{ grade: "cp", script: "capitals" }, "upper", "LE LAPIN"],
    [{ script: "print" }, "lower", "le lapin"],
    [{ script: "cursive" }, "lower", "le lapin"],
  ])("%j gives a grid in %s case, over %s", async (request, letterCase, listed) => {
    const puzzle = await made("word-search", request);
    const svg = await renderSvg(puzzle);
    const letters = puzzle.grid.flat().join("");
    expect(gridOf(svg)).toBe(letterCase === "upper" ? letters : letters.toLowerCase());
    expect(sizedTexts(svg).map(({ text }) => text)).toContain(listed);
    expect(await renderSvg(parsePuzzles(JSON.stringify(puzzle))[0])).toBe(svg);
  });

  test("follows the grade of generatePuzzle and of a stored row, unless an option says", async () => {
    const puzzle = await generatePuzzle({ words: WORDS, grade: "cp", seed: 1 });
    const { grade: _grade, ...bare } = puzzle;
    const isLower = async (...given) => /^\p{Ll}+$/u.test(gridOf(await renderSvg(...given)));
    const { successes } = await generatePuzzleBatch([
      { id: "a", options: { words: WORDS, grade: "cp" } },
    ]);
    for (const row of [
      puzzle,
      successes[0].result,
      { ...bare, gradeId: "cp" },
      { ...bare, grade: { slug: "cp" } },
    ])
      expect(await isLower(row)).toBe(true);
    for (const row of [bare, { ...bare, grade: 3 }, { ...bare, grade: "A+", script: 7, help: {} }])
      expect(await isLower(row)).toBe(false);
    expect(await isLower(bare, { grade: "cp" })).toBe(true);
    expect(await isLower(puzzle, { letterCase: "upper" })).toBe(false);
    expect(await isLower({ ...puzzle, script: "print" }, { letterCase: "upper" })).toBe(false);
  });

  test.each(["word-search", "fill-in"])(
    "in an array shows each word of a %s in each",
    async (kind) => {
      const texts = sizedTexts(
        await renderSvg(await made(kind), { script: ["capitals", "print", "cursive"] }),
      );
      const count = (pattern) => texts.filter(({ text }) => pattern.test(text)).length;
      expect([count(/LAPIN$/), count(/lapin$/)]).toEqual([1, 2]);
    },
  );

  test("in lower case gives a crossword the accents of its words, if they are those of its cells", async () => {
    const key = async (puzzle) =>
      gridOf(await renderSvg(puzzle, { script: "print", solution: true }));
    const puzzle = await made("fill-in", { words: ["Straßencafé", "Tor"], language: "de" });
    expect((await key(puzzle)).replace(/[a-z]/g, "")).toBe("é");
    const renamed = (entries) => entries.map((entry) => ({ ...entry, word: `éé ${entry.word}` }));
    expect(
      await key({ ...puzzle, across: renamed(puzzle.across), down: renamed(puzzle.down) }),
    ).toMatch(/^[a-z]+$/);
  });

  test("keeps the capital of a name", async () => {
    const puzzle = await made("word-search", { words: ["Paris", "CHAT"], script: "print" });
    expect(await pageOf(puzzle)).toMatch(/chat Paris/);
  });

  test.each([
    [{ script: "gothic" }, "script"],
    [{ script: ["print", 3] }, "script[1]"],
    [{ script: [] }, "script"],
    [{ help: "answers" }, "help"],
    [{ dyslexia: "yes" }, "dyslexia"],
    [{ grade: "cm3" }, "grade"],
  ])("%j is refused by a request and by a page", async (options, field) => {
    const puzzle = await made("criss-cross");
    for (const call of [made("criss-cross", options), renderPdf(puzzle, options)].map(rejectionOf))
      expect(await call).toMatchObject({ code: "INVALID_OPTIONS", details: { field } });
  });
});

describe("cursive", () => {
  /** How many separate pieces of ink a box of a page holds. */
  function inkPieces({ width, data }, [left, top, right, bottom]) {
    const ink = new Set();
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++)
        if (data[4 * (y * width + x)] < 160) ink.add(y * width + x);
    let pieces = 0;
    for (const start of ink) {
      pieces++;
      for (const queue = [start]; queue.length > 0;) {
        const at = queue.pop();
        if (ink.delete(at))
          queue.push(...[1, width - 1, width, width + 1].flatMap((step) => [at + step, at - step]));
      }
    }
    return pieces;
  }

  test.skipIf(LACKS_PDF_TOOLS)(
    "joins the letters of a word, and its text can be read back",
    async () => {
      // After b, o, v and w the join is high, so the next letter needs another shape.
      const words = ["bombe", "avocat", "ombre", "wagon", "cheval"];
      const puzzle = await made("word-search", { words });
      for (const name of ["cursive", "print"]) {
        const { path, pages } = readPdf(await renderPdf(puzzle, { script: name }));
        const image = renderPage(path, 1, 288);
        const pieces = words.map((word) => {
          const { left, top, right, bottom } = pages[0].words.find(({ text }) => text === word);
          const trim = name === "cursive" ? (bottom - top) / 5 : 0;
          return inkPieces(
            image,
            [left, top + trim, right, bottom - trim].map((at) => Math.round(4 * at)),
          );
        });
        expect(pieces).toEqual(words.map(({ length }) => (name === "cursive" ? 1 : length)));
      }
    },
  );

  test("is in an SVG only if it is drawn", async () => {
    const puzzle = await made("word-search");
    const [plain, joined] = [
      await renderSvg(puzzle),
      await renderSvg(puzzle, { script: "cursive" }),
    ];
    expect(joined.match(/@font-face/g).length).toBe(plain.match(/@font-face/g).length + 1);
    expect(joined.length).toBeLessThan(150_000);
  });

  test("and the pack's code are loaded only by a program that uses them", () => {
    const { stdout, stderr } = script(`
      import { createRequire } from "node:module";
      import { readFileSync } from "node:fs";
      import { makePuzzle } from "@mots/engine";
      import { makePack, renderPdf } from "@mots/engine/print";
      const { cache } = createRequire(import.meta.url);
      const has = (text) =>
        Object.keys(cache).some((path) => /\\.c?js$/.test(path) && readFileSync(path, "utf8").includes(text));
      const puzzle = await makePuzzle({ kind: "word-search", words: ["chat"] });
      for (const script of [undefined, "cursive"]) {
        await renderPdf(puzzle, { script });
        console.log(has("CURSIVE_BASE64"), has("FUNCTION_WORDS"));
      }
      await makePack({ words: ["chat"] });
      console.log(has("FUNCTION_WORDS"));`);
    expect([stderr, stdout]).toEqual(["", "false false\ntrue false\ntrue\n"]);
  });
});

describe.skipIf(LACKS_PDF_TOOLS)("a page", () => {
  test("for dyslexia has wider words, and a list that starts at the margin", async () => {
    const puzzle = await made("criss-cross");
    const [usual, spaced] = await Promise.all(
      [false, true].map(async (dyslexia) => {
        const svg = await renderSvg(puzzle, { dyslexia });
        const find = (start) => sizedTexts(svg).find(({ text }) => text.startsWith(start));
        const width = Number(/textLength="([\d.]+)"[^>]*>Indice A0/.exec(svg)[1]);
        const { pages } = readPdf(await renderPdf(puzzle, { dyslexia }));
        expect(pages[0].text).toContain("Indice A0");
        return {
          ems: width / find("Indice A0").size,
          indent: find("Horizontalement").x - find("Nom").x,
        };
      }),
    );
    expect(spaced.ems / usual.ems).toBeGreaterThan(1.2);
    expect([Math.abs(spaced.indent) < 1, usual.indent > 20]).toEqual([true, true]);
  });

  test.skipIf(!process.env.CI && !existsSync(ITALIC))(
    "for dyslexia has no italics, even if the font option is one",
    async () => {
      const [puzzle, font] = [await made("criss-cross"), readFileSync(ITALIC)];
      const fontsOf = async (dyslexia) =>
        readPdf(await renderPdf(puzzle, { font, dyslexia })).fonts.join();
      expect(await fontsOf(false)).toContain("Italic");
      expect(await fontsOf(true)).not.toContain("Italic");
    },
  );

  test.each([
    { grade: "maternelle", script: ["capitals", "print", "cursive"], help: "word-bank" },
    { grade: "cp", script: "cursive", dyslexia: true, help: "first-letters", paper: "a5" },
    { grade: "ce2", dyslexia: true, help: "word-bank", largePrint: true },
  ])("of any kind keeps within its margins with %j", async (options) => {
    const puzzles = await Promise.all([
      ...WORD_KINDS.map((kind) => made(kind, { pictures: true })),
      made("split-words", { level: 3 }),
      makePuzzle({ kind: "crossword", level: 1, seed: 1 }),
      makePuzzle({ kind: "arrowword", level: 1, seed: 1 }),
      makePuzzle({ kind: "sudoku", size: 4, seed: 1 }),
    ]);
    const { path, pages } = readPdf(await renderPdf(puzzles, options));
    expect(pages).toHaveLength(2 * puzzles.length);
    for (const page of pages.keys())
      expect(Math.min(...Object.values(blankEdges(path, page + 1)))).toBeGreaterThan(20);
  });
});

test.each([
  [undefined, 0, 0],
  ["maternelle", 10, 1],
  ["cp", 3, 5],
  ["ce1", 2.5, 5],
  ["cm2", 2, 5],
])("the lines to write on at %s are ruled every %d mm", async (grade, millimetres, count) => {
  const svg = await renderSvg(await made("split-words", { grade }));
  const levelsOf = (path) => [...new Set(pointsOf(path).map(([, y]) => y))];
  const guides = pathsOf(svg, 'stroke-width="0.4"').map(levelsOf);
  // One for the name, one for the date, and one for each word.
  expect(guides.map(({ length }) => length)).toEqual(Array(count && 8).fill(count));
  const baselines = pathsOf(svg, 'stroke-width="0.6"').flatMap(levelsOf);
  for (const levels of guides) {
    const last = levels[Math.min(2, count - 1)];
    const step = Math.min(...baselines.filter((y) => y > last).map((y) => y - last));
    expect(step / MILLIMETRE).toBeCloseTo(millimetres, 1);
  }
});

describe("help", () => {
  const shownCells = async (puzzle, options) => {
    const svg = await renderSvg(puzzle, options);
    const cellOf = cellFinder(withoutMark(svg), puzzle.rows[0].length);
    return lettersOf(svg).map((letter) => ({ ...cellOf(letter), letter: letter.text }));
  };

  test.each(["criss-cross", "fill-in"])(
    "writes the first letter of each word of a %s",
    async (kind) => {
      const puzzle = await made(kind, { help: "first-letters" });
      const cells = [...puzzle.across, ...puzzle.down, ...(puzzle.givens ?? [])];
      const expected = cells.map(({ row, col }) => `${row},${col},${puzzle.rows[row][col]}`);
      const shown = (await shownCells(puzzle)).map(
        ({ row, col, letter }) => `${row},${col},${letter}`,
      );
      expect(new Set(shown)).toEqual(new Set(expected));
    },
  );

  test("keeps a first letter under a large number", async () => {
    const puzzle = await makePuzzle({ kind: "criss-cross", theme: "mer", level: 3, seed: 1 });
    const svg = await renderSvg(puzzle, { help: "first-letters", largePrint: true });
    const numbers = sizedTexts(svg).filter(({ text }) => /^\d+$/.test(text));
    expect(numbers.length).toBeGreaterThan(9);
    for (const { x, y } of numbers) {
      const letter = lettersOf(svg).find((it) => it.x > x && it.y > y && it.x - x + it.y - y < 35);
      expect(letter.y - 0.67 * letter.size).toBeGreaterThan(y - 1);
    }
  });

  test("shows the pictures in a word bank before CP", async () => {
    const puzzle = await made("criss-cross", { pictures: true, help: "word-bank" });
    const drawings = async (grade) =>
      (await renderSvg(puzzle, { grade })).match(/translate\(/g).length;
    expect(await drawings("maternelle")).toBe(2 * (await drawings("cp")));
  });

  test("gives no more than half of a word of a full grid", async () => {
    for (const seed of [1, 2, 3]) {
      const puzzle = await makePuzzle({ kind: "fill-in", level: 2, seed });
      const shown = await shownCells({ ...puzzle, givens: [] }, { help: "first-letters" });
      expect(shown.length).toBeGreaterThan(5);
      for (const [line, along, entries] of [
        ["row", "col", puzzle.across],
        ["col", "row", puzzle.down],
      ]) {
        for (const entry of entries) {
          const isIn = (cell) =>
            cell[line] === entry[line] &&
            cell[along] >= entry[along] &&
            cell[along] < entry[along] + entry.len;
          expect(2 * shown.filter(isIn).length).toBeLessThanOrEqual(entry.len);
        }
      }
    }
  });

  test("rings the first letter of each word of a word search", async () => {
    const puzzle = await made("word-search", { level: 3, help: "first-letters" });
    const svg = await renderSvg(puzzle, { nameLine: false });
    const cellOf = cellFinder(withoutMark(svg), puzzle.size);
    const rings = pathsOf(svg)
      .flatMap((path) => path.split(/(?=M)/))
      .filter((part) => part.includes("C"))
      .map((ring) => pointsOf(ring).slice(1))
      .map((points) =>
        [0, 1].map((axis) => points.reduce((sum, it) => sum + it[axis], 0) / points.length),
      )
      .map(([x, y]) => cellOf({ x, y }))
      .filter(({ row }) => row >= 0 && row < puzzle.size);
    expect(new Set(rings.map(({ row, col }) => `${row},${col}`))).toEqual(
      new Set(puzzle.placements.map(({ cells: [{ r, c }] }) => `${r},${c}`)),
    );
    expect(textOfSvg(svg)).toContain("La première lettre de chaque mot est dans un rond.");
  });

  test.each([
    ["criss-cross", {}],
    ["split-words", {}],
    ["word-search", { list: "clues" }],
  ])(
    "lists the answers of a %s in alphabetical order, and only if asked",
    async (kind, options) => {
      const puzzle = await made(kind, { grade: "ce2" });
      const helped = await pageOf(puzzle, { ...options, help: "word-bank" });
      expect(helped).toContain(`Mots à utiliser ${NOUNS.toSorted().join(" ")}`);
      for (const noun of NOUNS)
        expect((await renderSvg(puzzle, options)).toLowerCase()).not.toContain(noun);
    },
  );

  test.each([
    ["fill-in", "word-bank"],
    ["word-search", "word-bank"],
    ["split-words", "first-letters"],
  ])("that a %s has no use for, %s, leaves no trace", async (kind, help) => {
    const puzzle = await made(kind);
    for (const solution of [false, true])
      expect(await renderSvg(puzzle, { help, solution })).toBe(
        await renderSvg(puzzle, { help: "none", solution }),
      );
  });
});

describe("a pupil", () => {
  test.each(WORD_KINDS)("is told what to do in a %s, in words for her age", async (kind) => {
    const sentences = [];
    for (const grade of ["cp", "cm1"]) {
      const puzzle = await made(kind, { grade, level: 1 });
      const [page, silent] = [await pageOf(puzzle), await pageOf(puzzle, { instruction: "" })];
      expect(page).not.toMatch(/Force|Niveau|Facile/);
      expect(page.length - silent.length).toBeGreaterThan(25);
      sentences.push(page.match(/(?:Cherche|Retrouve|Devine|Lis|Compte|Place|Relie) .*?\./)[0]);
      expect(await pageOf(puzzle, { instruction: "À toi <de> jouer" })).toContain(
        "À toi &lt;de&gt; jouer",
      );
    }
    expect(sentences[0].length).toBeLessThan(sentences[1].length);
  });

  test("finds each word of mots casés under its number of letters", async () => {
    for (const seed of [1, 2, 3, 4]) {
      const puzzle = await makePuzzle({ kind: "fill-in", theme: "animaux", grade: "ce2", seed });
      const texts = sizedTexts(await renderSvg(puzzle));
      for (const { word, len } of [...puzzle.across, ...puzzle.down]) {
        const { x, y } = texts.find(({ text }) => text === word);
        const above = texts.filter(
          (it) => it.text.endsWith(" lettres") && it.y < y && it.x < x && x - it.x < 30,
        );
        expect(above.at(-1).text).toBe(`${len} lettres`);
      }
    }
  });

  test("never reads Force on a full grid, and an adult still does", async () => {
    const puzzle = await makePuzzle({ kind: "crossword", level: 3, seed: 1 });
    expect(await pageOf(puzzle)).toContain("Force 3");
    expect(await renderSvg(puzzle, { grade: "cm2" })).not.toContain("Force");
    expect(await pageOf(puzzle, { grade: "cm2", solution: true })).toContain("Force 3");
  });

  test("of a class set has her own mark, and only the key names her level and her help", async () => {
    const help = ["word-bank", "first-letters", "none"];
    const { puzzles } = await makePuzzles({
      kind: "criss-cross",
      theme: "mer",
      level: [1, 2, 3],
      help,
      count: 6,
      seed: 1,
    });
    expect(puzzles.map((puzzle) => puzzle.help)).toEqual([...help, ...help]);
    const marks = [];
    for (const puzzle of puzzles) {
      const svg = await renderSvg(puzzle);
      expect(svg).not.toMatch(/Force|Niveau|Premières lettres/);
      marks.push(
        pathsOf(svg)
          .filter((path) => pointsOf(path).every(([x, y]) => x < 80 && y > 770))
          .join(),
      );
    }
    expect([new Set(marks).size, marks.slice(3)]).toEqual([3, marks.slice(0, 3)]);
    expect(await pageOf(puzzles[1], { solution: true })).toContain(
      "Corrigé · Niveau 2 · Premières lettres",
    );
  });

  test.skipIf(LACKS_PDF_TOOLS)(
    "cannot tell her level in a set of several, but a book's reader can",
    async () => {
      const { puzzles } = await makePuzzles({
        kind: "word-search",
        words: WORDS,
        level: [1, 3],
        count: 2,
        seed: 1,
      });
      const named = async (pdf) =>
        readPdf(await pdf).pages.map(({ text }) => /Facile|Difficile/.test(text));
      expect(await named(renderPdf(puzzles))).toEqual([false, true, false, true]);
      expect(await named(renderPdf(puzzles, { nameLine: false }))).toEqual([
        true,
        true,
        true,
        true,
      ]);
      expect((await named(renderBook(puzzles, { grade: "cp" }))).slice(0, 2)).toEqual([true, true]);
    },
  );
});
