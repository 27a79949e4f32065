// Whatever comes in, the answer is a result or a typed error that is not INTERNAL.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  generatePuzzleSync,
  parseSudoku,
  parseWordBank,
  PuzzleGenerationError,
  validatePuzzleSync,
} from "@mots/engine";
import { renderSvg } from "@mots/engine/print";
import { generateFromSeed, puzzleToString } from "@mots/engine/sudoku";
import { Reply } from "../dist/facade/reply.js";
import { ACCENTED, FUZZ } from "./support/samples.js";
import { DIRECTIONS } from "./support/word-checker.js";

const ENGINES = {};
for (const module of ["words", "wordtools", "sudoku"])
  ENGINES[module] = (await import(`../dist/engines/${module}.node.js`)).engine;

/** Gives the result, or `undefined` after a proper refusal. */
function expectTyped(call) {
  try {
    return call();
  } catch (error) {
    return expectRefusal(error);
  }
}

function expectRefusal(error) {
  if (!(error instanceof PuzzleGenerationError) || error.code === "INTERNAL") throw error;
  expect(error.message).not.toMatch(/\p{Cc}/u);
}

const anyText = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.string({ unit: "grapheme", maxLength: 6 }),
  fc.stringMatching(/^([a-eéßİǅœ#. ]|\u0301|\u200D){0,7}$/),
);
const anyValue = fc.oneof(
  fc.integer({ min: -2, max: 70 }),
  anyText,
  fc.constantFrom(2 ** 53 - 1, -(2 ** 53) + 1, 1e300, ...DIRECTIONS),
  fc.anything({ maxDepth: 2 }),
);

/** `text` with a few spans cut out, doubled or written over. */
function damaged(texts) {
  const patch = fc.oneof(
    fc.constantFrom(
      "",
      "\n",
      ",",
      ";",
      '"',
      "\t",
      "[",
      "]",
      "{",
      "}",
      "null",
      "0",
      "-1",
      "1e99",
      "#",
      "|",
      " ",
      ":",
    ),
    anyText,
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.option(patch, { freq: 4 })), {
    maxLength: 4,
  });
  return fc.tuple(fc.constantFrom(...texts), edits).map(([original, changes]) =>
    changes.reduce((text, [place, length, written]) => {
      const at = place % (text.length + 1);
      return (
        text.slice(0, at) +
        (written ?? text.slice(at, at + length).repeat(2)) +
        text.slice(at + length)
      );
    }, original),
  );
}

/** A copy of `value` with a few of its parts replaced. */
function tampered(value) {
  const edits = fc.array(fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), anyValue), {
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((changes) => {
    const copy = structuredClone(value);
    for (const [path, replacement] of changes) {
      let [holder, key] = [{ copy }, "copy"];
      for (const step of path) {
        const keys = typeof holder[key] === "object" ? Object.keys(holder[key] ?? {}) : [];
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
      }
      holder[key] = structuredClone(replacement);
    }
    return copy;
  });
}

const SUDOKU = generateFromSeed(1);
const PUZZLE = generatePuzzleSync({
  words: ACCENTED,
  shape: "circle",
  size: 13,
  simplifyAccents: false,
  seed: 1,
});
const CELLS = SUDOKU.grid
  .flat()
  .map((value) => String.fromCharCode(65 + value))
  .join("");

test("the request decoder", () => {
  const requests = [
    `words.generate ${JSON.stringify({ words: ACCENTED, rows: 12, cols: 14, alphabet: { A: 1 }, directions: DIRECTIONS, seed: 1, timeBudgetMs: 50 })}`,
    `wordtools.validate ${JSON.stringify({ context: { words: ACCENTED }, puzzle: PUZZLE })}`,
    `words.normalize ${JSON.stringify({ words: ACCENTED })}`,
    'sudoku.generate {"seed":1,"size":9,"difficulty":"hard","symmetry":"none","validateUniqueness":true,"maxRetries":9}',
    ...["solutions", "explain", "reason"].map(
      (name) => `sudoku.${name} {"grid":"${CELLS}","maxSolutions":3,"timeBudgetMs":50}`,
    ),
  ];
  const bodies = fc.constantFrom(...requests).chain((request) => {
    const [operation, body] = request.split(/ (.*)/s);
    return damaged([body]).map((text) => `${operation} ${text}`);
  });
  fc.assert(
    fc.property(bodies, (request) => {
      const error = new Reply(ENGINES[request.split(".")[0]]().callSync(request)).open();
      expect(error?.code).not.toBe("INTERNAL");
      expect(error?.message ?? "").not.toMatch(/\p{Cc}/u);
    }),
    FUZZ,
  );
});

test("generatePuzzle, whose every result must validate", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const words = fc.array(
    anyText.map((text) => `${text}ab`),
    { maxLength: 8 },
  );
  const options = fc.record(
    {
      words,
      size: side,
      rows: side,
      cols: side,
      forbiddenWords: words,
      alphabet: anyText,
      accentedFill: fc.boolean(),
      simplifyAccents: fc.boolean(),
      directions: fc.subarray(DIRECTIONS),
      shape: fc.oneof(fc.constantFrom("star", "tree"), fc.array(fc.stringMatching(/^[#.]{0,12}$/))),
      mysteryWord: anyText,
      extraWords: words,
      seed: fc.nat(),
    },
    { requiredKeys: [] },
  );
  const some = fc.tuple(
    options,
    words,
    fc.subarray(["rows cols", "shape", "alphabet", "mysteryWord extraWords"], { minLength: 2 }),
  );
  const property = fc.property(some, ([all, listed, dropped]) => {
    const kept = Object.entries(all).filter(([name]) => !dropped.join(" ").includes(name));
    const puzzle = expectTyped(() =>
      generatePuzzleSync({
        words: listed,
        seed: 1,
        ...Object.fromEntries(kept),
        timeBudgetMs: 200,
      }),
    );
    expect(puzzle ? validatePuzzleSync(puzzle).errors : []).toEqual([]);
  });
  fc.assert(property, FUZZ);
});

test("validatePuzzle, which must give a report", () => {
  const property = fc.property(fc.oneof(tampered(PUZZLE), anyValue), (puzzle) => {
    expect(validatePuzzleSync(puzzle)).toMatchObject({ valid: expect.any(Boolean) });
  });
  fc.assert(property, FUZZ);
});

test("the printer", async () => {
  const { grid, wordList, solutionData } = PUZZLE;
  const puzzles = fc.oneof(
    tampered({ grid, wordList, solutionData, title: "Titre" }),
    tampered(SUDOKU),
  );
  await fc.assert(
    fc.asyncProperty(puzzles, (puzzle) => renderSvg(puzzle).then(() => {}, expectRefusal)),
    { ...FUZZ, numRuns: FUZZ.numRuns / 5 },
  );
});

test("the word reader, whose words must be printable", () => {
  const files = [
    ACCENTED.join("\n"),
    ACCENTED.join(", "),
    `Titre\n\nN°;Mot;Niveau\n1;"école";CP\n2;cœur;CE1`,
    "1. chat\n2. loup",
    JSON.stringify([{ word: "chat", grade: 1 }, "loup"]),
  ];
  const property = fc.property(
    fc.oneof(damaged(files), fc.uint8Array(), fc.json()),
    fc.constantFrom(undefined, "all", 2, "mot"),
    (content, column) => {
      for (const { word } of expectTyped(() => parseWordBank(content, { column })) ?? [])
        expect(word).toMatch(/^\P{Cc}*\p{L}\P{Cc}*$/u);
    },
  );
  fc.assert(property, FUZZ);
});

test("the sudoku reader, whose grids must be well formed", () => {
  const files = [
    SUDOKU.grid.flat().join(""),
    SUDOKU.grid.join("\n"),
    JSON.stringify(SUDOKU),
    puzzleToString(SUDOKU),
    puzzleToString(generateFromSeed(1, { size: 16 })),
  ];
  const property = fc.property(fc.oneof(damaged(files), fc.uint8Array(), fc.json()), (content) => {
    for (const { grid } of expectTyped(() => parseSudoku(content)) ?? [])
      expect(puzzleToString({ grid })).toMatch(/^# size=/);
  });
  fc.assert(property, FUZZ);
});
