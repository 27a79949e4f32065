// Oblong boxes, variants, techniques, proofs and hints.
import {
  DIFFICULTY_LEVELS,
  explainSudokuSync,
  generateFromSeed,
  hintSudokuSync,
  REQUESTABLE_TECHNIQUES,
  type GeneratedPuzzle,
  type PuzzleGenerationConfig,
} from "@mots/engine/sudoku";
import { mean, percentile, timeEach } from "../support/measure.js";
import { duration, figure, printTable, ratio } from "../support/report.js";
import { solo } from "./peers.js";

/** sgt-solo's letters for trivial, basic, intersect, extreme and unreasonable. */
const NEAREST = "tbieu";

/**
 * Each kind, its code in sgt-solo, and how many of each level that makes in about a second.
 * Its `extreme` killers take seconds each, so `advanced` stands for them.
 */
const KINDS: [string, PuzzleGenerationConfig, code: string, counts: number[], levels?: string][] = [
  ["6×6", { size: 6 }, "2x3a", [3000, 1500, 30, 60, 5]],
  ["12×12", { size: 12 }, "3x4a", [300, 150, 40, 6, 3]],
  ["X", { variant: "x" }, "3x3xa", [1000, 600, 150, 40, 6]],
  ["Jigsaw", { variant: "jigsaw" }, "9ja", [60, 60, 40, 10, 10]],
  ["Killer", { variant: "killer" }, "3x3ka", [400, 100, 40, 20, 10], "tbiau"],
];

/** The mean time of a puzzle, over as many seeds as fit in about a fifth of a second. */
function meanTime(config: PuzzleGenerationConfig): number {
  const time = (count: number) => mean(timeEach(count, (seed) => generateFromSeed(seed, config)));
  return time(Math.max(30, Math.ceil(200 / time(5))));
}

export function benchVariants(): void {
  const rows = KINDS.flatMap(([name, config, code, counts, letters = NEAREST]) =>
    DIFFICULTY_LEVELS.map((difficulty, level) => {
      const [own, peerCode] = [meanTime({ ...config, difficulty }), `${code}d${letters[level]}`];
      const peer = solo(peerCode, counts[level] ?? 1);
      const race = peer === undefined ? ["absent", "no peer"] : [duration(peer), ratio(peer / own)];
      return [name, difficulty, duration(own), peerCode, ...race];
    }),
  );
  printTable(
    "Sudoku sizes and variants",
    ["Kind", "Level", "Engine", "Nearest", "sgt-solo", "Against it"],
    rows,
  );
  const thermo = DIFFICULTY_LEVELS.map((difficulty) => {
    const ms = meanTime({ variant: "thermo", difficulty });
    return [difficulty, duration(ms)];
  });
  printTable("9×9 thermo", ["Level", "Mean"], thermo);
}

/** A failure would end the run. */
export function benchTechniques(): void {
  const rows = REQUESTABLE_TECHNIQUES.map((technique) => {
    const times = timeEach(200, (seed) => generateFromSeed(seed, { technique }));
    return [technique, duration(mean(times)), duration(Math.max(...times))];
  });
  printTable(
    "Sudoku for a technique, with no failure in 200 seeds",
    ["Technique", "Mean", "Slowest"],
    rows,
  );
}

/** How long each hint takes while they are followed to the end. */
function hintTimes({ grid: givens, clueCount }: GeneratedPuzzle): number[] {
  const entries = givens.map((row) => [...row]);
  return Array.from({ length: 81 - clueCount }, () => {
    const started = performance.now();
    const hint = hintSudokuSync({ givens, entries });
    const elapsed = performance.now() - started;
    const placed = hint.kind === "step" ? hint.steps.at(-1)?.placements[0] : undefined;
    if (!placed) throw new Error("A hint placed nothing.");
    entries[placed.row]?.splice(placed.col, 1, placed.value);
    return elapsed;
  });
}

export function benchProofs(): void {
  const puzzles = Array.from({ length: 500 }, (_, seed) =>
    generateFromSeed(seed, { difficulty: "diabolical" }),
  );
  const isPlain = (puzzle: GeneratedPuzzle) =>
    explainSudokuSync(puzzle).steps.every(({ proof }) => !proof);
  const plain = 100 * mean(puzzles.map((puzzle) => Number(isPlain(puzzle))));
  const explain = percentile(
    timeEach(puzzles.length, (index) => explainSudokuSync(puzzles[index] as GeneratedPuzzle)),
    0.95,
  );
  const hints = puzzles.map(hintTimes);
  const [hint, hardest] = [hints.flat(), hints.map((times) => Math.max(...times))].map((times) =>
    percentile(times, 0.95),
  ) as [number, number];
  printTable(
    "Proofs and hints, on 500 diabolical 9×9",
    ["Measure", "Result"],
    [
      ["Explained with no trial step", `${figure(plain)}%`],
      ["`explainSudoku`, p95", duration(explain)],
      ["`hintSudoku`, p95", duration(hint)],
      ["Each puzzle's slowest hint, p95", duration(hardest)],
    ],
  );
}
