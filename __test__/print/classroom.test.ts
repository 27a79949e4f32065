// The pages that a teacher, a site and a magazine ask for.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { describe, expect, test } from "vitest";
import { generatePuzzleSync, toPrismaPuzzlePayload } from "@mots/engine";
import { renderBook, renderPdf, renderSvg } from "@mots/engine/print";
import { THEMES } from "@mots/engine/themes";
import { rejectionOf } from "../support/errors.js";
import { LACKS_PDF_TOOLS, readPdf } from "../support/pdf.js";
import { measurePdf, pngOf, renderPage, sizedTexts, warningList } from "../support/print.js";
import { ANIMALS, range } from "../support/samples.js";
import { DIRECTIONS } from "../support/word-checker.js";

const puzzle = generatePuzzleSync({ words: ANIMALS, seed: 1 });
const CLUED = [
  { word: "chat", clue: "Il <miaule> & ronronne" },
  { word: "vache", clue: "Elle donne du lait" },
];
const JPEG = readFileSync(new URL("../fixtures/print/logo.jpg", import.meta.url));
const unspaced = ({ text }) => text.replaceAll(" ", "");
const countPixels = ({ data }, matches) =>
  range(data.length / 4).filter((at) => matches(...data.subarray(4 * at, 4 * at + 3))).length;
const isRed = (red, green, blue) => red > 180 && green < 80 && blue < 80;

describe.skipIf(LACKS_PDF_TOOLS)("a PDF", () => {
  test("for a class has 28 grids at three levels, two a sheet, and the keys last", async () => {
    const words = ["le chat", "la vache", "l’école", "le lapin", "la poule", "le mouton"];
    const levels = ["facile", "moyen", "difficile"];
    const puzzles = range(28).map((seed) => {
      const difficulty = levels[seed % 3];
      return { ...generatePuzzleSync({ words, articles: "list", difficulty, seed }), difficulty };
    });
    const { pages } = readPdf(await renderPdf(puzzles, { perPage: 2, answerKey: "end" }));
    expect(pages.map(({ text }) => text.split("Corrigé").length - 1)).toEqual([
      ...range(14).fill(0),
      ...range(14).fill(2),
    ]);
    expect([pages[0].width, pages[0].height].map(Math.round)).toEqual([842, 595]);
    expect(pages[1].text).toMatch(/^Nom.*l’école.*N° 3 Nom.*le chat.*N° 4 $/);
    expect(pages[1].text).not.toMatch(/Facile|Difficile/);
    expect(pages[15].text).toMatch(/Corrigé · Difficile.*N° 3 .*Corrigé · Facile.*N° 4 $/);
    for (const [index, { grid }] of puzzles.entries())
      for (const sheet of [index >> 1, 14 + (index >> 1)])
        expect(unspaced(pages[sheet])).toContain(grid.flat().join(""));
    expect(pages[0].words.filter(({ left, right }) => left < 440 && right > 402)).toEqual([]);
  });

  test("of one puzzle, two a sheet, has it twice", async () => {
    const { pages } = readPdf(await renderPdf(puzzle, { perPage: 2, answerKey: false }));
    expect(pages.map(({ text }) => text.split("mouton").length - 1)).toEqual([2]);
  });

  test("from a stored row has a logo, a footer and a QR code that can be read", async () => {
    const row = toPrismaPuzzlePayload(puzzle, { slug: "s", title: "Ferme", difficultyId: "d" });
    const urls = ["https://mots.example/été?a=1&b=<2>", `https://mots.example/${"x".repeat(230)}`];
    const { path, pages } = readPdf(
      await renderPdf(
        [
          { ...row, difficulty: { slug: "moyen" } },
          { ...row, url: urls[1] },
        ],
        {
          logo: pngOf(60, 20, (x) => (x < 30 ? [255, 0, 0, 255] : [0, 0, 255, 0])),
          footer: "(Offert) par \\mots.example",
          url: urls[0],
          answerKey: false,
        },
      ),
    );
    expect(pages[0].text).toMatch(/Moyen.*\(Offert\) par \\mots\.example/);
    const images = [1, 2].map((page) => renderPage(path, page, 150));
    expect(
      images.map(({ data, width, height }) => {
        const foot = new Uint8ClampedArray(data.subarray(-4 * width * 400));
        return height > 400 && jsQR(foot, width, 400)?.data;
      }),
    ).toEqual(urls);
    // The logo is 120 by 40 points. Half of it is red, and the rest shows the paper.
    const small = renderPage(path, 1, 36);
    expect(countPixels(small, isRed) / (30 * 20)).toBeCloseTo(1, 0);
    expect(countPixels(small, (red, _, blue) => blue > red + 50)).toBe(0);
  });

  test("takes a JPEG logo", async () => {
    const { path } = readPdf(await renderPdf(puzzle, { logo: JPEG }));
    expect(countPixels(renderPage(path, 1, 36), isRed) / (20 * 20)).toBeCloseTo(1, 0);
  });
});

