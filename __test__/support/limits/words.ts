import {
  findWords,
  generateFromTheme,
  generatePuzzle,
  generatePuzzleBatch,
  validatePuzzle,
  type GenerateOptions,
} from "@mots/engine";
import {
  calling,
  many,
  MIB,
  NO_HURRY,
  nthWord,
  sentence,
  wordsOf,
  type LimitCase,
  type LimitCases,
} from "./case.js";

/** A to Z and the empty cell, which every request has. */
const PLAIN_LETTERS = 27;

const generating = (limit: number, options: (size: number) => object): LimitCase => ({
  limit,
  prepare: (size) =>
    calling(generatePuzzle, { words: ["chat"], seed: 1, ...NO_HURRY, ...options(size) }),
});

const validating = (limit: number, shape: (size: number) => number[]): LimitCase => ({
  limit,
  prepare(size) {
    const [side, count] = shape(size);
    const words = wordsOf(count, 3);
    const cells = many(3, (col) => ({ row: 0, col }));
    const row = {
      gridData: many(side, () => many(side, () => "A")),
      wordList: words.map((word) => ({ word, row: 0, col: 0, direction: "HORIZONTAL" })),
      solutionData: { version: 1, size: side, words: words.map((word) => ({ word, cells })) },
    };
    return calling(validatePuzzle, row, NO_HURRY);
  },
});

export const WORD_SEARCH_LIMITS: LimitCases = {
  "64 cells a side": generating(64, (size) => ({ size })),
  "64 cells a side, drawn": generating(64, (size) => ({ shape: ["#".repeat(size)] })),
  "2,000 words, before merging": generating(2000, (count) => ({
    words: many(count, () => "chat"),
  })),
  "256 characters a word": generating(256, (length) => ({ words: ["été".padEnd(length, "-")] })),
  "256 characters a label": generating(256, (length) => ({
    words: [{ word: "chat", label: sentence(length) }],
  })),
  "1,000 characters a clue": generating(1000, (length) => ({
    words: [{ word: "chat", clue: sentence(length) }],
  })),
  "1,000 characters a mystery clue": generating(1000, (length) => ({
    rows: 2,
    cols: 4,
    mysteryWord: "loup",
    mysteryClue: sentence(length),
  })),
  "100,000 forbidden words": generating(100_000, (count) => ({
    forbiddenWords: wordsOf(count, 6),
  })),
  "100,000 extra words": generating(100_000, (count) => ({
    words: [],
    mysteryWord: "été",
    extraWords: many(count, (index) => nthWord(index, 4 + (index % 2))),
  })),
  "100,000 words a bank": {
    limit: 100_000,
    prepare(count) {
      const bank = wordsOf(count, 5).map((word) => ({ word, minGradeOrder: 0 }));
      return calling(generateFromTheme, { bank, difficulty: "facile", seed: 1, ...NO_HURRY });
    },
  },
  "2,000 characters of alphabet": generating(2000, (length) => ({
    alphabet: "".padEnd(length, "kw"),
  })),
  "16,384 different letters": generating(16_384, (count) => ({
    forbiddenWords: many(count - PLAIN_LETTERS, (index) =>
      String.fromCharCode(0x4e00 + index).repeat(2),
    ),
  })),
  // Each entry is 256 bytes of JSON, and the other options take part of one more.
  "16 MiB a request": generating((16 * MIB) / 256 - 1, (count) => ({
    forbiddenWords: many(count, () => "kw".padEnd(253, "-")),
  })),
  "64 rows to validate": validating(64, (side) => [side, 1]),
  "2,000 words to validate": validating(2000, (count) => [64, count]),
  "64 rows to search": {
    limit: 64,
    prepare: (side) => calling(findWords, wordsOf(side, 4), ["chat"]),
  },
  "100,000 words to search for": {
    limit: 100_000,
    prepare: (count) => calling(findWords, ["chat", "loup"], wordsOf(count, 5)),
  },
  "200,000 cells of found words": {
    // AB reads 50 times in these rows of pairs and holes, on two cells, under each of its spellings.
    limit: 2000,
    prepare(count) {
      const grid = many(5, () => ["AB.".repeat(10), ".".repeat(30)]).flat();
      const spelt = (index) => `${"-".repeat(index / 50)}ab${"-".repeat(index % 50)}`;
      return calling(findWords, grid, many(count, spelt));
    },
  },
  "2,000 word searches a batch": {
    limit: 2000,
    prepare(count) {
      const requests = many(count, () => ({ id: "", options: { words: ["chat", "chien"] } }));
      return calling(generatePuzzleBatch, requests, { seedBase: 1 });
    },
    code: "BATCH_SIZE_EXCEEDED",
  },
};

export const AWKWARD_LISTS: Record<string, GenerateOptions> = {
  "2,000 two-letter words": { words: many(2000, (index) => nthWord(index, 2)), maxSize: 64 },
  "2,000 different two-letter words": {
    words: many(2000, (index) => nthWord(index, 2, 0x3041, 50)),
    maxSize: 64,
  },
  "one repeated letter": { words: many(40, (index) => "a".repeat(index + 2)), maxSize: 64 },
  "one repeated letter, in the filler too": {
    words: many(20, (index) => "a".repeat(index + 2)),
    size: 64,
    alphabet: "a",
  },
  "every word a prefix of the next": {
    words: many(63, (index) => "anticonstitutionnellement".repeat(3).slice(0, index + 2)),
    maxSize: 64,
  },
  "nearly all filler forbidden": {
    words: ["chat", "chien"],
    size: 64,
    forbiddenWords: many(675, (index) => nthWord(index, 2)),
  },
  "all filler forbidden": {
    words: ["chat", "chien"],
    size: 25,
    forbiddenWords: many(26 ** 3, (index) => nthWord(index, 3)),
  },
};
