// Generated from crates/typescript/src/crossword.rs by `npm run generate`. Do not edit.

import type { Articles, Language, WordInput } from "./common.js";

/** A kind of crossword. */
export type CrosswordKind = "criss-cross" | "fill-in" | "split-words" | "crossword" | "arrowword";

/** Every kind of crossword. */
export const CROSSWORD_KINDS: readonly CrosswordKind[] = ["criss-cross","fill-in","split-words","crossword","arrowword"];

/** The side of the grid of each force, from 1 to 5. */
export const FORCE_SIDES: readonly number[] = [5,7,9,10,12];

/** The most entries in a lexicon. */
export const MAX_LEXICON_WORDS: number = 500000;

/** The most words in any other list. */
export const MAX_LIST_WORDS: number = 100000;

/** The most words in a dictionary. */
export const MAX_DICTIONARY_WORDS: number = 1000000;

/** The kinds of puzzle that have a grid. */
export type GridKind = "criss-cross" | "fill-in" | "crossword" | "arrowword";

/** One word of a grid. */
export type Entry = {
  /** From 1, in reading order. Entries that start on one cell share a number. */
  number: number;
  /** The row of the first letter, from 0. */
  row: number;
  /** The column of the first letter, from 0. */
  col: number;
  /** How many cells it takes. */
  len: number;
  /** What the cells hold: unaccented capitals. */
  answer: string;
  /** The true spelling. */
  word: string;
  /** What a list shows in place of `word`, such as "le chat". */
  label?: string;
  /** Empty if there is none. */
  clue: string;
  /** In an arrow word, the cell that holds the clue: just left of the first letter, or just above. */
  clueCell?: { row: number; col: number };
  /** Marks one of `words`, or a theme's word, among those of a lexicon. */
  themed?: boolean;
};

/** A word that some cells of a solved grid spell. */
export type CrosswordMystery = {
  /** The true spelling. */
  word: string;
  /** What the cells hold: unaccented capitals. */
  answer: string;
  /** Empty if there is none. */
  clue: string;
  /** One for each letter of `answer`, in its order. A page numbers them from 1. */
  cells: { row: number; col: number }[];
};

/** A grid with its solution and its entries. */
export type Crossword = {
  /** The version of this shape: 2 if it has `outside` or `mystery`. */
  version: 1 | 2;
  /** Which puzzle it is. */
  kind: GridKind;
  /** The kind and a hash of the solution: the same grid has the same id. */
  id: string;
  /** With the same options, it gives this puzzle again, unless a series made it. */
  seed: number;
  /** The force, if one was asked for. */
  tier?: 1 | 2 | 3 | 4 | 5;
  /** The solution. `null` is a block, a clue cell or a cell outside the grid. */
  rows: Array<Array<string | null>>;
  /** The entries that read to the right, by number. */
  across: Array<Entry>;
  /** The entries that read downwards, by number. */
  down: Array<Entry>;
  /** In a fill-in, or a criss-cross with no clues, the cells whose letters are shown from the start. */
  givens?: { row: number; col: number }[];
  /**
   * The cells of `rows` that are no part of the grid, in reading order. A criss-cross has no
   * blocks, and so does not list them.
   */
  outside?: { row: number; col: number }[];
  /** The mystery word, if one was asked for. */
  mystery?: CrosswordMystery;
  /** The caller's clues that come close to their answers, if there are any. */
  warnings?: { code: "CLUE_HOLDS_STEM"; message: string; words: string[]; cells: { row: number; col: number }[] }[];
  /** With `leaveOut`, the words that found no place, if there are any. */
  leftOut?: Array<string>;
};

/** A word cut in two, or in three. */
export type SplitPair = {
  /** Names the pair within its puzzle. */
  id: string;
  /** The true spelling. */
  word: string;
  /** The left part, in capitals with their accents. */
  part1: string;
  /** The next part. */
  part2: string;
  /** The last part of a word in three. */
  part3?: string;
  /** What a list shows in place of `word`, such as "le lapin". */
  label?: string;
  /** Its definition, or its letters mixed where it needs a clue and has none. */
  clue?: string;
};

/** An ending that looks like a true one, and ends no word. */
export type Decoy = {
  /** Names it in the last column. */
  id: string;
  /** In capitals. */
  part: string;
};

/** Mots coupés: words cut into parts, which are to be joined again. */
export type SplitWords = {
  /** The version of this shape: 2 above level 1. */
  version: 1 | 2;
  /** Tells it from a grid. */
  kind: "split-words";
  /** The kind and a hash of the pairs. */
  id: string;
  /** With the same options, it gives this puzzle again, unless a series made it. */
  seed: number;
  /** Its `level`. With none, 1 for up to six pairs, 2 for up to nine, and 3 for more. */
  tier: 1 | 2 | 3;
  /** In the order of the left column. */
  pairs: Array<SplitPair>;
  /** The second column, as ids: every ending, or in three columns the middle parts. */
  part2Order: Array<string>;
  /** The third column, if a word has three parts: every ending. None is at its pair's index. */
  part3Order?: Array<string>;
  /** The endings of the last column that belong to no word. */
  decoys?: Array<Decoy>;
  /** Present if some parts also make another word, so that a player needs the clues. */
  showClues?: boolean;
};

