// How often a list keeps its size, and how long the hard ones take.
import {
  DIFFICULTY_PRESETS,
  generatePuzzleSync,
  PuzzleGenerationError,
  resolveThemeOptions,
  type GenerateOptions,
  type ResolvedOptions,
} from "@mots/engine";
import { THEMES } from "@mots/engine/themes";
import { percentile, timeEach } from "../support/measure.js";
import { duration, figure, printTable } from "../support/report.js";
import { generateBaseline } from "./baseline.js";
import { wordSource, type ListGroup } from "./lists.js";

const SEEDS_PER_LIST = 5;
const MYSTERY_SEEDS = 1000;
const MYSTERY_SIDES = [8, 9, 10, 11, 12, 13, 14, 15];

/** The percentage of requests that give a flawless puzzle of their size, and the p95 time. */
function fitRate(requests: GenerateOptions[]): { fitted: number; p95: number } {
  let fitted = 0;
  const times = timeEach(requests.length, (index) => {
    const options = requests[index] as GenerateOptions;
    try {
      const { size, warnings } = generatePuzzleSync(options);
      const isFlawed = warnings.some(
        ({ code }) => code === "MULTIPLE_OCCURRENCES" || code === "FORBIDDEN_WORD",
      );
      if (size === options.size && !isFlawed) fitted++;
    } catch (error) {
      if (!(error instanceof PuzzleGenerationError)) throw error;
    }
  });
  return { fitted: (100 * fitted) / requests.length, p95: percentile(times, 0.95) };
}

function fitRow({ label, density, requests }: ListGroup): string[] {
  const reseed = (options: ResolvedOptions, round: number): ResolvedOptions => ({
    ...options,
    seed: Number(options.seed) + round * 1e6,
  });
  const seeded = requests.flatMap((options) =>
    Array.from({ length: SEEDS_PER_LIST }, (_, round) => reseed(options, round)),
  );
  const { fitted, p95 } = fitRate(seeded);
  const baseline = seeded.filter(
    (options) => generateBaseline({ ...options, maxSize: 64 }).size === options.size,
  );
  return [
    density ? `${label} at ${density}%` : label,
    `${figure(fitted)}%`,
    `${figure((100 * baseline.length) / seeded.length)}%`,
    duration(p95),
  ];
}

export function benchFit(groups: ListGroup[]): void {
  printTable(
    "Lists kept at the requested size",
    ["Lists", "Kept", "Baseline", "p95"],
    groups.map(fitRow),
  );
}

export function benchMystery(): void {
  const draw = wordSource(3);
  const pools = Array.from({ length: 50 }, () => Array.from({ length: 80 }, () => draw(3, 8)));
  const banks = Object.values(THEMES);
  const { facile, moyen, geant } = DIFFICULTY_PRESETS;
  const fromPool =
    (directions: ResolvedOptions["directions"], required: number) =>
    (seed: number): GenerateOptions => {
      const pool = pools[seed % pools.length] as string[];
      return { words: pool.slice(0, required), extraWords: pool.slice(required), directions };
    };
  const fromTheme = (seed: number, size: number): GenerateOptions => {
    const bank = banks[seed % banks.length] ?? [];
    return {
      ...resolveThemeOptions({ bank, difficulty: "facile", size, seed, mysteryWord: "soleil" }),
      words: [],
      directions: geant.directions,
    };
  };
  const cases: Record<string, (seed: number, size: number) => GenerateOptions> = {
    "Eight directions, pool of 80": fromPool(geant.directions, 0),
    "A theme's words": fromTheme,
    "Ten required words": fromPool(geant.directions, 10),
    "Moyen directions": fromPool(moyen.directions, 0),
    "Facile directions": fromPool(facile.directions, 0),
  };
  const rows = Object.entries(cases).map(([label, make], index) => {
    const rates = MYSTERY_SIDES.map((size) =>
      fitRate(
        Array.from({ length: index === 0 ? MYSTERY_SEEDS : MYSTERY_SEEDS / 5 }, (_, seed) => ({
          ...make(seed, size),
          size,
          maxSize: size,
          seed,
          mysteryWord: "soleil",
        })),
      ),
    );
    const worst = rates.reduce((a, b) => (b.fitted < a.fitted ? b : a));
    const p95 = Math.max(...rates.map((rate) => rate.p95));
    const where = worst.fitted < 100 ? ` (side ${MYSTERY_SIDES[rates.indexOf(worst)]})` : "";
    return [label, `${figure(worst.fitted)}%${where}`, duration(p95)];
  });
  printTable("Mystery word, sides 8 to 15", ["Case", "Lowest success rate", "Highest p95"], rows);
}
