import { PuzzleGenerationError } from "../errors.js";
import { checkArray, isRecord, keyOf, mustBe, optionalWhole, overLimit } from "../options.js";
import { SeededRandom } from "../random.js";
import { resolveSeed, type Seed } from "../seed.js";
import { DIFFICULTY_PRESETS, GRADE_WORD_LENGTH } from "./presets.js";
import { orderOf } from "./resolve.js";
import type { DifficultySlug, GradeSlug, ThemeWordInput } from "./types.js";
import { spell, type Spelling } from "./words.js";

/** The most words in a bank. */
const MAX_BANK_WORDS = 100_000;
const ANY_GRADE = { min: 3, max: 12 };

/** A bank's word, with its grid letters. `length` is the bank's own where it gives one. */
export type BankWord = { word: string; gridWord: string; length: number; cells: number };

/** The words of `bank` that children know by the grade of this order. */
export function knownWords(bank: readonly ThemeWordInput[], order: number): BankWord[] {
  if (checkArray("bank", bank).length > MAX_BANK_WORDS) {
    throw overLimit("bank", bank.length, MAX_BANK_WORDS, "entries");
  }
  const known = Array.from(bank, checkEntry).filter(({ minGradeOrder }) => minGradeOrder <= order);
  const spellings = spell(
    known.map(({ word }) => word),
    true,
  );
  return known.map(({ word, length }, index) => {
    const { gridWord, length: cells } = spellings[index] as Spelling;
    return { word, gridWord, length: length ?? cells, cells };
  });
}

function checkEntry(entry: ThemeWordInput, index: number): ThemeWordInput {
  if (!isRecord(entry))
    throw mustBe(`bank[${index}]`, "an object with word and minGradeOrder", entry);
  const { word, length, minGradeOrder } = entry;
  if (typeof word !== "string") throw mustBe(`bank[${index}].word`, "a string", word);
  if (!Number.isInteger(minGradeOrder))
    throw mustBe(`bank[${index}].minGradeOrder`, "a whole number", minGradeOrder);
  if (length != null) optionalWhole(`bank[${index}].length`, length, 0);
  return entry;
}

/** The words whose length suits the grade of this order. */
export function suitedWords(words: readonly BankWord[], order: number): BankWord[] {
  const { min, max } = GRADE_WORD_LENGTH[order] ?? ANY_GRADE;
  return words.filter(({ length }) => length >= min && length <= max);
}

/** How many words a puzzle takes from `available`, or the error that says there are too few. */
export function drawWordCount(
  available: number,
  difficulty: DifficultySlug,
  random: SeededRandom,
): number {
  const { wordCountMin: required, wordCountMax } =
    DIFFICULTY_PRESETS[keyOf("difficulty", difficulty, DIFFICULTY_PRESETS)];
  if (available >= required) return random.nextInt(required, Math.min(wordCountMax, available));
  const message = `Only ${available} words of the bank suit the grade and the grid, and ${difficulty} needs ${required}. Add words, or change the grade or the difficulty.`;
  throw new PuzzleGenerationError("INSUFFICIENT_WORD_BANK", message, { available, required });
}

/** A difficulty's worth of `words`, at random. */
export function drawWords(
  words: readonly BankWord[],
  difficulty: DifficultySlug,
  seed: number,
): string[] {
  const random = new SeededRandom(seed);
  const shuffled = random.shuffle(words);
  return shuffled.slice(0, drawWordCount(words.length, difficulty, random)).map(({ word }) => word);
}

/** Draws as many words as suit `difficulty`, among those that suit `grade`: a slug or its order. */
export function selectWordsFromBank(
  bank: readonly ThemeWordInput[],
  grade: GradeSlug | number,
  difficulty: DifficultySlug,
  seed?: Seed,
): string[] {
  const order = Number.isInteger(grade) ? (grade as number) : orderOf(grade as GradeSlug);
  return drawWords(suitedWords(knownWords(bank, order), order), difficulty, resolveSeed(seed));
}