test("a lower-case sheet has its list in the type of its grid", async () => {
  const capitals = generatePuzzleSync({ words: ["CHAT", "Paris", "école"], grade: "cp", seed: 1 });
  const texts = sizedTexts(await renderSvg(capitals, { letterCase: "lower" }));
  const letters = texts.filter(({ text }) => [...text].length === 1);
  const listed = texts.filter(({ text }) => ["chat", "Paris", "école"].includes(text));
  expect(letters.map(({ text }) => text)).toEqual(
    capitals.grid.flat().map((it) => it.toLowerCase()),
  );
  expect(listed).toHaveLength(3);
  expect(new Set([...letters, ...listed].map(({ size }) => size)).size).toBe(1);
  expect(listed[0].size).toBeGreaterThanOrEqual(20);
});

test.each([
  ["clues", ["1.", "Il &lt;miaule&gt; &amp; ronronne\u00A0(4)", "Elle donne du lait\u00A0(5)"]],
  ["none", []],
])("with list %s, only the key tells the words", async (list, shown) => {
  const clued = generatePuzzleSync({ words: CLUED, seed: 1 });
  const [sheet, key] = await Promise.all(
    [false, true].map((solution) => renderSvg(clued, { list, solution })),
  );
  expect(sizedTexts(sheet).map(({ text }) => text)).toEqual(expect.arrayContaining(shown));
  expect(sheet.replace(/<style>[^]*<\/style>/, "")).not.toMatch(/chat|vache|<miaule/);
  expect(sizedTexts(key).map(({ text }) => text)).toEqual(
    expect.arrayContaining(["chat", "vache"]),
  );
});

test("a word with no clue has its letters mixed, with a warning", async () => {
  const { warnings, onWarning } = warningList();
  const mixed = generatePuzzleSync({ words: [...CLUED, "poule"], seed: 1 });
  expect(await renderSvg(mixed, { list: "clues", onWarning })).toContain(">Mélangé : ELOPU<");
  expect(warnings).toMatchObject([{ code: "MISSING_CLUE", pages: [1] }]);
});

