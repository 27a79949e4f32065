// What a page weighs once it imports from the installed tarball.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { beforeAll, expect, test } from "vitest";
import { newProject, sh, TARBALL, writeFiles } from "./consumer.js";

let project;

beforeAll(() => {
  project = newProject("bundles");
  sh(`npm install --ignore-scripts ${TARBALL}`, project);
});

/** The chunks of some pages, and those that the first page loads up front. */
async function bundle(...sources) {
  const pages = Object.fromEntries(sources.map((source, index) => [`page${index}.ts`, source]));
  writeFiles(project, pages);
  const { output: chunks } = await build({
    input: Object.keys(pages).map((page) => join(project, page)),
    platform: "browser",
    external: /^react/,
    onLog: (level, log, report) => log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log),
    write: false,
    output: { minify: true },
  });
  const upFront = new Set(chunks.filter(({ name }) => name === "page0"));
  for (const { imports } of upFront)
    chunks.forEach((chunk) => imports.includes(chunk.fileName) && upFront.add(chunk));
  return { chunks, upFront: [...upFront] };
}

const gzipped = (chunks) => chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
const modulesOf = (chunks) =>
  chunks.flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength));
const enginesOf = (chunks) =>
  modulesOf(chunks).flatMap((id) => /(\w+)\.wasm\.js$/.exec(id)?.[1] ?? []);

test.each([
  'export { lineBetween, cellFromPointer, ALL_DIRECTIONS, DIFFICULTY_PRESETS } from "@mots/engine/compat";',
  'export { GRADE_ORDER, PuzzleGenerationError, type PuzzleResult } from "@mots/engine";',
  'export { resolveGenerateOptions, fillEmptyCells } from "@mots/engine";',
  'export { countClues, SeededRandom, type Grid } from "@mots/engine/sudoku";',
  'export { type Printable } from "@mots/engine/print";',
])("a page carries no engine for %s", async (source) => {
  const { chunks } = await bundle(source);
  expect(enginesOf(chunks)).toEqual([]);
  expect(chunks.map(({ code }) => code).join("").length).toBeLessThan(6000);
});

test("a page that imports the lexicon is under 600 KB", async () => {
  const { chunks } = await bundle('export { FRENCH_LEXICON } from "@mots/engine/lexicon";');
  expect(gzipped(chunks)).toBeLessThan(600_000);
});

test("the games carry no engine", async () => {
  const { chunks } = await bundle('export * from "@mots/engine/play";');
  expect(enginesOf(chunks)).toEqual([]);
  expect(gzipped(chunks)).toBeLessThan(12_000);
});

test.each([
  ["WordSearchBoard", 20_000],
  ["SudokuBoard", 20_000],
  ["CrosswordBoard", 20_000],
  ["SplitWordsBoard", 20_000],
  ["Puzzle", 45_000],
])(
  "%s and its style sheet are under %i bytes gzipped, with no engine up front",
  async (name, limit) => {
    const { upFront } = await bundle(`export { ${name} } from "@mots/engine/react";`);
    const code = readFileSync(join(project, "node_modules/@mots/engine/dist/react.css"));
    expect(enginesOf(upFront)).toEqual([]);
    expect(gzipped([...upFront, { code }])).toBeLessThan(limit);
  },
);

test("the element is under 45 KB gzipped with every board, and 25 KB with one, Preact included", () => {
  const read = (name) => ({
    code: readFileSync(join(project, `node_modules/@mots/engine/dist/element/${name}.js`)),
  });
  const boards = ["word-search", "sudoku", "crossword", "split-words"];
  const size = (names) =>
    gzipped(["index", ...names.flatMap((name) => [name, `${name}-fr`])].map(read));
  expect(size(boards)).toBeLessThan(45_000);
  for (const board of boards) expect(size([board])).toBeLessThan(25_000);
});

test("a bundler keeps the element, which is imported for its effect", async () => {
  const { upFront } = await bundle('import "@mots/engine/element";');
  expect(upFront.map(({ code }) => code).join()).toContain("customElements.define");
  expect(enginesOf(upFront)).toEqual([]);
});

test("all of compat is at most 112 KB gzipped, with one engine", async () => {
  const { chunks } = await bundle('export * from "@mots/engine/compat";');
  expect(enginesOf(chunks)).toEqual(["compat"]);
  expect(gzipped(chunks)).toBeLessThanOrEqual(112_000);
});

