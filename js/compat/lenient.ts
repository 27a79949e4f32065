// The old engine ignored unknown options and skipped short words. These do so before a call.
import { describe, isRecord } from "../options.js";
import type { GenerateOptions, ValidationWarning } from "../wordsearch/types.js";
import { spell, type Spelling } from "../wordsearch/words.js";

/** Every option, as a table so that the compiler finds one that is missing. */
// oxfmt-ignore
const GENERATE_OPTIONS: Record<keyof GenerateOptions, 0> = {
  words: 0, difficulty: 0, grade: 0, size: 0, maxSize: 0, rows: 0, cols: 0, shape: 0, directions: 0,
  directionWeights: 0, maxAttemptsPerWord: 0, simplifyAccents: 0, language: 0, safeFill: 0,
  forbiddenWords: 0, alphabet: 0, accentedFill: 0, mysteryWord: 0, extraWords: 0, largePrint: 0,
  seed: 0, timeBudgetMs: 0,
};

/** `options` without the members that are not `known`. Anything but an object is left to fail. */
export function onlyKnown<T>(options: T, known: readonly string[]): T {
  if (!isRecord(options)) return options;
  return Object.fromEntries(Object.entries(options).filter(([name]) => known.includes(name))) as T;
}

function isTooShort(word: unknown): word is string {
  if (typeof word !== "string" || /[a-z][^]*[a-z]/i.test(word) || word.trim() === "") return false;
  return (spell([word], true)[0] as Spelling).length < 2;
}

/** `words` without the entries that have fewer than two letters, and a warning for each of those. */
export function skipShortWords<T extends { words?: readonly string[] | undefined }>(
  options: T,
): { options: T; skipped: ValidationWarning[] } {
  if (!isRecord(options) || !Array.isArray(options.words)) return { options, skipped: [] };
  const short = new Set<string>(options.words.filter(isTooShort));
  const skipped = Array.from(short, (word): ValidationWarning => ({
    code: "INVALID_WORD",
    message: `${describe(word)} has fewer than two letters, and was skipped.`,
    words: [word],
  }));
  return {
    options: { ...options, words: options.words.filter((word) => !short.has(word)) },
    skipped,
  };
}

/** Options that the main entry accepts, and a warning for each word that was taken out. */
export function lenientOptions(options: GenerateOptions): {
  options: GenerateOptions;
  skipped: ValidationWarning[];
} {
  return skipShortWords(onlyKnown(options, Object.keys(GENERATE_OPTIONS)));
}