test("a heart spells its message, with a gap between the words", async () => {
  // oxfmt-ignore
  const words = [
    "maman", "bisou", "câlin", "fleur", "cadeau", "douceur", "sourire", "amour", "joie", "tendre",
  ];
  const heart = generatePuzzleSync({
    words,
    shape: "heart",
    mysteryWord: "Je t’aime",
    autoSize: true,
    directions: DIRECTIONS,
    seed: 1,
  });
  const boxes = sizedTexts(await renderSvg(heart, { solution: true })).slice(-7);
  expect(boxes.map(({ text }) => text).join("")).toBe("JETAIME");
  const steps = boxes.slice(1).map(({ x }, index) => Math.round(x - boxes[index].x));
  expect(steps.map((step) => step > steps[0] + 2)).toEqual([
    false,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test("the rows of a long message end between its words", async () => {
  const long = generatePuzzleSync({
    words: ANIMALS,
    mysteryWord: "Attention au volcan qui se réveille",
    autoSize: true,
    seed: 1,
  });
  const boxes = sizedTexts(await renderSvg(long, { solution: true })).slice(-30);
  const rows = boxes.map(({ text, y }, at) => (at > 0 && y > boxes[at - 1].y ? `/${text}` : text));
  expect(rows.join("")).toBe("ATTENTIONAUVOLCAN/QUISEREVEILLE");
});

test("a magazine page has forty words and a defined mystery word, which its key marks", async () => {
  const page = generatePuzzleSync({
    words: [],
    extraWords: THEMES.animaux.map(({ word }) => word).filter(({ length }) => length < 8),
    mysteryWord: "hirondelle",
    mysteryClue: "Elle ne fait pas le printemps",
    size: 15,
    directions: DIRECTIONS,
    seed: 2,
  });
  expect(page.wordList.length).toBeGreaterThanOrEqual(40);
  const sheet = await renderSvg(page);
  expect([sheet.includes("Elle ne fait pas le printemps"), sheet.includes("hirondelle")]).toEqual([
    true,
    false,
  ]);
  const key = sizedTexts(await renderSvg(page, { solution: true }));
  const reversed = key.filter(({ fill }) => fill === "#ffffff");
  expect(reversed.map(({ text }) => text).join("")).toBe("HIRONDELLE");
  expect(measurePdf(await renderPdf(page)).smallestType).toBeGreaterThanOrEqual(12);
});

test.each(["facile", "moyen", "difficile", "geant"])(
  "a %s sheet fills its page",
  async (difficulty) => {
    const texts = sizedTexts(
      await renderSvg(generatePuzzleSync({ words: ANIMALS, difficulty, seed: 1 })),
    );
    expect(Math.max(...texts.map(({ y }) => y))).toBeGreaterThan(0.85 * 842);
  },
);

test("an SVG keeps a footer and an address as text, and holds its logo", async () => {
  const svg = await renderSvg(puzzle, { footer: "</text><b>", url: "</desc><i>", logo: JPEG });
  expect(svg).not.toMatch(/<b>|<i>/);
  expect(svg).toContain(`href="data:image/jpeg;base64,${JPEG.toString("base64")}"`);
});

test.each(["javascript:alert(1)", "https://mots.example/\uFFFF"])(
  "the address %j makes no link, and leaves the SVG well formed",
  async (url) => {
    expect(await renderSvg(puzzle, { url })).not.toMatch(/href|<a\b|\uFFFF/);
    const pdf = Buffer.from(await renderPdf(puzzle, { url })).toString("latin1");
    expect(pdf).not.toMatch(/\/(Annots|URI|JavaScript|OpenAction)/);
  },
);

test.each([
  ["HTTPS://MOTS.EXAMPLE", true],
  ["/grilles/ferme", false],
  ["javascript://alert(1)", false],
])("a puzzle's own url %s is printed: %s", async (url, isPrinted) => {
  expect((await renderSvg({ ...puzzle, url })).includes(url)).toBe(isPrinted);
});

test.each([
  [{ difficultyId: "moyen" }, "Moyen · "],
  [{ difficultyId: "moyen", difficulty: { slug: "facile" } }, "Facile · "],
  [{ difficultyId: "ck41x" }, ""],
  [{ difficultyId: 2n }, ""],
])("a stored row with %o shows the level %j", async (columns, level) => {
  const row = toPrismaPuzzlePayload(puzzle, { slug: "s", title: "Ferme", difficultyId: "d" });
  expect(await renderSvg({ ...row, ...columns })).toContain(`>${level}${ANIMALS.length} mots`);
});

test("superscript letters, which the font lacks, are printed as plain ones", async () => {
  const may = generatePuzzleSync({ words: ["1ᵉʳ mai", "muguet"], seed: 1 });
  const texts = sizedTexts(await renderSvg(may, { title: "Mᵐᵉ Dupont" })).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["Mme Dupont", "1er mai"]));
});

test.each([
  ["renderPdf", renderPdf],
  ["renderBook", renderBook],
])("the paper that a warning of %s names has room for the key too", async (_, render) => {
  const words = THEMES.animaux.slice(0, 40).map(({ word }) => word);
  const crowded = [generatePuzzleSync({ words, size: 18, difficulty: "difficile", seed: 1 })];
  const options = { largePrint: true, list: "none", paper: "a5" };
  const { warnings, onWarning } = warningList();
  await render(crowded, { ...options, onWarning });
  const [{ message, fitsWith }] = warnings;
  expect(message).toContain(`fit on ${fitsWith.paper} paper`);
  expect(measurePdf(await render(crowded, { ...options, ...fitsWith })).smallestType).toBe(16);
});

test("a warning about two a sheet first offers the same paper", async () => {
  const { warnings, onWarning } = warningList();
  const wide = generatePuzzleSync({ words: ANIMALS, size: 15, seed: 1 });
  await renderPdf(wide, { largePrint: true, paper: "8x10", perPage: 2, onWarning });
  expect(warnings[0].fitsWith).toEqual({ paper: "8x10", perPage: 1 });
  expect(warnings[0].message).toContain("on 8x10 paper, one a sheet");
});

test.each([
  ["es", "Sopa de letras"],
  ["de", "Wortsuchrätsel"],
])("labels come in %s", async (language, name) => {
  expect(await renderSvg({ ...puzzle, language })).toContain(`lang="${language}">\n<title>${name}`);
});

const PNG = pngOf(40, 40, (x, y) => [x * y, x, y, 255]);

test.each([
  ["text", new TextEncoder().encode("<svg/>"), "INVALID_OPTIONS"],
  ["empty", new Uint8Array(), "INVALID_OPTIONS"],
  ["a path", "logo.png", "INVALID_OPTIONS"],
  ["half a PNG", PNG.subarray(0, PNG.length / 2), "INVALID_OPTIONS"],
  ["most of a JPEG", JPEG.subarray(0, -8), "INVALID_OPTIONS"],
  ["too heavy", Buffer.concat([PNG], 16_000_001), "LIMIT_EXCEEDED"],
  ["too large", withSize(JPEG, 6000), "LIMIT_EXCEEDED"],
])("a logo that is %s is refused", async (_, logo, code) => {
  const error = await rejectionOf(renderPdf(puzzle, { logo }));
  expect(error).toMatchObject({ code, details: { field: "logo" } });
});

test.each([100, 101, 102, 103])(
  "each call reads what its array of %i more bytes holds at that moment",
  async (spare) => {
    // The array starts at an odd address, and only its last byte changes.
    const logo = Buffer.concat([Buffer.of(0), JPEG], 1 + JPEG.length + spare).subarray(1);
    const sent = [1, 2, 2].map((last) => {
      logo[logo.length - 1] = last;
      return [logo.toString("base64"), renderSvg(puzzle, { logo })];
    });
    for (const [base64, svg] of sent) expect(await svg).toContain(`${base64}"`);
  },
);

test("an array that is filled with another font gives that font", async () => {
  const files = ["Regular", "Bold"].map((weight) =>
    readFileSync(`assets/fonts/AtkinsonHyperlegible-${weight}.ttf`),
  );
  const font = new Uint8Array(Math.max(...files.map(({ length }) => length)));
  const pages = [];
  for (const file of files) {
    font.set(file);
    pages.push(await renderSvg(puzzle, { font }));
  }
  expect(pages[1] === pages[0]).toBe(false);
  expect(pages[1] === (await renderSvg(puzzle, { font: font.slice() }))).toBe(true);
});

/** The file, with a header that claims `side` pixels each way. */
function withSize(jpeg, side) {
  const copy = Buffer.from(jpeg);
  const frame = copy.indexOf(Buffer.of(0xff, 0xc0));
  for (const offset of [5, 7]) copy.writeUInt16BE(side, frame + offset);
  return copy;
}
