import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as engine from "@mots/engine";
import {
  anyText,
  anyValue,
  damaged,
  expectSettled,
  expectTyped,
  fewer,
  mostlyTampered,
} from "../support/hostile.js";
import { ANIMALS, FUZZ } from "../support/samples.js";

const ENTRIES = [
  { word: "le chat", clue: "Il miaule" },
  { word: "loup", label: "un loup" },
  "l’âne",
];
const PUZZLE = engine.generatePuzzleSync({ words: ENTRIES, articles: "list", seed: 1 });
const LINES = PUZZLE.grid.map((cells) => cells.join(" "));

test("entries and classroom options, whose every result must validate", () => {
  const options = mostlyTampered(
    {
      words: ENTRIES,
      articles: "list",
      tooLong: "skip",
      size: 6,
      language: "es",
      requireDirections: true,
    },
    { words: ANIMALS, mysteryWord: "ferme", mysteryClue: "On y vit", autoSize: true },
    { words: ANIMALS, mysteryWord: "ferme", autoSize: true, shape: "heart" },
  );
  const property = fc.property(options, (given) => {
    const puzzle = expectTyped(() =>
      engine.generatePuzzleSync({ seed: 1, ...given, timeBudgetMs: 20 }),
    );
    expect(puzzle ? engine.validatePuzzleSync(puzzle).errors : []).toEqual([]);
  });
  fc.assert(property, FUZZ);
});

/** Changes that keep a puzzle's lists in step, so that it still crosses packed. */
const EDITS = {
  cell: (puzzle, at, text) => (puzzle.grid[at % puzzle.size][(at >> 4) % puzzle.size] = text),
  ownCell({ grid, placements }, at, text) {
    const { r, c } = placements[at % placements.length].cells[1];
    grid[r][c] = text;
  },
  listed({ wordList, placements }, at, text) {
    wordList[at % wordList.length].word = placements[at % wordList.length].displayWord = text;
  },
  placed: ({ placements }, at, text) => (placements[at % placements.length].word = text),
  solved: ({ solutionData: { words } }, at, text) => (words[at % words.length].word = text),
  shortened({ placements, solutionData }, at) {
    for (const list of [placements, solutionData.words]) list[at % list.length].cells.length = 2;
  },
  repeated({ wordList, placements, solutionData }, at) {
    for (const list of [wordList, placements, solutionData.words])
      list.push(structuredClone(list[at % list.length]));
  },
  resized: (puzzle, at) => (puzzle.solutionData.size = 1 + (at % 12)),
};

test("validatePuzzle, whose report must not depend on how a puzzle crosses", () => {
  const words = ["chat", "cœur", "été", "arc-en-ciel", "kayak"];
  const texts = ["A", "É", "Œ", "a", "", "AB", "CHAT", "Chat", "COEUR", "CŒUR", "ETE", "ÉTÉ"];
  const edit = fc.tuple(
    fc.constantFrom(...Object.values(EDITS)),
    fc.nat(),
    fc.constantFrom(...texts),
  );
  const options = fc.record({ seed: fc.nat(), simplifyAccents: fc.boolean() });
  const property = fc.property(options, fc.array(edit, { maxLength: 2 }), (given, edits) => {
    const puzzle = engine.generatePuzzleSync({ words, size: 9, difficulty: "difficile", ...given });
    for (const [change, at, text] of edits) change(puzzle, at, text);
    const reports = (label) => {
      const { grid: gridData, wordList, solutionData, placements } = puzzle;
      wordList[0].label = placements[0].label = label;
      return [puzzle, { gridData, wordList, solutionData }].map((it) =>
        engine.validatePuzzleSync(it),
      );
    };
    // Only JSON carries a character beyond 16 bits.
    expect(reports("plage")).toEqual(reports("🏖"));
  });
  fc.assert(property, FUZZ);
});

test("findWords, whose readings must lie on a line", async () => {
  const grids = fc.oneof(mostlyTampered(PUZZLE.grid, LINES), damaged([LINES.join("\n")]));
  const words = fc.oneof(fc.constant(["chat", "loup"]), mostlyTampered(ENTRIES));
  const property = fc.asyncProperty(grids, words, async (grid, sought) => {
    const answer = expectTyped(() => engine.findWordsSync(grid, sought));
    expect(await expectSettled(engine.findWords(grid, sought))).toEqual(answer);
    for (const { row, col, cells } of answer?.found ?? []) {
      const [dr, dc] = [cells[1].r - row, cells[1].c - col];
      expect(cells).toEqual(cells.map((_, step) => ({ r: row + step * dr, c: col + step * dc })));
    }
  });
  await fc.assert(property, fewer(2));
});

test("readWordLists, whose entries and notes must point at lines of the text", () => {
  const files = [
    "Animaux :\nle chat : il miaule\n2. cheval (chevaux)\n\n# Fruits\n- pomme, poire",
    'Mot;Définition;Niveau\nchat;"Il miaule; il dort";CP\nloup;Il hurle;CE1',
    JSON.stringify({ Mer: ["thon", { mot: "raie", definition: "Poisson plat" }] }, null, 1),
  ];
  const options = fc.oneof(
    { arbitrary: fc.constant(undefined), weight: 4 },
    mostlyTampered({ column: 1 }),
  );
  const property = fc.property(
    fc.oneof(damaged(files), damaged(files), anyValue),
    options,
    (text, given) => {
      const read = expectTyped(() => engine.readWordLists(text, given));
      if (!read) return;
      const lineCount = text.split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/).length;
      const notes = [...read.skipped, ...read.doubts];
      for (const { line } of [...read.lists.flatMap(({ entries }) => entries), ...notes])
        expect(line >= 1 && line <= lineCount).toBe(true);
      for (const note of notes) expect(engine.messageFor(note)).toContain(`${note.line}`);
    },
  );
  fc.assert(property, FUZZ);
});

test("decodeFile, which must give text", () => {
  const encoded = fc
    .tuple(anyText, fc.constantFrom("utf8", "utf16le", "latin1"))
    .map(([text, encoding]) => Buffer.from(`école\n${text}`, encoding));
  const property = fc.property(fc.oneof(encoded, fc.uint8Array(), anyValue), (content) => {
    expect(expectTyped(() => engine.decodeFile(content)) ?? "").toBeTypeOf("string");
  });
  fc.assert(property, FUZZ);
});

test("messageFor, which must give a sentence for anything", () => {
  const details = {
    field: "words[0]",
    words: ["x"],
    limit: 2,
    actual: 3,
    suggestedSize: 9,
    line: 1,
  };
  const codes = ["INVALID_WORD", "INVALID_OPTIONS", "LIMIT_EXCEEDED", "PLACEMENT_FAILED"];
  const problems = mostlyTampered(
    ...codes.map((code) => ({ code, details })),
    { report: engine.validatePuzzleSync({ ...PUZZLE, wordList: [] }) },
    { line: 2, text: "1984", reason: "" },
  );
  const property = fc.property(problems, fc.constantFrom("fr", "en"), (problem, language) => {
    expect(engine.messageFor(problem, language)).toMatch(/^\P{Cc}{10,}$/u);
  });
  fc.assert(property, FUZZ);
});
