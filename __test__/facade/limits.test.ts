import { expect, test } from "vitest";
import * as engine from "@mots/engine";
import { AWKWARD_LISTS, LIMITS } from "../support/limit-cases.js";
import { errorOf, rejectionOf } from "../support/errors.js";

test.each(Object.entries(LIMITS).filter(([, { isLong }]) => !isLong))(
  "%s: taken at the limit",
  async (_, { limit, prepare }) => {
    expect(await prepare(limit)()).toBeTruthy();
  },
);

test.each(Object.entries(LIMITS))(
  "%s: refused one over",
  async (_, { limit, prepare, code = "LIMIT_EXCEEDED" }) => {
    expect((await rejectionOf(Promise.resolve().then(prepare(limit + 1)))).code).toBe(code);
  },
);

test.each(Object.entries(AWKWARD_LISTS))(
  "%s ends in a valid puzzle or a typed error",
  (_, options) => {
    let outcome;
    try {
      outcome = engine.validatePuzzleSync(
        engine.generatePuzzleSync({ ...options, seed: 1, timeBudgetMs: 1000 }),
        { timeBudgetMs: 60_000 },
      ).valid;
    } catch (error) {
      outcome = error.code;
    }
    expect([true, "PLACEMENT_FAILED", "TIME_BUDGET_EXCEEDED"]).toContain(outcome);
  },
);

test("a request that refers to itself is refused", () => {
  const words = ["chat"];
  words.push(words);
  expect(errorOf(() => engine.generatePuzzleSync({ words })).code).toBe("INVALID_OPTIONS");
});
