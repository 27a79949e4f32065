import type { CallOptions } from "../facade/abort.js";
import { mustBe } from "../options.js";
import { mulberry32 } from "../random.js";
import { resolveSeed } from "../seed.js";
import { drawWords, knownWords, suitedWords, type BankWord } from "./bank.js";
import { checkGenerateOptions, generatePuzzle } from "./generate.js";
import { orderOf, resolveGridSize } from "./resolve.js";
import type { DifficultySlug, GenerateOptions, PuzzleResult, ThemeWordInput } from "./types.js";

/** The options of a puzzle, with a bank in place of its words. */
export type ThemeOptions = Omit<GenerateOptions, "words" | "difficulty"> & {
  /** The words to draw from. With a `mysteryWord`, it is also the default `extraWords`. */
  bank: readonly ThemeWordInput[];
  /** Decides how many words are drawn. */
  difficulty: DifficultySlug;
};

/** The longest word that the grid takes without growing. */
function longestLine(options: Omit<ThemeOptions, "bank">, seed: number): number {
  const { difficulty, grade, size, maxSize, rows, cols, shape } = options;
  const runs = String(shape).match(/#+/g);
  if (runs) return runs.reduce((longest, run) => Math.max(longest, run.length), 0);
  const side = resolveGridSize(difficulty, grade, size, mulberry32(seed));
  // The engine refuses sides that are not whole numbers, by name.
  return Math.max(Number(rows), Number(cols)) || Math.min(side, Number(maxSize) || side);
}

/** The words of a bank that a grid can hold, each once: all those known, and those that suit. */
export function usableWords(
  { bank, ...options }: ThemeOptions,
  seed: number,
): { known: BankWord[]; suited: BankWord[] } {
  const order = options.grade == null ? Infinity : orderOf(options.grade);
  const longest = longestLine(options, seed);
  const seen = new Set<string>();
  const isNew = (gridWord: string): boolean => seen.size < seen.add(gridWord).size;
  if (typeof options.mysteryWord === "string") {
    knownWords([{ word: options.mysteryWord, minGradeOrder: 0 }], 0).forEach(({ gridWord }) =>
      seen.add(gridWord),
    );
  }
  const known = knownWords(bank, order).filter(
    ({ cells, gridWord }) => cells >= 2 && cells <= longest && isNew(gridWord),
  );
  return { known, suited: suitedWords(known, order) };
}

/** The options that `generateFromTheme` would use, for a batch or for `generatePuzzleSync`. */
export function resolveThemeOptions(theme: ThemeOptions): GenerateOptions & { seed: number } {
  const { bank: _, ...options } = checkGenerateOptions(theme);
  if ("words" in options && options.words != null)
    throw mustBe("words", "left out, since bank gives them", options.words);
  const seed = resolveSeed(options.seed);
  const { known, suited } = usableWords(theme, seed);
  const resolved = { ...options, words: drawWords(suited, options.difficulty, seed), seed };
  if (options.mysteryWord != null) resolved.extraWords ??= known.map(({ word }) => word);
  return resolved;
}

/**
 * Draws words that suit the grade and fit the grid, and makes their puzzle.
 * @example await generateFromTheme({ bank: THEMES.animaux, difficulty: "facile", grade: "cp" })
 */
export async function generateFromTheme(
  options: ThemeOptions,
  call?: CallOptions,
): Promise<PuzzleResult> {
  return generatePuzzle(resolveThemeOptions(options), call);
}
