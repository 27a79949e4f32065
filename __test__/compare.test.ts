import { expect, test } from "vitest";
import { firstDifference } from "../scripts/compare/difference.js";

test("a result may gain a member, and its wording and times may change", () => {
  const before = { grid: [["A"]], warnings: [{ code: "X", message: "old" }], elapsedMs: 1 };
  const after = { grid: [["A"]], warnings: [{ code: "X", message: "new", n: 2 }], elapsedMs: 9 };
  expect(firstDifference(before, after)).toBeUndefined();
});

test.each([
  [{ grid: [["A", "B"]] }, { grid: [["A", "C"]] }, ".grid.0.1"],
  [{ words: ["a"] }, { words: ["a", "b"] }, ".words"],
  [{ seed: 1 }, {}, ".seed"],
  [{ message: "why" }, {}, ".message"],
  [{ value: 1 }, { error: {} }, ".value"],
])("%j and %j differ at %s", (before, after, path) => {
  expect(firstDifference(before, after)?.path).toBe(path);
});

test("an excuse covers only the part that it accepts", () => {
  const isFirst = (before) => before?.id === 1;
  const before = [1, 2].map((id) => ({ id, letter: "A" }));
  const after = [1, 2].map((id) => ({ id, letter: "B" }));
  expect(firstDifference(before, after, isFirst)?.path).toBe(".1.letter");
});
