import { PuzzleGenerationError } from "../errors.js";
import {
  checkOptions,
  describe,
  mustBe,
  oneOf,
  optionalFlag,
  optionalMilliseconds,
  optionalWhole,
} from "../options.js";
import { resolveSeed } from "../seed.js";
import { isSize } from "./grid.js";
import { DIFFICULTY_LEVELS, SYMMETRY_TYPES } from "./tables.js";
import type { DifficultyLevel, PuzzleGenerationConfig, SudokuSize, SymmetryType } from "./types.js";

const MAX_RETRIES = 100;
const CONFIG_OPTIONS = [
  "seed",
  "size",
  "difficulty",
  "symmetry",
  "validateUniqueness",
  "maxRetries",
  "timeBudgetMs",
] as const;

/** A configuration with its defaults filled in. */
export type ResolvedConfig = {
  seed: number;
  size: SudokuSize;
  difficulty: DifficultyLevel;
  symmetry: SymmetryType;
  validateUniqueness: boolean;
  maxRetries: number;
  timeBudgetMs?: number;
};

/** One of the four sizes. */
export function checkSize(field: string, size: unknown): SudokuSize {
  if (isSize(size)) return size;
  const message = `Invalid grid size: must be 4, 9, 16, or 25, but ${field} is ${describe(size)}.`;
  throw new PuzzleGenerationError("INVALID_OPTIONS", message, { field });
}

/** One of the five levels. */
export function checkLevel(field: string, level: unknown): DifficultyLevel {
  return oneOf(field, level, DIFFICULTY_LEVELS);
}

/** Checks a configuration, and draws its seed if it has none. */
export function resolveConfig(given: PuzzleGenerationConfig | undefined): ResolvedConfig {
  const config = checkOptions(given, CONFIG_OPTIONS, "config");
  const maxRetries = optionalWhole("maxRetries", config.maxRetries, 1) ?? MAX_RETRIES;
  if (maxRetries > MAX_RETRIES) throw mustBe("maxRetries", `at most ${MAX_RETRIES}`, maxRetries);
  const resolved: ResolvedConfig = {
    seed: resolveSeed(config.seed),
    size: checkSize("size", config.size ?? 9),
    difficulty: checkLevel("difficulty", config.difficulty ?? "medium"),
    symmetry: oneOf("symmetry", config.symmetry ?? "none", SYMMETRY_TYPES),
    validateUniqueness: optionalFlag("validateUniqueness", config.validateUniqueness) ?? true,
    maxRetries,
  };
  const timeBudgetMs = optionalMilliseconds("timeBudgetMs", config.timeBudgetMs) ?? Infinity;
  if (timeBudgetMs !== Infinity) resolved.timeBudgetMs = timeBudgetMs;
  return resolved;
}
