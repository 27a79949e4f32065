// The stated limits and some awkward lists, for the tests and for `npm run limits`.
import {
  generatePuzzleSync,
  parseSudoku,
  parseWordList,
  selectWordsFromBank,
  validatePuzzleSync,
  type GenerateOptions,
} from "@mots/engine";

/** `prepare` builds an input of some size, and gives the call that takes it. */
type LimitCase = { limit: number; prepare(size: number): () => unknown };

const MIB = 2 ** 20;
const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
/** The `index`-th word of `length` letters, in an alphabet that starts at `first`. */
const nthWord = (index: number, length: number, first = 97, letters = 26): string =>
  String.fromCharCode(
    ...many(length, (place) => first + (Math.floor(index / letters ** place) % letters)),
  );

const generating = (options: GenerateOptions) => (): unknown =>
  generatePuzzleSync({ seed: 1, ...options });

export const LIMITS: Record<string, LimitCase> = {
  "64 cells a side": { limit: 64, prepare: (size) => generating({ words: ["chat"], size }) },
  "64 cells a side, drawn": {
    limit: 64,
    prepare: (size) => generating({ words: ["chat"], shape: ["#".repeat(size)] }),
  },
  "2,000 words, before merging": {
    limit: 2000,
    prepare: (count) => generating({ words: many(count, () => "chat") }),
  },
  "256 characters a word": {
    limit: 256,
    prepare: (length) => generating({ words: ["été".padEnd(length, "-")] }),
  },
  "100,000 forbidden words": {
    limit: 100_000,
    prepare: (count) =>
      generating({ words: ["chat"], forbiddenWords: many(count, (index) => nthWord(index, 6)) }),
  },
  "100,000 extra words": {
    limit: 100_000,
    prepare: (count) =>
      generating({
        words: [],
        mysteryWord: "été",
        extraWords: many(count, (index) => nthWord(index, 4 + (index % 2))),
      }),
  },
  "100,000 words a bank": {
    limit: 100_000,
    prepare(count) {
      const bank = many(count, (index) => ({ word: nthWord(index, 5), minGradeOrder: 0 }));
      return () => selectWordsFromBank(bank, "cp", "facile");
    },
  },
  "100,000 words a file": {
    limit: 100_000,
    prepare(count) {
      const text = "chat\n".repeat(count);
      return () => parseWordList(text);
    },
  },
  "16 MiB a request": {
    limit: 16,
    prepare: (mebibytes) =>
      generating({
        words: ["chat"],
        forbiddenWords: many((mebibytes * MIB) / 256 - 1, () => "kw".padEnd(253, "-")),
      }),
  },
  "16 MiB a file": {
    limit: 16 * MIB,
    prepare(length) {
      const bytes = Buffer.from(
        `${"0".repeat(81)}\n`.repeat(Math.floor(length / 82)).padEnd(length, "\n"),
      );
      return () => parseSudoku(bytes);
    },
  },
  "64 rows to validate": {
    limit: 64,
    prepare: (size) => () =>
      validatePuzzleSync({
        gridData: many(size, () => ["A"]),
        wordList: [],
        solutionData: { version: 1, size, words: [] },
      }),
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
