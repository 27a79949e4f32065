// For callers that fill a grid of their own. The engine has its own copy of these weights.
import { checkArray } from "../options.js";

/** How often each letter comes in French filler, in about a thousand. */
// oxfmt-ignore
export const FRENCH_LETTER_WEIGHTS: Readonly<Record<string, number>> = {
  E: 174, A: 82, S: 79, I: 75, N: 71, R: 66, T: 63, O: 50, L: 49, U: 44, D: 42, C: 36, M: 33,
  P: 31, G: 12, B: 11, V: 11, H: 10, F: 10, Q: 9, J: 5, X: 3, Z: 3, K: 2, W: 2, Y: 1,
};

let tickets: string | undefined;

/** A letter by French frequency. `rng` returns numbers in [0, 1). */
export function weightedRandomLetter(rng: () => number): string {
  tickets ??= Object.entries(FRENCH_LETTER_WEIGHTS)
    .map(([letter, weight]) => letter.repeat(weight))
    .join("");
  return tickets.charAt(Math.min(Math.floor(rng() * tickets.length), tickets.length - 1));
}

/** A copy of `grid` with a weighted letter for each `null`. It does not look for rude words. */
export function fillEmptyCells(
  grid: readonly (readonly (string | null)[])[],
  rng: () => number,
): string[][] {
  return checkArray("grid", grid).map((row) =>
    row.map((cell) => cell ?? weightedRandomLetter(rng)),
  );
}
