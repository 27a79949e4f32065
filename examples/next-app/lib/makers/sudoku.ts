import { generateSudoku, type SudokuSize } from "@mots/engine/sudoku";
import { keyOf, SUDOKU_LEVELS, SUDOKU_SIZES, SUDOKU_VARIANTS } from "../labels";
import type { Fields } from "../query";
import type { Made } from "./made";

export async function makeSudoku(asked: Fields, seed: number): Promise<Made> {
  const niveau = keyOf(SUDOKU_LEVELS, asked.niveau) ?? "easy";
  const variante = keyOf(SUDOKU_VARIANTS, asked.variante) ?? "classic";
  const taille = keyOf(SUDOKU_SIZES, asked.taille) ?? "9";
  const puzzle = await generateSudoku({
    difficulty: niveau,
    variant: variante,
    size: Number(taille) as SudokuSize,
    symmetry: variante === "classic" ? "rotational" : "none",
    seed,
  });
  return { puzzle, fields: { niveau, variante, taille } };
}