test("compat's other helpers together are under 10 KB gzipped, with no engine", async () => {
  const names = Object.keys(await import("../dist/compat.js"));
  const helpers = names.filter((name) => !/^(generate|validate|assertValid)/.test(name));
  expect(helpers).toEqual(expect.arrayContaining(["normalizeWord", "selectWordsFromBank"]));
  const { chunks } = await bundle(`export { ${helpers} } from "@mots/engine/compat";`);
  expect(enginesOf(chunks)).toEqual([]);
  expect(gzipped(chunks)).toBeLessThan(10_000);
});

test("the async generatePuzzle is at most 10 KB up front, and two routes share its engine", async () => {
  const page = 'export { generatePuzzle } from "@mots/engine";';
  const { chunks, upFront } = await bundle(page, `${page} export const other = 1;`);
  expect([enginesOf(upFront), enginesOf(chunks)]).toEqual([[], ["words"]]);
  expect(gzipped(upFront)).toBeLessThan(10_000);
});

test.each([
  ["generatePuzzleSync", "", "words", /dist\/(kinds\/(sudoku|crossword)|print|lexicon|themes)/],
  ["generateSudoku", "", "sudoku", /dist\/(kinds\/(word-search|crossword)|print|lexicon|themes)/],
  [
    "generateBatch",
    "/sudoku",
    "sudoku",
    /dist\/(kinds\/(word-search|crossword)|print|lexicon|themes)/,
  ],
  [
    "generateFromSeed",
    "/sudoku",
    "sudoku",
    /dist\/(kinds\/(word-search|crossword)|print|lexicon|themes)/,
  ],
  [
    "generateCrissCross",
    "/crossword",
    "crossword",
    /dist\/(kinds\/(word-search|sudoku)|print|lexicon|themes)/,
  ],
])("%s carries no other kind's code", async (name, entry, engine, others) => {
  const { chunks } = await bundle(`export { ${name} } from "@mots/engine${entry}";`);
  expect(enginesOf(chunks)).toEqual([engine]);
  expect(modulesOf(chunks).filter((id) => others.test(id))).toEqual([]);
});

test("makePuzzle loads no kind up front", async () => {
  const { upFront } = await bundle('export { makePuzzle } from "@mots/engine";');
  expect(
    modulesOf(upFront).filter((id) => /dist\/(kinds\/.*\/|engines|lexicon|themes)/.test(id)),
  ).toEqual([]);
  expect(gzipped(upFront)).toBeLessThan(5000);
});

test.each([
  'export { makePuzzle } from "@mots/engine";',
  'export { renderPdf } from "@mots/engine/print";',
  'export { Puzzle } from "@mots/engine/react";',
])("no drawing is loaded up front by %s", async (source) => {
  const { upFront } = await bundle(source);
  expect(modulesOf(upFront).filter((id) => /dist\/pictures\/(?!marks)/.test(id))).toEqual([]);
});

test("the cursive font is fetched on first use, and a pack's code is only in a page that makes one", async () => {
  const { chunks, upFront } = await bundle('export { renderPdf } from "@mots/engine/print";');
  const isCursive = (id) => id.endsWith("cursive-bytes.js");
  expect([upFront, chunks].map((some) => modulesOf(some).some(isCursive))).toEqual([false, true]);
  expect(modulesOf(chunks).filter((id) => /dist\/print\/pack/.test(id))).toEqual([]);
});

test("a page that reads pasted text carries no decoder", async () => {
  const { chunks } = await bundle('export { readWordLists } from "@mots/engine";');
  expect(modulesOf(chunks).filter((id) => /text\.wasm|numfmt|saxen|magic-bytes/.test(id))).toEqual(
    [],
  );
});

test("a page that reads uploads, workbooks included, gains under 250 KB gzipped", async () => {
  const { chunks } = await bundle('export { decodeFile, readWordLists } from "@mots/engine";');
  expect(enginesOf(chunks)).toEqual(["text"]);
  const pasted = await bundle('export { readWordLists } from "@mots/engine";');
  expect(gzipped(chunks) - gzipped(pasted.chunks)).toBeLessThan(250_000);
});

test("no entry brings a Node module to a browser", async () => {
  const entries = [
    "",
    "/sudoku",
    "/crossword",
    "/compat",
    "/print",
    "/themes",
    "/lexicon",
    "/pictures",
  ];
  const { chunks } = await bundle(
    ...entries.map((entry) => `export * from "@mots/engine${entry}";`),
  );
  expect(chunks.filter(({ code }) => /["'`]node:/.test(code)).map(({ name }) => name)).toEqual([]);
});
