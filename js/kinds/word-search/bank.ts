// Carries banks and themes to the engine, which draws the words, and its draws back.
import { PuzzleGenerationError, within } from "../../errors.js";
import type { Reply } from "../../facade/reply.js";
import { ENDLESS } from "../../facade/request.js";
import {
  ANY_WORD_LENGTH,
  DIFFICULTY_PRESETS,
  GRADE_WORD_LENGTH,
  MAX_BANK_WORDS,
} from "../../generated/wordsearch.js";
import { checkArray, isRecord, keyOf, mustBe, optionalWhole, overLimit } from "../../options.js";
import { mulberry32 } from "../../random.js";
import { resolveSeed, type Seed } from "../../seed.js";
import { nounOf } from "../../sources/articles.js";
import { firstGradeOf, wordOf } from "../../sources/entry.js";
import { ownOptions } from "./options.js";
import { knownLanguage } from "../../language.js";
import { orderOf, resolveGridSize, shouldSimplifyAccents } from "./resolve.js";
import { notesOf } from "./stored.js";
import type { DifficultySlug, GenerateOptions, WordInput } from "./types.js";

/** The options of a puzzle, with a bank in place of its words. */
export type ThemeOptions = Omit<GenerateOptions, "words" | "difficulty"> & {
  /** The words to draw from. With a `mysteryWord`, it is also the default `extraWords`. */
  bank: readonly WordInput[];
  /** Decides how many words are drawn. */
  difficulty: DifficultySlug;
  /** How many words are drawn, in place of the difficulty's number. */
  wordCount?: number | undefined;
};

/** Options whose words and seed are settled. */
export type SeededOptions = Omit<GenerateOptions, "words"> & {
  words: readonly WordInput[];
  seed: number;
};

/** A bank as it is sent, in three lists, which cross faster than objects do. */
type Columns = { words: string[]; lengths: (number | null)[]; orders: number[] };

/** A bank that was read, and each of its words as a puzzle is to take it. */
type Bank = { columns: Columns; entries: WordInput[] };

type SentBank = { position: number; entries: WordInput[] };

/** The engine's name for drawing the words of themes. */
export const THEMES = "wordtools.themes";

/** Reads a bank. With `clues`, the words of a built-in theme or a lexicon keep theirs. */
export function readBank(bank: readonly WordInput[], clues?: boolean): Bank {
  if (checkArray("bank", bank).length > MAX_BANK_WORDS)
    throw overLimit("bank", bank.length, MAX_BANK_WORDS, "entries");
  const columns: Columns = { words: [], lengths: [], orders: [] };
  const entries: WordInput[] = [];
  for (let index = 0; index < bank.length; index++) {
    const given = bank[index];
    const entry = typeof given === "string" ? { word: given } : given;
    if (!isRecord(entry))
      throw mustBe(`bank[${index}]`, "a string or { word, label, clue }", entry);
    const { word, length, label } = entry;
    const order = firstGradeOf(entry);
    if (typeof word !== "string") throw mustBe(`bank[${index}].word`, "a string", word);
    if (!Number.isInteger(order))
      throw mustBe(`bank[${index}].minGradeOrder`, "a whole number", order);
    if (length != null) optionalWhole(`bank[${index}].length`, length, 0);
    columns.words.push(word);
    columns.lengths.push(length ?? null);
    columns.orders.push(order);
    const clue = clues
      ? (entry.clue ?? entry.clues?.[0])
      : entry.clueOnRequest
        ? undefined
        : entry.clue;
    entries.push((label ?? clue) == null ? word : { word, ...notesOf({ label, clue }) });
  }
  return { columns, entries };
}

function labelOf(entry: WordInput): string | null {
  return isRecord(entry) && typeof entry.label === "string" ? entry.label : null;
}

type Bounds = [min: number, max: number];
type Selection = { order: number; lengths: Bounds; counts: Bounds };

const finite = (min: number, max: number): Bounds => [
  Math.min(min, ENDLESS),
  Math.min(max, ENDLESS),
];

/** What the exported tables say of a grade and a difficulty. A program may have changed them. */
export function selectionOf(
  order: number,
  difficulty: DifficultySlug,
  wordCount?: number,
): Selection {
  const { min, max } = GRADE_WORD_LENGTH[order] ?? ANY_WORD_LENGTH;
  const { wordCountMin, wordCountMax } =
    DIFFICULTY_PRESETS[keyOf("difficulty", difficulty, DIFFICULTY_PRESETS)];
  const count = optionalWhole("wordCount", wordCount, 1);
  const counts = finite(count ?? wordCountMin, count ?? wordCountMax);
  return { order, lengths: finite(min, max), counts };
}

