import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Build } from "../builds.js";
import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { LEVELS, sudoku } from "./inputs.js";

const SYMMETRIES = ["none", "rotational", "reflectional", "diagonal"];

// oxfmt-ignore
const QUESTIONS = [
  "solveSudoku", "solveSudokuSync", "gradeSudoku", "gradeSudokuSync", "explainSudoku",
  "explainSudokuSync", "estimateDifficulty", "isSolvableWithoutGuessing", "validateUniqueness",
  "countClues", "hasRotationalSymmetry",
];

/** Large grids are slow, so they are rare. */
function config(random: Random): Record<string, unknown> {
  const size = random.chance(0.02) ? random.pick([16, 16, 16, 25]) : random.pick([4, 9, 9, 9]);
  const difficulty = random.pick(size > 9 ? LEVELS.slice(0, 3) : LEVELS);
  const more = { symmetry: random.pick(SYMMETRIES), validateUniqueness: false, maxRetries: 50 };
  return { size, difficulty, ...random.some(0.3, more) };
}

function seeded(random: Random): Record<string, unknown> {
  return random.spoil({ ...config(random), seed: random.seed() });
}

function series(random: Random): Record<string, unknown> {
  // Seeds 98 and 9739 give one puzzle, so a long run from a small seed has repeats.
  if (random.chance(0.005)) return { count: 10_000, seedStart: 1, difficulty: "easy" };
  return random.spoil({
    count: random.int(1, 5),
    seedStart: random.seed(),
    ...random.some(0.3, {
      difficulties: random.list(1, 3, () => random.pick(LEVELS)),
      sizes: [9, 4],
      symmetry: random.pick(SYMMETRIES),
      seedMode: "random",
      skip: 1,
      concurrency: random.int(1, 3),
    }),
  });
}

/** A grid that is right, or that has lost or gained a clue, or is no grid. */
function grid(random: Random, release: Build): number[][] {
  const rows = sudoku(random, release).grid;
  const value = random.pick([0, 0, 1, 2, 3, 99, 1.5]);
  if (random.chance(0.3)) random.pick(rows).splice(random.int(0, 3), 1, value);
  if (random.chance(0.02)) random.pick(rows).pop();
  return rows;
}

type Instance = Record<string, (...args: unknown[]) => unknown>;

function construct(build: Build, name: string, args: unknown[]): Instance {
  return Reflect.construct(build.exports.sudoku[name] as new () => Instance, args);
}

export const SUDOKU_CALLS: CallMaker[] = [
  (random) => call("index", random.pick(["generateSudoku", "generateSudokuSync"]), seeded(random)),
  (random) => call("sudoku", "generateFromSeed", random.seed(), config(random)),
  (random) => {
    const name = random.pick(["generateBatch", "generateSudokuBatch", "generateSudokuStream"]);
    return call("sudoku", name, series(random));
  },
  (random, release) => call("sudoku", random.pick(QUESTIONS), grid(random, release)),
  (random, release) => call("sudoku", random.pick(QUESTIONS), grid(random, release)),
  (random, release) => {
    const rows = grid(random, release);
    const limit = random.spoil({ maxSolutions: random.int(1, 9) });
    return random.pick([
      call("sudoku", "hasSymmetry", rows, random.pick(SYMMETRIES)),
      call("sudoku", "estimateGeneratedDifficulty", rows, 9),
      call("sudoku", "validateUniqueness", rows, limit),
      {
        ...call("sudoku", "findAllSolutions", rows, { maxSolutions: 100_000 }),
        // Their order is not promised.
        run: (build, args) =>
          build
            .call<unknown[]>("sudoku", "findAllSolutions", ...args)
            .map(String)
            .sort(),
      },
    ]);
  },
  (random, release) => {
    const name = random.pick(["puzzleToJSON", "puzzleFromJSON", "puzzleToString"]);
    return call("sudoku", name, random.spoil(sudoku(random, release)));
  },
  (random, release) =>
    random.pick([
      {
        ...call("sudoku", "PuzzleGenerator", seeded(random)),
        run(build, args) {
          const generator = construct(build, this.name, args);
          return ["generate", "generate", "getSeed", "getConfig"].map((m) => generator[m]?.());
        },
      },
      {
        ...call("sudoku", "SeededRandom", random.seed()),
        run(build, args) {
          const rng = construct(build, this.name, args);
          return [rng.next?.(), rng.nextInt?.(1, 9), rng.shuffle?.([1, 2, 3, 4, 5])];
        },
      },
      {
        ...call("sudoku", "savePuzzleToFile", random.pick(["a.json", "a.txt"]), {
          ...sudoku(random, release),
        }),
        async run(build, [name, puzzle]) {
          const folder = mkdtempSync(join(tmpdir(), "mots-compare-"));
          const path = join(folder, String(name));
          try {
            await build.call("sudoku", "savePuzzleToFile", path, puzzle);
            const saved = readFileSync(path, "utf8");
            const loaded = await build.call("sudoku", "loadPuzzleFromFile", path);
            return { saved: name === "a.json" ? JSON.parse(saved) : saved, loaded };
          } finally {
            rmSync(folder, { recursive: true });
          }
        },
      },
    ] satisfies ReturnType<CallMaker>[]),
];
