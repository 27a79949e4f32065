import { generateSudoku } from "@mots/engine";
import { keyOf, SUDOKU_LEVELS } from "./labels";
import { wholeNumber } from "./query";

/** The sudoku that an address describes. Without `graine`, it is a new one each time. */
export function sudokuFromQuery({ niveau, graine }: Record<string, unknown>) {
  const difficulty = keyOf(SUDOKU_LEVELS, niveau) ?? "easy";
  return generateSudoku({ difficulty, seed: wholeNumber(graine), symmetry: "rotational" });
}
