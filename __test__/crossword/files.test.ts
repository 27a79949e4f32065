// Validation, saved JSON and ipuz.
import { parse, parseIpuz } from "@xwordly/xword-parser";
import { describe, expect, test } from "vitest";
import {
  generateArrowwordSync,
  generateCrissCrossSync,
  generateCrosswordSync,
  generateFillInSync,
  generateSplitWordsSync,
  parseCrosswords,
  toIpuz,
  validateCrossword,
  validateCrosswordSync,
} from "@mots/engine/crossword";
import { runsOf } from "../support/crossword-checker.js";
import { errorOf } from "../support/errors.js";
import { FARM, FIXED_LEXICON as lexicon } from "./samples.js";

const PUZZLES = {
  school: generateCrissCrossSync({ words: FARM, seed: 1 }),
  fillIn: generateFillInSync({ words: ["mare", "gare", "rare", "tare"], seed: 1 }),
  newspaper: generateCrosswordSync({ lexicon, force: 2, seed: 1 }),
  arrows: generateArrowwordSync({ lexicon, force: 2, seed: 1 }),
  split: generateSplitWordsSync({ words: FARM, count: 4, seed: 1 }),
};
const { split: _, ...GRIDS } = PUZZLES;

/** A puzzle whose entries are the runs of these lines. */
function drawn(...lines) {
  const rows = lines.map((line) => [...line].map((cell) => (cell === "." ? null : cell)));
  const puzzle = { version: 1, kind: "criss-cross", id: "x", seed: 0, rows, across: [], down: [] };
  const starts = [...new Set(runsOf(rows).map(({ cells }) => String(cells[0])))];
  for (const { direction, cells, text } of runsOf(rows)) {
    const [number, [row, col]] = [starts.indexOf(String(cells[0])) + 1, cells[0]];
    puzzle[direction].push({
      number,
      row,
      col,
      len: text.length,
      answer: text,
      word: text,
      clue: "?",
    });
  }
  return puzzle;
}

const codesOf = (findings) => [...new Set(findings.map(({ code }) => code))];

describe("validateCrossword", () => {
  test.each(Object.entries(PUZZLES))(
    "accepts %s, with a key that it does not know",
    async (_name, puzzle) => {
      expect(await validateCrossword({ ...puzzle, index: 3 })).toMatchObject({
        valid: true,
        errors: [],
      });
    },
  );

  // oxfmt-ignore
  test.each([
    ["MALFORMED", "school", (p) => (p.version = 3)],
    ["MALFORMED", "school", (p) => (p.kind = "sudoku")],
    ["MALFORMED", "school", (p) => (p.rows = [])],
    ["MALFORMED", "school", (p) => p.rows[1].pop()],
    ["MALFORMED", "school", (p) => (p.rows[0][0] = "ab")],
    ["MALFORMED", "school", (p) => (p.across[0].row = -1)],
    ["MALFORMED", "fillIn", (p) => p.givens.push({ row: 99, col: 0 })],
    ["MALFORMED", "split", (p) => (p.pairs[0].id = p.pairs[1].id)],
    ["WORD_MISMATCH", "newspaper", (p) => (p.rows[0][0] = "W")],
    ["WORD_MISMATCH", "school", (p) => (p.across[0].word = "autre")],
    ["WORD_MISMATCH", "school", (p) => p.across.push({ ...p.across[0], len: 2 ** 32 - 1, answer: "X" })],
    ["WORD_MISMATCH", "split", (p) => (p.pairs[0].part1 += "X")],
    ["UNLISTED_RUN", "newspaper", (p) => p.down.pop()],
    ["WRONG_NUMBER", "school", (p) => p.down[0].number++],
    ["CLUE_GIVES_ANSWER", "school", (p) => (p.down[0].clue = `C’est ${p.down[0].word} !`)],
    ["WRONG_CLUE_CELL", "arrows", (p) => delete p.across[0].clueCell],
    ["WRONG_CLUE_CELL", "arrows", (p) => (p.across[0].clueCell = { row: 0, col: 4 })],
    ["WRONG_CLUE_CELL", "arrows", (p) => p.rows.push(p.rows[0].map(() => null))],
    ["SEVERAL_SOLUTIONS", "fillIn", (p) => p.givens.pop()],
    ["WRONG_ORDER", "split", (p) => (p.part2Order = p.pairs.map(({ id }) => id))],
    ["WRONG_ORDER", "split", (p) => p.part2Order.pop()],
  ])("finds %s in a changed %s (%#)", (code, name, change) => {
    const puzzle = structuredClone(PUZZLES[name]);
    change(puzzle);
    const { valid, errors } = validateCrosswordSync(puzzle);
    expect([valid, codesOf(errors)]).toEqual([false, [code]]);
  });

  test.each([
    [["LONE_LETTER"], [], ["CHAT.", "....A"]],
    [["DISCONNECTED"], [], ["CHAT", "....", "RAT."]],
    [["DUPLICATE_WORD"], [], ["RAT", "A..", "T.."]],
    [[], ["RELATED_WORDS"], ["RATS", "A...", "T..."]],
    [[], ["RUDE_WORD"], ["CON", "A..", "R.."]],
    [[], ["RUDE_WORD"], ["EMMERDER"]],
    [[], [], ["CONTE", "A....", "R...."]],
  ])("finds %j and warns of %j in %j", (errors, warnings, lines) => {
    const report = validateCrosswordSync(drawn(...lines));
    expect([codesOf(report.errors), codesOf(report.warnings)]).toEqual([errors, warnings]);
  });

  test("names the run that is no entry, and its cells", () => {
    const puzzle = { ...drawn("ABP", "M..", "I.."), across: [] };
    expect(validateCrosswordSync(puzzle).errors).toMatchObject([
      { words: ["ABP"], cells: [0, 1, 2].map((c) => ({ r: 0, c })) },
    ]);
  });

  test("warns of clues that are missing or too long", () => {
    const puzzle = structuredClone(PUZZLES.arrows);
    puzzle.across[0].clue = "111111 222222 333333";
    puzzle.across[1].clue = " ";
    expect(codesOf(validateCrosswordSync(puzzle).warnings)).toEqual(["MISSING_CLUE", "LONG_CLUE"]);
  });

  test("finds a second pairing in a dictionary", () => {
    const puzzle = generateSplitWordsSync({ words: ["lapin", "sabot"], dictionary: false });
    expect(validateCrosswordSync(puzzle).valid).toBe(true);
    expect(validateCrosswordSync(puzzle, { dictionary: ["Sapin"] }).errors).toMatchObject([
      { code: "SEVERAL_SOLUTIONS", words: ["sabot", "lapin"] },
    ]);
  });

  test.each([[null], [3], ["text"], [[]], [{}]])("reports on %j", (value) => {
    expect(codesOf(validateCrosswordSync(value).errors)).toEqual(["MALFORMED"]);
  });

  test.each([[NaN], [Infinity], [1n], [new Date(0)], ["\uD800"]])(
    "reports on a puzzle that holds what JSON cannot (%#)",
    async (id) => {
      const puzzle = { ...PUZZLES.split, id };
      const errors = [{ code: "MALFORMED", message: expect.stringContaining("puzzle.id") }];
      const report = { valid: false, errors, warnings: [] };
      expect(validateCrosswordSync(puzzle)).toEqual(report);
      expect(await validateCrossword(puzzle)).toEqual(report);
      expect(await validateCrossword(puzzle, { dictionary: ["sapin"] })).toEqual(report);
    },
  );

  test("refuses an option that holds what JSON cannot", () => {
    const error = errorOf(() => validateCrosswordSync(PUZZLES.split, { timeBudgetMs: NaN }));
    expect(error.code).toBe("INVALID_OPTIONS");
  });
});

