import { engine } from "#engine/sudoku";
import { syncEngine } from "#sync-engine/sudoku";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callAsync, callSync } from "../facade/call.js";
import { isRecord, mustBe } from "../options.js";
import { randomSeed, reduceSeed, type Seed } from "../seed.js";
import { resolveConfig, type ResolvedConfig } from "./config.js";
import type { GeneratedPuzzle, PuzzleGenerationConfig } from "./types.js";
import { unpackSudoku } from "./unpack.js";

/** The engine's name for generation. */
export const GENERATE = "sudoku.generate";

/**
 * Makes a sudoku on a libuv thread: one solution, a clue count in its band, and exactly its level.
 * @example const { grid, solution } = await generateSudoku({ difficulty: "hard", seed: 42 })
 */
export async function generateSudoku(
  config?: PuzzleGenerationConfig,
  call?: CallOptions,
): Promise<GeneratedPuzzle> {
  const resolved = resolveConfig(config);
  return unpackSudoku(await callAsync(engine, GENERATE, resolved, signalOf(call)), resolved);
}

/** Like `generateSudoku`, on the calling thread. */
export function generateSudokuSync(config?: PuzzleGenerationConfig): GeneratedPuzzle {
  const resolved = resolveConfig(config);
  return unpackSudoku(callSync(syncEngine, GENERATE, resolved), resolved);
}

/** The puzzle of a seed, with the size, level and symmetry that it was made with. */
export function generateFromSeed(
  seed: Seed,
  config?: Omit<PuzzleGenerationConfig, "seed">,
): GeneratedPuzzle {
  if (config != null && !isRecord(config)) throw mustBe("config", "an object", config);
  return generateSudokuSync({ ...config, seed: reduceSeed(seed) });
}

/** A random seed from 1 to 2³² − 1. */
export function generateRandomSeed(): number {
  return randomSeed();
}

/** Makes puzzles of one configuration, synchronously, from consecutive seeds. */
export class PuzzleGenerator {
  private readonly config: ResolvedConfig;
  private generated = 0;

  constructor(config?: PuzzleGenerationConfig) {
    this.config = resolveConfig(config);
  }

  /** The next puzzle. Its own `seed` regenerates it. */
  generate(): GeneratedPuzzle {
    return generateSudokuSync({ ...this.config, seed: this.config.seed + this.generated++ });
  }

  /** The seed of the latest puzzle, or of the first if there is none yet. */
  getSeed(): number {
    return (this.config.seed + Math.max(0, this.generated - 1)) >>> 0;
  }

  /** The configuration, with its defaults and the seed of `getSeed`. */
  getConfig(): ResolvedConfig {
    return { ...this.config, seed: this.getSeed() };
  }
}
