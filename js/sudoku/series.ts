// The configurations of a batch or stream, one after another.
import { PuzzleGenerationError } from "../errors.js";
import { mustBe, oneOf, optionalWhole } from "../options.js";
import { resolveSeed } from "../seed.js";
import { checkLevel, checkSize, resolveConfig, type ResolvedConfig } from "./config.js";
import type { BatchGenerationConfig, SudokuSize } from "./types.js";

/** How many puzzles there are to make, at most how large, and the configuration of each. */
export type Series = { total: number; largest: SudokuSize; configs: Iterable<ResolvedConfig> };

/** The values that puzzles take in turn, from an option that has two names. */
function cycleOf<T>(
  config: Record<string, unknown>,
  [name, alias]: [string, string],
  usual: T,
  check: (field: string, value: unknown) => T,
): T[] {
  if (config[name] != null && config[alias] != null) {
    throw new PuzzleGenerationError(
      "INVALID_OPTIONS",
      `${alias} is another name for ${name}. Give only one.`,
      { field: alias },
    );
  }
  const field = config[alias] == null ? name : alias;
  const value = config[field] ?? usual;
  if (!Array.isArray(value)) return [check(field, value)];
  if (value.length === 0) throw mustBe(field, "a value, or an array of one or more", value);
  return Array.from(value, (item, index) => check(`${field}[${index}]`, item));
}

/** Scrambles 32 bits. Each step can be undone, so different inputs stay different. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** Checks the configuration at once. Its puzzles are described only as they are read. */
export function seriesOf(config: Partial<BatchGenerationConfig>): Series {
  const count = config.count === Infinity ? Infinity : optionalWhole("count", config.count, 0);
  if (count === undefined) throw mustBe("count", "a whole number, 0 or more", count);
  const skip = Math.min(optionalWhole("skip", config.skip, 0) ?? 0, count);
  const sizes = cycleOf(config, ["size", "sizes"], 9, checkSize);
  const levels = cycleOf(config, ["difficulty", "difficulties"], "medium", checkLevel);
  const isRandom =
    oneOf("seedMode", config.seedMode ?? "sequential", ["sequential", "random"]) === "random";
  const { symmetry, validateUniqueness, maxRetries, timeBudgetMs } = config;
  const seed = resolveSeed(config.seedStart, "seedStart");
  const shared = resolveConfig({ seed, symmetry, validateUniqueness, maxRetries, timeBudgetMs });
  // A random run starts on `seedStart` too, so its first puzzle is enough to resume it.
  const offset = scramble(seed);
  const randomSeedAt = (index: number): number =>
    (seed ^ scramble(offset) ^ scramble(offset + index)) >>> 0;
  function* configs(end: number): Generator<ResolvedConfig> {
    for (let index = skip; index < end; index++) {
      yield {
        ...shared,
        seed: isRandom ? randomSeedAt(index) : (seed + index) >>> 0,
        size: sizes[index % sizes.length] as SudokuSize,
        difficulty: levels[index % levels.length] as ResolvedConfig["difficulty"],
      };
    }
  }
  return {
    total: count - skip,
    largest: sizes.reduce((a, b) => (a > b ? a : b)),
    configs: configs(count),
  };
}