describe("parseCrosswords", () => {
  const puzzles = Object.values(PUZZLES);

  test.each([
    ["an array", JSON.stringify(puzzles, null, 2)],
    ["a series", JSON.stringify({ puzzles, failures: [] })],
    ["JSON Lines", puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\r\n`).join("")],
    ["bytes with a mark", Buffer.from(`\uFEFF${JSON.stringify(puzzles)}`)],
  ])("reads %s", (_name, content) => {
    expect(parseCrosswords(content)).toEqual(puzzles);
  });

  test.each([
    ["", "holds no crossword"],
    [JSON.stringify(PUZZLES.school).slice(0, -9), "Line 1: the JSON"],
    [JSON.stringify([PUZZLES.school, { ...PUZZLES.split, version: 3 }]), "At [1]: version is 3"],
    [`${JSON.stringify(PUZZLES.split)}\n{"version":1}`, "Line 2: puzzle.kind is required"],
    [`${JSON.stringify(PUZZLES.split)}\n{"seed":1e999}`, "Line 2: puzzle.seed cannot be Infinity"],
  ])("says what is wrong with a file (%#)", (content, cause) => {
    const { code, message } = errorOf(() => parseCrosswords(content));
    expect([code, message]).toEqual(["INVALID_GRID", expect.stringContaining(cause)]);
  });
});

describe("toIpuz", () => {
  test.each(Object.entries(GRIDS))(
    "gives a %s that another program reads back",
    (_name, puzzle) => {
      const { title, grid, clues } = parse(JSON.stringify(toIpuz(puzzle, { title: "Été" })));
      expect(title).toBe("Été");
      expect(
        grid.cells.map((row) => row.map((cell) => (cell.isBlack ? null : (cell.solution ?? null)))),
      ).toEqual(puzzle.rows);
      for (const direction of ["across", "down"]) {
        const entries = puzzle[direction];
        expect(clues[direction]).toMatchObject(
          entries.map(({ number, clue, len, answer }) => ({
            number,
            text: clue || `(${entries.some((it) => it.clue) ? [...answer].sort().join("") : len})`,
          })),
        );
        expect(entries.map(({ row, col }) => grid.cells[row][col].number)).toEqual(
          entries.map(({ number }) => number),
        );
      }
    },
  );

  test("shows the givens and the words of a fill-in", () => {
    const { rows, givens } = PUZZLES.fillIn;
    const read = parseIpuz(JSON.stringify(toIpuz(PUZZLES.fillIn)));
    expect(read.intro).toBe("gare, mare, rare, tare");
    expect(read.puzzle.flat().flatMap(({ value }) => value ?? [])).toEqual(
      givens.map(({ row, col }) => rows[row][col]),
    );
  });

  test("keeps markup as text", () => {
    const puzzle = drawn("OR");
    puzzle.across[0].clue = "<b> & co";
    expect(toIpuz(puzzle).clues.Across).toEqual([[1, "&lt;b&gt; &amp; co"]]);
  });

  test.each([
    ["a short row", ({ rows }) => rows[1].pop()],
    ["a number for a letter", ({ rows }) => rows[0].fill(7)],
    ["an entry with no number", ({ across }) => delete across[0].number],
  ])("refuses %s", (_name, damage) => {
    const puzzle = structuredClone(PUZZLES.newspaper);
    damage(puzzle);
    expect(errorOf(() => toIpuz(puzzle)).code).toBe("INVALID_GRID");
  });

  test("refuses what has no grid", () => {
    expect(errorOf(() => toIpuz(PUZZLES.split)).code).toBe("INVALID_OPTIONS");
    expect(errorOf(() => toIpuz({ rows: 3 })).code).toBe("INVALID_GRID");
  });
});
