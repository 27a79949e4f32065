import { findAllSolutions, generateSudokuBatch } from "@mots/engine/sudoku";
import { calling, many, type LimitCase, type LimitCases } from "./case.js";

const batch = (limit: number, kind: object): LimitCase => ({
  limit,
  prepare: (count) =>
    calling(generateSudokuBatch, { count, difficulty: "easy", seedStart: 1, ...kind }),
  code: "BATCH_SIZE_EXCEEDED",
  isLong: true,
});

export const SUDOKU_LIMITS: LimitCases = {
  "100,000 9×9 sudoku a batch": batch(100_000, { size: 9 }),
  "20,000 killer sudoku a batch": batch(20_000, { variant: "killer" }),
  "20,000 12×12 sudoku a batch": batch(20_000, { size: 12 }),
  "20,000 16×16 sudoku a batch": batch(20_000, { size: 16 }),
  "10 million cells of solutions": {
    limit: Math.floor(10_000_000 / 81),
    prepare(maxSolutions) {
      const empty = many(9, () => many(9, () => 0));
      return calling(findAllSolutions, empty, { maxSolutions, timeBudgetMs: Infinity });
    },
  },
};
