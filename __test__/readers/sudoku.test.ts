import { describe, expect, test } from "vitest";
import { generateFromSeed, parseSudoku } from "@mots/engine/sudoku";
import { errorOf } from "../support/errors.js";

const { grid, solution } = generateFromSeed(1, { difficulty: "easy" });
const LINE = grid.flat().join("");
const SOLVED = solution.flat().join("");
const rows = (write, blank = ".", source = grid) =>
  source
    .map((row, index) =>
      write(
        row.map((value) => value || blank),
        index,
      ),
    )
    .join("\n");
const barred = (row) => row.join("").replace(/(...)(?=.)/g, "$1|");
const gridsOf = (content, options) => parseSudoku(content, options).map((puzzle) => puzzle.grid);

test.each(
  Object.entries({
    ...Object.fromEntries(
      [...".0_*x"].map((blank) => [`a line with ${blank}`, LINE.replaceAll("0", blank)]),
    ),
    "a rating": `${LINE}  1.2\r\n`,
    "an id first": `0a1b2c3d4e5f ${LINE} 1.2`,
    sdk: `#A an author\n[Puzzle]\n${rows((row) => row.join(""))}\n[State]\n${rows((row) => row.join(""), ".", solution)}`,
    ss: rows((row, index) => (index === 3 || index === 6 ? "-----------\n" : "") + barred(row)),
    "spaced rows under a title": `Grille du jour\n\n${rows((row) => row.join(" "), "0")}`,
    "a ruled table": rows((row) => `+---+---+\n| ${row.join(" | ")} |`, " "),
    "CSV cells": rows((row) => row.join(","), ""),
    "a spreadsheet's export": `Sudoku;;;;;;;;;\n;;;;;;;;;\n${rows((row) => `${row.join(";")};`, "")}\n;;;;;;;;;`,
    "a CSV row": grid.flat().join(","),
    "JSON grid": JSON.stringify({ grid }),
    "JSON initial": JSON.stringify({ initial: grid, grid: solution }),
    "nested JSON with nulls": JSON.stringify(grid.map((row) => row.map((value) => value || null))),
    "flat JSON": JSON.stringify(grid.flat()),
    "JSON strings": JSON.stringify({ puzzles: [{ puzzle: grid.map((row) => row.join("")) }] }),
    "JSON rows, one a line": grid.map((row) => JSON.stringify(row)).join("\n"),
    "UTF-16": Buffer.from(`\uFEFF${LINE}`, "utf16le"),
  }),
)("%s", (_, content) => {
  expect(gridsOf(content)).toEqual([grid]);
});

test.each([
  `${LINE},${SOLVED}`,
  `quizzes,solutions\n${LINE},${SOLVED}`,
  `${LINE}\nSolution\n${SOLVED}`,
  JSON.stringify({ grid: LINE, solution }),
])("a solution is kept: %#", (content) => {
  expect(parseSudoku(content)).toEqual([{ grid, solution }]);
});

test("facts are kept, and a file may hold many puzzles", () => {
  expect(
    parseSudoku(JSON.stringify({ id: 3, grid, metadata: { seed: "12", difficulty: "Easy" } })),
  ).toEqual([{ grid, id: "3", seed: 12, difficulty: "easy" }]);
  const block = rows((row) => row.join(""));
  for (const content of [
    `${LINE}\n${LINE}`,
    `Grid 01\n${block}\nGrid 02\n${block}`,
    `${block}\n\n${block}`,
    JSON.stringify([grid, grid]),
    `{"grid":"${LINE}"}\n`.repeat(2),
  ]) {
    expect(gridsOf(content)).toEqual([grid, grid]);
  }
  expect(gridsOf("1.34.41221..4.21\n".repeat(3)).map((small) => small.length)).toEqual([4, 4, 4]);
});

describe.each([16, 25])("size %i", (size) => {
  const large = generateFromSeed(1, { size, difficulty: "easy" }).grid;
  const written = (symbolOf, blank, between = "") =>
    large
      .map((row) => row.map((value) => (value ? symbolOf(value) : blank)).join(between))
      .join("\n");
  const hex = (value) => (value - 1).toString(36);

  test.each([
    ["spaced numbers", written(String, "0", " ")],
    ["letters", written((value) => String.fromCharCode(64 + value), ".")],
    ["digits from 0, then letters", written(hex, ".")],
    [
      "digits from 1, then letters, on one line",
      written((value) => value.toString(36), "0").replaceAll("\n", ""),
    ],
  ])("as %s", (_, content) => {
    expect(gridsOf(content)).toEqual([large]);
  });

  test("is refused where its alphabet is in doubt, until that is given", () => {
    const content = written(hex, ".").replaceAll("0", ".");
    expect(errorOf(() => parseSudoku(content)).message).toMatch(/alphabet is ambiguous/);
    expect(gridsOf(content, { alphabet: "hex" })).toEqual([
      large.map((row) => row.map((value) => (value === 1 ? 0 : value))),
    ]);
    expect(errorOf(() => parseSudoku(written((value) => value - 1, ".", " "))).message).toMatch(
      /may run from 0/,
    );
  });
});

test.each([
  ["a short line", `${LINE}\n${LINE.slice(1)}`, /^Line 2: there are 80 cells/],
  ["a stray letter", `${LINE.slice(1)}Z`, /^Line 1: row 9, column 9 holds "Z"/],
  ["a lost row", rows((row) => row.join("")).slice(10), /^Line 1: .*8 rows/],
  [
    "a short CSV row",
    rows((row, index) => row.slice(index === 4 ? 1 : 0).join(","), "0"),
    /^Line 5: this row has 8 cells/,
  ],
  ["a lost CSV row", rows((row) => row.join(","), "0").slice(18), /8 rows of 9 cells/],
  ["prose between puzzles", `${LINE}\nplus dur\n${LINE}`, /^Line 2: "plus dur" is not a sudoku/],
  ["a short solution", `${LINE} ${SOLVED.slice(1)}`, /solution has 80 cells/],
  ["a solution with blanks", `${LINE} ${LINE}`, /solution has blank cells/],
  ["a JSON row that is short", JSON.stringify(grid.with(2, [1])), /row 3 has 1 cells/],
  ["a JSON size that disagrees", JSON.stringify({ grid, size: 16 }), /size is given as 16/],
  ["JSON with no grid", '{"cells": []}', /must have a "grid"/],
  ["a later version", JSON.stringify({ version: 2, grid }), /version 2/],
  ["a PDF", "%PDF-1.7", /This is a PDF/],
  ["no puzzle", "Bonjour", /holds no sudoku/],
])("%s is refused with its cause", (_, content, message) => {
  expect(errorOf(() => parseSudoku(content))).toMatchObject({
    code: "INVALID_GRID",
    message: expect.stringMatching(message),
  });
});
