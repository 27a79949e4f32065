"use server";

import { hintSudoku } from "@mots/engine/sudoku";

export async function findHint(position: Parameters<typeof hintSudoku>[0]) {
  return hintSudoku(position, { language: "fr", timeBudgetMs: 1000 });
}
