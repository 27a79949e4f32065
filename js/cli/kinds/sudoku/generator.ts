import { isDeepStrictEqual } from "node:util";
import {
  explainSudoku,
  generateSudoku,
  generateSudokuStream,
  type ExplainOptions,
  type GeneratedPuzzle,
  type SudokuStep,
} from "@mots/engine/sudoku";
import { inTurn, pick } from "../../flags.js";
import type { Generator, Puzzle } from "../kind.js";
import { PLAIN_OPTIONS, type SudokuFlags } from "./flags.js";
import {
  asLine,
  classicLines,
  gridLines,
  isVariant,
  refuseVariantAsLine,
  stepLines,
  sudokuLines,
  symbolOf,
} from "./text.js";

/** What a record holds besides its puzzle. */
type Additions = { index?: number; steps?: SudokuStep[] };

function previewOf(puzzle: GeneratedPuzzle, showsSolution: boolean): ReturnType<Puzzle["preview"]> {
  const grid = showsSolution ? puzzle.solution : puzzle.grid;
  const facts = [
    puzzle.difficulty,
    `${puzzle.clueCount} clues`,
    ...(puzzle.size > 9 ? ["A=10"] : []),
  ];
  if (isVariant(puzzle)) return { facts, lines: gridLines(grid, puzzle) };
  // One character a cell, or a large grid would not fit in 80 columns.
  const lines = classicLines(grid, symbolOf).map((line) =>
    line.replaceAll(" | ", "│").replaceAll("-+-", "┼").replaceAll("-", "─").replaceAll(".", "·"),
  );
  return { facts, lines };
}

/** What a later version leaves alone: the grid, the rules, and whether there are steps. */
function gistOf(stored: Record<string, unknown> | string): unknown {
  if (typeof stored === "string")
    return [stored.split("\n").filter((line) => !line.startsWith("#")), /^# 1\. /m.test(stored)];
  const { grid, regions, cages, thermos, steps } = stored;
  return [grid, regions, cages, thermos, steps === undefined];
}

function sudokuOf(
  puzzle: GeneratedPuzzle,
  additions: Additions,
  { solution }: SudokuFlags,
): Puzzle {
  const { id, seed, grid } = puzzle;
  // As `puzzleToJSON` stores it. A fresh puzzle needs none of that function's checks.
  const data = { version: isVariant(puzzle) ? 2 : 1, ...puzzle, ...additions };
  const text = (): string[] => [
    ...sudokuLines(puzzle, solution),
    ...stepLines(additions.steps ?? []).map((line) => `# ${line}`),
  ];
  return {
    seed,
    name: id.endsWith(`-${seed}`) ? id : `${id}-${seed}`,
    data,
    text,
    line: () => (solution ? asLine(grid, puzzle.solution) : asLine(grid)),
    // A player that reads only `initial` would take a variant for a classic grid.
    forPlayer: isVariant(puzzle) ? undefined : { initial: grid },
    page: () => puzzle,
    preview: (showsSolution) => previewOf(puzzle, showsSolution),
    isStoredAs: (stored) =>
      isDeepStrictEqual(
        gistOf(stored),
        gistOf(typeof stored === "string" ? text().join("\n") : data),
      ),
  };
}

export async function prepare(flags: SudokuFlags): Promise<Generator> {
  const { size, difficulty, seedMode, concurrency, explain } = flags;
  if (flags.format === "line") refuseVariantAsLine(flags);
  const config = pick(flags, PLAIN_OPTIONS);
  const stepsOf = async (puzzle: GeneratedPuzzle): Promise<Additions> =>
    pick(await explainSudoku(puzzle, pick(flags, ["language"]) as ExplainOptions), ["steps"]);
  return {
    hasRandomSeeds: seedMode === "random",
    async one(seed, index, signal) {
      const turn = { size: inTurn(size, index), difficulty: inTurn(difficulty, index) };
      const puzzle = await generateSudoku({ ...config, ...turn, seed }, { signal });
      return sudokuOf(puzzle, explain ? await stepsOf(puzzle) : {}, flags);
    },
    async *stream(span) {
      let index = span.skip;
      for await (const item of generateSudokuStream({
        ...config,
        ...span,
        size,
        difficulty,
        seedMode,
        concurrency,
      })) {
        if (item.ok) {
          const additions = explain ? { index, ...(await stepsOf(item.puzzle)) } : { index };
          const puzzle = sudokuOf(item.puzzle, additions, flags);
          puzzle.replacedSeed = item.replacedSeed;
          yield puzzle;
        } else yield item;
        index++;
      }
    },
  };
}