/** The words at the positions that come next in `reply`. */
function wordsAt<Word>(reply: Reply, words: readonly Word[]): Word[] {
  return reply.list(() => words[reply.number()] as Word);
}

/** A side that is not a whole number is left for generation to refuse, by name. */
function sideOf(side: number | undefined): number | undefined {
  return Number.isInteger(side) && (side as number) > 0
    ? Math.min(side as number, ENDLESS)
    : undefined;
}

/** One request for the words of some themes. */
export class ThemeRequest {
  readonly body: { banks: Columns[]; themes: object[]; series: boolean };
  private readonly resolved: { options: Omit<SeededOptions, "words">; entries: WordInput[] }[] = [];
  /** The banks that were read, by the options that they were read with. */
  private readonly banks = new Map<string, Map<unknown, SentBank>>();
  /** The position of each bank by its JSON, so that each is sent once. */
  private readonly positions = new Map<string, number>();

  constructor(series: boolean) {
    this.body = { banks: [], themes: [], series };
  }

  /** Adds a theme, which takes `usualSeed` unless it has its own. */
  add(theme: ThemeOptions, usualSeed?: Seed): this {
    const { bank: _, wordCount, ...given } = ownOptions(theme);
    if ("words" in given && given.words != null)
      throw mustBe("words", "left out, since bank gives them", given.words);
    const { difficulty, grade, shape, mysteryWord } = given;
    const seed = resolveSeed(given.seed ?? usualSeed);
    const order = grade == null ? Number.MAX_SAFE_INTEGER : orderOf(grade);
    const isDrawn = String(shape).includes("#");
    const size = isDrawn
      ? undefined
      : resolveGridSize(difficulty, grade, given.size, mulberry32(seed));
    const options = {
      size: sideOf(size),
      maxSize: sideOf(given.maxSize),
      rows: sideOf(given.rows),
      cols: sideOf(given.cols),
      drawing: isDrawn ? String(shape) : undefined,
      mysteryWord: typeof mysteryWord === "string" ? mysteryWord : undefined,
      simplifyAccents: (given.simplifyAccents ?? shouldSimplifyAccents(grade)) !== false,
      language: knownLanguage(given.language),
      seed,
    };
    const { position: bank, entries } = this.bankOf(theme);
    this.body.themes.push({ bank, ...selectionOf(order, difficulty, wordCount), options });
    this.resolved.push({ options: { ...given, seed }, entries });
    return this;
  }

  /** Adds one of several themes. An error gives its `index`. */
  addToSeries(theme: ThemeOptions, firstSeed = 0): void {
    const index = this.resolved.length;
    try {
      this.add(theme, firstSeed + index);
    } catch (error) {
      if (!(error instanceof PuzzleGenerationError)) throw error;
      throw within(error, "", { index });
    }
  }

  /** The options of the theme at `index`, whose words come next in `reply`. */
  unpack(reply: Reply, index: number): SeededOptions {
    const { options, entries } = this.resolved[index] as (typeof this.resolved)[number];
    const resolved = { ...options, words: wordsAt(reply, entries) };
    const pool = wordsAt(reply, entries);
    if (options.mysteryWord == null) return resolved;
    resolved.extraWords ??= pool;
    const mystery = entries.find((entry) =>
      [wordOf(entry), nounOf(entry, options)].includes(options.mysteryWord as string),
    );
    if (isRecord(mystery) && mystery.clue != null) resolved.mysteryClue ??= mystery.clue;
    return resolved;
  }

  private bankOf({ bank, clues, articles, language, mysteryWord }: ThemeOptions): SentBank {
    // A wrong value is left for generation to refuse, by name.
    const spelling = {
      articles: articles === "keep" ? articles : undefined,
      language: knownLanguage(language),
    };
    const key = `${clues === true} ${spelling.articles} ${spelling.language} ${mysteryWord == null}`;
    const known = this.banks.get(key) ?? new Map<unknown, SentBank>();
    this.banks.set(key, known);
    const sent = known.get(bank);
    if (sent) return sent;
    const { columns, entries } = readBank(bank, clues);
    // A label may show the mystery word, or hide it.
    const labels = mysteryWord == null ? undefined : entries.map(labelOf);
    Object.assign(columns, spelling, { labels });
    const content = this.body.series ? JSON.stringify(columns) : String(this.positions.size);
    const position = this.positions.get(content) ?? this.body.banks.push(columns) - 1;
    this.positions.set(content, position);
    known.set(bank, { position, entries });
    return { position, entries };
  }
}
