import * as fc from "fast-check";
import { expect } from "vitest";

/** Freezes a game, so that a reducer that writes into it throws. */
function frozen(value) {
  if (typeof value === "object" && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A function that plays moves in turn with `reduce`. */
export const player =
  (reduce) =>
  (game, ...moves) =>
    moves.reduce((before, move) => reduce(frozen(before), move), game);

/** Whatever is in `members` of a saved game, restoring gives one that plays and restores again. */
export function expectSafeRestore(create, puzzle, members, check) {
  const small = fc.integer({ min: -1, max: 9 });
  const place = fc.record({
    row: small,
    col: small,
    r: small,
    c: small,
    left: small,
    right: small,
  });
  const edit = fc.record({ row: small, col: small, content: fc.jsonValue() });
  const junk = fc.oneof(
    fc.jsonValue(),
    fc.array(fc.oneof(place, fc.array(fc.oneof(place, edit, fc.jsonValue())))),
  );
  const damage = fc.record(Object.fromEntries(members.map((name) => [name, junk])));
  fc.assert(
    fc.property(damage, (changed) => {
      const game = create(puzzle, { ...create(puzzle), ...changed });
      expect(create(puzzle, JSON.stringify(game))).toEqual(game);
      check(game);
    }),
    { seed: 1, numRuns: 200 },
  );
  for (const saved of [null, "", "{", "[]", 7, { ...create(puzzle), version: 2 }]) {
    expect(create(puzzle, saved)).toEqual(create(puzzle));
  }
}
