import * as fc from "fast-check";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { makeBook, makePack, renderBook, renderPdf, renderSvg } from "@mots/engine/print";
import { CROSSWORDS, SUDOKUS, WORD_SEARCH, WORDS } from "../support/fuzz-puzzles.js";
import { expectSettled, fewer, mostlyTampered } from "../support/hostile.js";

const PUZZLES = [WORD_SEARCH, ...SUDOKUS, ...CROSSWORDS];
const PAGE = {
  title: "Jeux",
  paper: "a5",
  letterCase: "lower",
  list: "clues",
  footer: "École",
  url: "https://example.com",
  largePrint: true,
  language: "de",
  grade: "cp",
  script: ["cursive", "print"],
  dyslexia: true,
  help: ["first-letters"],
};

async function expectPdf(promise) {
  const pdf = await expectSettled(promise);
  if (!pdf) return;
  expect(Buffer.from(pdf).toString("latin1")).toMatch(/^%PDF-.*%%EOF\s*$/s);
}

test("every kind of puzzle, whose drawing must have no lost coordinate", async () => {
  const property = fc.asyncProperty(
    mostlyTampered(...PUZZLES),
    fc.boolean(),
    async (puzzle, solution) => {
      const svg = await expectSettled(renderSvg(puzzle, { solution }));
      expect(svg ?? "").not.toMatch(/="[^"]{0,200}\b(NaN|inf)\b[^"]{0,200}"/);
    },
  );
  await fc.assert(property, fewer(2));
});

test.each([
  ["a worksheet", renderPdf, { perPage: 2, answerKey: "end", nameLine: false }],
  [
    "a book",
    renderBook,
    {
      solutionsPerPage: 4,
      insideMarginMm: 20,
      author: "A",
      copyright: "©",
      isbn: "978-2-07-036822-8",
      contents: true,
    },
  ],
])("the options of %s", async (_, render, own) => {
  const options = mostlyTampered({ ...PAGE, ...own });
  const property = fc.asyncProperty(fc.constantFrom(...PUZZLES), options, (puzzle, given) =>
    expectPdf(render([puzzle], given)),
  );
  await fc.assert(property, fewer(6));
});

test("damaged logos", async () => {
  const png = PNG.sync.write(new PNG({ width: 4, height: 4 }));
  // The markers of a JPEG of one gray pixel, with an empty scan.
  const jpeg = Buffer.from("ffd8ffc0000b080001000101011100ffda0008010100003f00ffd9", "hex");
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const property = fc.asyncProperty(
    fc.constantFrom(png, jpeg),
    edits,
    fc.nat(3),
    (file, changes, cut) => {
      const logo = Uint8Array.from(file.subarray(0, file.length - cut ** 3));
      for (const [at, byte] of changes) logo[at % file.length] = byte;
      return expectPdf(renderPdf(WORD_SEARCH, { logo }));
    },
  );
  await fc.assert(property, fewer(4));
});

test("the plan of a book", async () => {
  const sections = mostlyTampered(
    {
      kind: "word-search",
      theme: ["mer", { title: "Ferme", bank: [] }],
      difficulty: ["facile"],
      mysteryWord: true,
      interleave: true,
    },
    { kind: "word-search", lists: [{ title: "Ferme", words: WORDS }], title: "Mots" },
    { kind: "sudoku", size: 6, variant: "x", difficulty: ["easy"] },
    { kind: "criss-cross", words: WORDS, wordCount: 3 },
    { kind: "split-words", theme: "mer", dictionary: [] },
    { kind: "arrowword", force: [1] },
  );
  const property = fc.asyncProperty(sections, (section) =>
    expectPdf(makeBook({ seed: 1, sections: [{ ...section, count: 1, timeBudgetMs: 50 }] })),
  );
  await fc.assert(property, fewer(4));
});

test("the list and the options of a pack", async () => {
  const words = ["le lapin 🐰", { word: "Pierre", clue: "Un élève" }, "ma sœur", "pâte", "pâté"];
  const options = mostlyTampered({
    words,
    grade: "cp",
    script: ["print"],
    language: "fr",
    seed: 1,
  });
  const property = fc.asyncProperty(options, (given) =>
    expectPdf(makePack(given).then(({ pdf }) => pdf)),
  );
  await fc.assert(property, fewer(10));
});
