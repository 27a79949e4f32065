// Builds results from what crates/wire/src/sudoku packs.
import type { Reply } from "../facade/reply.js";
import type { ResolvedConfig } from "./config.js";
import { DIFFICULTY_LEVELS, SUDOKU_TECHNIQUES } from "./tables.js";
import type {
  GeneratedPuzzle,
  Grid,
  SudokuCandidate,
  SudokuCell,
  SudokuExplanation,
  SudokuGrade,
  SudokuStep,
} from "./types.js";

/** One grid. */
export function unpackGrid(reply: Reply): Grid {
  const size = reply.number();
  const grid = new Array<number[]>(size);
  for (let row = 0; row < size; row++) {
    const cells = new Array<number>(size);
    for (let col = 0; col < size; col++) cells[col] = reply.unit();
    grid[row] = cells;
  }
  return grid;
}

/** A level, its techniques and a clue count. */
export function unpackGrade(reply: Reply): SudokuGrade {
  const difficulty = reply.choice(DIFFICULTY_LEVELS);
  const used = reply.number();
  const techniques = SUDOKU_TECHNIQUES.filter((_, bit) => (used >> bit) & 1);
  return { difficulty, techniques, clueCount: reply.number() };
}

/** The puzzle that `config` asked for. */
export function unpackSudoku(reply: Reply, config: ResolvedConfig): GeneratedPuzzle {
  const { seed, size, difficulty: targetDifficulty, symmetry } = config;
  const grid = unpackGrid(reply);
  const solution = unpackGrid(reply);
  const { difficulty, techniques, clueCount } = unpackGrade(reply);
  return {
    id: `sudoku-${size}-${targetDifficulty}-${symmetry}-${seed}`,
    seed,
    size,
    grid,
    solution,
    clueCount,
    difficulty,
    targetDifficulty,
    actualDifficulty: difficulty,
    symmetry,
    techniques,
    generatedAt: Date.now(),
    generationTimeMs: reply.elapsedMs(),
    retryCount: reply.number(),
  };
}

function unpackCell(reply: Reply): SudokuCell {
  return { row: reply.number(), col: reply.number() };
}

function unpackCandidate(reply: Reply): SudokuCandidate {
  return { row: reply.number(), col: reply.number(), value: reply.number() };
}

function unpackStep(reply: Reply): SudokuStep {
  return {
    technique: reply.choice(SUDOKU_TECHNIQUES),
    placements: reply.list(unpackCandidate),
    eliminations: reply.list(unpackCandidate),
    cells: reply.list(unpackCell),
    text: reply.text(),
  };
}

/** The steps, and the grid that they lead to. */
export function unpackExplanation(reply: Reply): SudokuExplanation {
  return { steps: reply.list(unpackStep), solution: unpackGrid(reply) };
}
