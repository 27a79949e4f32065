import { expect, test } from "vitest";
import { findWords, findWordsSync, generatePuzzleSync } from "@mots/engine";
import { errorOf } from "../support/errors.js";
import { ACCENTED, range } from "../support/samples.js";

const LINES = ["CHAT", "AÉTÉ", "TAHC"];
const placesOf = ({ found }) =>
  found.map(({ word, row, col, direction }) => `${word} ${row},${col} ${direction}`);

test("finds each word of a puzzle where it was hidden", async () => {
  for (const seed of range(10)) {
    const shape = seed % 2 ? "heart" : undefined;
    const { grid, placements } = generatePuzzleSync({
      words: ACCENTED,
      difficulty: "difficile",
      shape,
      seed,
    });
    const found = placements.map(({ displayWord, ...placement }) => ({
      ...placement,
      word: displayWord,
    }));
    const lines = grid.map((row) =>
      row
        .map((cell) => cell || " ")
        .join(" ")
        .trimEnd(),
    );
    expect(await findWords(grid, [...ACCENTED, "zzzz"])).toEqual({ found, missing: ["zzzz"] });
    expect(findWordsSync(lines, ACCENTED).found.map(({ direction }) => direction)).toEqual(
      found.map(({ direction }) => direction),
    );
  }
});

test.each([
  [LINES.map((line) => [...line])],
  [LINES],
  [LINES.join("\n").toLowerCase().normalize("NFD")],
  [`\uFEFF${LINES.map((line) => `  ${[...line].join(" ")} `).join("\r\n\r\n")}\r\n`],
  [LINES.map((line) => [...line].join("\t"))],
  [LINES.map((line) => [...line].join(", "))],
])("reads the grid %j", (grid) => {
  const result = findWordsSync(grid, ["chat", { word: "ete" }, "cat", "chat", " ", "étè"]);
  expect(placesOf(result)).toEqual([
    "chat 0,0 HORIZONTAL",
    "chat 2,3 HORIZONTAL_INVERSE",
    "ete 1,1 HORIZONTAL",
    "cat 0,0 VERTICAL",
  ]);
  expect(result.missing).toEqual(["étè"]);
});

test("a word never crosses a hole", () => {
  expect(findWordsSync(["CH.AT", "CH AT"], ["chat"]).missing).toEqual(["chat"]);
});

test.each([
  [["CHAT", "CHA", "CHAT"], ["chat"], "INVALID_GRID"],
  [[["CH", "A"]], ["chat"], "INVALID_GRID"],
  ["", ["chat"], "INVALID_GRID"],
  [7, ["chat"], "INVALID_OPTIONS"],
  [LINES, "chat", "INVALID_OPTIONS"],
  [LINES, ["a"], "INVALID_WORD"],
  [["A".repeat(65)], ["chat"], "LIMIT_EXCEEDED"],
  [
    range(64).map(() => "A".repeat(64)),
    range(8, 2).map((length) => "a".repeat(length)),
    "LIMIT_EXCEEDED",
  ],
])("bad input %# is refused", (grid, words, code) => {
  expect(errorOf(() => findWordsSync(grid, words)).code).toBe(code);
});
