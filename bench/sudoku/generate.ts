import {
  DIFFICULTY_LEVELS,
  generateBatch,
  generateSudoku,
  generateSudokuSync,
  SYMMETRY_TYPES,
  type DifficultyLevel,
  type PuzzleGenerationConfig,
} from "@mots/engine/sudoku";
import { longestStallMs, mean, percentile, race, timeEach } from "../support/measure.js";
import { duration, printTable, ratio } from "../support/report.js";
import { qqwing, qqwingJs, solo } from "./peers.js";

/** Each level's nearest in qqwing, which has none beyond pairs but "expert", and in sgt-solo. */
const NEAREST: Record<DifficultyLevel, [qqwing: string, solo: string, letter: string]> = {
  easy: ["simple", "trivial", "t"],
  medium: ["easy", "basic", "b"],
  hard: ["intermediate", "intersect", "i"],
  expert: ["expert", "extreme", "e"],
  diabolical: ["expert", "unreasonable", "u"],
};

function timesOf(config: PuzzleGenerationConfig, count: number): number[] {
  return timeEach(count, (seed) => generateSudokuSync({ ...config, seed }));
}

const shown = (ms: number | undefined): string => (ms === undefined ? "absent" : duration(ms));

function against(own: number, peers: (number | undefined)[]): string {
  const fastest = Math.min(...peers.map((ms) => ms ?? Infinity));
  return fastest === Infinity ? "no peer" : ratio(fastest / own);
}

export function benchPeers(): void {
  timesOf({}, 2000);
  const rows = DIFFICULTY_LEVELS.map((difficulty) => {
    const [qqwingLevel, soloLevel, letter] = NEAREST[difficulty];
    const isEasy = difficulty === "easy";
    const peers = [
      qqwing(qqwingLevel, isEasy ? 20 : 200),
      qqwingJs(qqwingLevel, isEasy ? 3 : 20),
      solo(`3x3ad${letter}`, "tb".includes(letter) ? 1000 : 60),
    ];
    const own = mean(timesOf({ difficulty }, 3000));
    return [
      difficulty,
      duration(own),
      `${qqwingLevel}, ${soloLevel}`,
      ...peers.map(shown),
      against(own, peers),
    ];
  });
  printTable(
    "9×9 sudoku",
    [
      "Level",
      "Engine",
      "Nearest levels",
      "qqwing",
      "npm qqwing",
      "sgt-solo",
      "Against the fastest",
    ],
    rows,
  );
  const large = (
    [
      [16, "4x4db", 100],
      [25, "5x5db", 40],
    ] as const
  ).map(([size, level, count]) => {
    const [own, peer] = [
      mean(timesOf({ size, symmetry: "rotational" }, 10 * count)),
      solo(level, count),
    ];
    return [`${size}×${size}`, duration(own), shown(peer), against(own, [peer])];
  });
  printTable(
    "Large sudoku, medium and rotational",
    ["Size", "Engine", "sgt-solo basic", "Against it"],
    large,
  );
}

/** Every combination with square boxes, for the slowest of each size. A failure would end the run. */
export function benchCombinations(): void {
  const rows = ([4, 9, 16, 25] as const).map((size) => {
    const results = DIFFICULTY_LEVELS.flatMap((difficulty) =>
      SYMMETRY_TYPES.map((symmetry) => {
        const times = timesOf({ size, difficulty, symmetry }, size === 25 ? 100 : 1000);
        return {
          name: `${difficulty}, ${symmetry}`,
          average: mean(times),
          p99: percentile(times, 0.99),
        };
      }),
    );
    const slowest = results.reduce((a, b) => (b.average > a.average ? b : a));
    const p99 = Math.max(...results.map((result) => result.p99));
    return [`${size}×${size}`, slowest.name, duration(slowest.average), duration(p99)];
  });
  printTable(
    "The 80 combinations, with no failure",
    ["Size", "Slowest", "Its mean", "Highest p99"],
    rows,
  );
}

export async function benchThreads(): Promise<void> {
  const onThreads = (concurrency: number) => () =>
    generateBatch({ count: 1000, seedStart: 1, difficulty: "expert", concurrency });
  const { one, two } = await race({ one: onThreads(1), two: onThreads(2) });
  const stalls: number[] = [];
  for (let seed = 0; seed < 10; seed++) {
    stalls.push(
      await longestStallMs(() => generateSudoku({ size: 25, difficulty: "diabolical", seed })),
    );
    stalls.push(await longestStallMs(() => generateBatch({ count: 2000, seedStart: seed })));
  }
  const worst = Math.max(...stalls);
  printTable(
    "Sudoku on threads",
    ["Measure", "Result"],
    [
      ["1,000 expert puzzles, two cores against one", ratio(one / two)],
      ["Longest stall in ten 25×25 calls and ten batches of 2,000", duration(worst)],
    ],
  );
}
