"use server";

import { explainSudoku, type Grid, type SudokuStep } from "@mots/engine/sudoku";

/** The deductions up to the next digit. Some only rule candidates out, so there may be several. */
export async function findHint(grid: Grid): Promise<SudokuStep[]> {
  const { steps } = await explainSudoku(grid, { language: "fr", timeBudgetMs: 1000 });
  return steps.slice(0, steps.findIndex(({ placements }) => placements.length > 0) + 1);
}
