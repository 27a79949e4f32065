import type { CallOptions } from "../facade/abort.js";
import { mustBe } from "../options.js";
import { mulberry32 } from "../random.js";
import { resolveSeed, type Seed } from "../seed.js";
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

/** Options whose words and seed are settled. */
export type SeededOptions = GenerateOptions & { seed: number };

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
function usableWords(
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

/** `theme` as the options of a puzzle, with the words that `draw` takes from those that suit. */
export function withWords(
  theme: ThemeOptions,
  givenSeed: Seed | undefined,
  draw: (suited: BankWord[], seed: number) => string[],
): SeededOptions {
  const { bank: _, ...options } = checkGenerateOptions(theme);
  if ("words" in options && options.words != null)
    throw mustBe("words", "left out, since bank gives them", options.words);
  const seed = resolveSeed(givenSeed);
  const { known, suited } = usableWords(theme, seed);
  const resolved = { ...options, words: draw(suited, seed), seed };
  if (options.mysteryWord != null) resolved.extraWords ??= known.map(({ word }) => word);
  return resolved;
}

/** The options that `generateFromTheme` would use, for a batch or for `generatePuzzleSync`. */
export function resolveThemeOptions(theme: ThemeOptions): SeededOptions {
  return withWords(theme, theme?.seed, (suited, seed) => drawWords(suited, theme.difficulty, seed));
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