/** What can be wrong with a crossword, or worth knowing about it. */
export type CrosswordFindingCode = "MALFORMED" | "WORD_MISMATCH" | "UNLISTED_RUN" | "LONE_LETTER" | "DISCONNECTED" | "WRONG_NUMBER" | "DUPLICATE_WORD" | "CLUE_GIVES_ANSWER" | "WRONG_CLUE_CELL" | "SEVERAL_SOLUTIONS" | "WRONG_ORDER" | "RELATED_WORDS" | "RUDE_WORD" | "MISSING_CLUE" | "LONG_CLUE" | "CLUE_HOLDS_STEM";

/** What a criss-cross is made from. */
export type CrissCrossOptions = {
  /** The words, with or without clues. Repeats are merged. */
  words: ReadonlyArray<WordInput>;
  /** Draws this many of `words`. Without it, all are placed. */
  count?: number | null | undefined;
  /** The most rows, from 2 to 64. */
  maxRows?: number | null | undefined;
  /** The most columns, from 2 to 64. */
  maxCols?: number | null | undefined;
  /** Decides which letters keep their accent, as Ñ does in Spanish. French by default. */
  language?: Language | null | undefined;
  /** Words that `count` never draws, in either number. */
  ban?: ReadonlyArray<WordInput> | null | undefined;
  /** Makes the grid without the words that find no place, and lists them in `leftOut`. */
  leaveOut?: boolean | null | undefined;
  /** Crosses É only with É, unless a word would be lost by it. A grid in lower case needs it. */
  matchAccents?: boolean | null | undefined;
  /** A word that numbered cells spell. */
  mysteryWord?: string | null | undefined;
  /** Its clue. */
  mysteryClue?: string | null | undefined;
  /** Words that `count` draws last. */
  avoid?: ReadonlyArray<WordInput> | null | undefined;
  /** Ids of puzzles not to make again, as long as another is found. */
  exclude?: ReadonlyArray<string> | null | undefined;
  /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
  articles?: Articles | null | undefined;
  /** Picks the puzzle. */
  seed: number;
};

/** What mots coupés are made from. */
export type SplitWordsOptions = {
  /** The words to cut. Each needs two syllables. */
  words: ReadonlyArray<WordInput>;
  /** Draws this many words, from 2 to 40. Without it, up to 40 are all used, and more give 12. */
  count?: number | null | undefined;
  /** 1 cuts words in two, and 2 in three where they can be. 3 adds parts that look alike. */
  level?: 1 | 2 | 3 | undefined;
  /** Chooses the articles. French by default, the only one whose words are built in. */
  language?: Language | null | undefined;
  /** Words that are drawn last. */
  avoid?: ReadonlyArray<WordInput> | null | undefined;
  /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
  articles?: Articles | null | undefined;
  /** Picks the puzzle. */
  seed: number;
};

/** What mots croisés and mots fléchés are made from. */
export type DenseOptions = {
  /**
   * Sets the size, from 5×5 to 12×12, the highest level of words, and the share of tricky clues.
   * It is 2 by default. With a size or a template it leaves the size alone, and by default
   * allows every level, with plain clues.
   */
  force?: 1 | 2 | 3 | 4 | 5 | null | undefined;
  /** From 4 to 30. It goes with `cols`. */
  rows?: number | null | undefined;
  /** From 4 to 30. It goes with `rows`. */
  cols?: number | null | undefined;
  /**
   * The grid as rows of text: a letter is fixed, `#` is a block, `.` is some letter, `?` is
   * either, and `_` is outside the grid.
   */
  template?: ReadonlyArray<string> | null | undefined;
  /**
   * Up to 30 words that must appear. With no size, the grid is the smallest that takes them.
   * One without a clue gets the lexicon's, or else an anagram.
   */
  words?: ReadonlyArray<WordInput> | null | undefined;
  /** Draws this many of `words`, among those that fit. Without it, all are placed. */
  count?: number | null | undefined;
  /** Words that never appear, in any form of their lemma. */
  ban?: ReadonlyArray<WordInput> | null | undefined;
  /** A word that numbered cells spell. */
  mysteryWord?: string | null | undefined;
  /** Its clue. */
  mysteryClue?: string | null | undefined;
  /** Words to disfavour. The more often one is named, the less likely it is. */
  avoid?: ReadonlyArray<WordInput> | null | undefined;
  /**
   * The answer and the clue of each entry of earlier puzzles. An answer of six letters or more
   * does not come again, as long as a grid is found without it, and a shorter one gets a new clue.
   */
  earlier?: ReadonlyArray<[string, string]> | null | undefined;
  /** Ids of puzzles not to make again, as long as another is found. */
  exclude?: ReadonlyArray<string> | null | undefined;
  /** Whether the answer for "le chat" is CHAT (`list`, the default) or LECHAT (`keep`). */
  articles?: Articles | null | undefined;
  /** Picks the puzzle. */
  seed: number;
};

/** What a finished grid is refilled from. */
export type RefillOptions = {
  /** The grid, whose clues may have been edited. */
  puzzle: Crossword;
  /** Words that must go, or stay out, in any form of their lemma. */
  ban?: ReadonlyArray<WordInput> | null | undefined;
  /** Answers that must stay. Themed ones stay too, unless they are banned. */
  keep?: ReadonlyArray<WordInput> | null | undefined;
  /** Picks among the grids that change as little. */
  seed: number;
};
