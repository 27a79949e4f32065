// The stated limits and some awkward lists, for the tests and for `npm run limits`.
import { readFileSync } from "node:fs";
import {
  generatePuzzleBatch,
  generatePuzzleSync,
  generateSudokuBatch,
  generateSudokuSync,
  parseSudoku,
  parseWordList,
  selectWordsFromBank,
  validatePuzzleSync,
  type GenerateOptions,
} from "@mots/engine";
import { renderPdf } from "@mots/engine/print";
import { findAllSolutions } from "@mots/engine/sudoku";

type LimitCase = {
  limit: number;
  /** Builds an input of some size, and gives the call that takes it. */
  prepare(size: number): () => unknown;
  /** The error one over, if it is not `LIMIT_EXCEEDED`. */
  code?: string;
  /** The work at the limit is too long for the tests. Only `npm run limits` does it. */
  isLong?: boolean;
};

const MIB = 2 ** 20;
/** A to Z and the empty cell, which every request has. */
const PLAIN_LETTERS = 27;
const FONT = new URL("../../assets/fonts/AtkinsonHyperlegible-Regular.ttf", import.meta.url);
const many = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
/** The `index`-th word of `length` letters, in an alphabet that starts at `first`. */
const nthWord = (index: number, length: number, first = 97, letters = 26): string =>
  String.fromCharCode(
    ...many(length, (place) => first + (Math.floor(index / letters ** place) % letters)),
  );

const generating = (options: GenerateOptions) => (): unknown =>
  generatePuzzleSync({ seed: 1, ...options });

const wordFile = (write: (words: string[]) => string): LimitCase => ({
  limit: 100_000,
  prepare(count) {
    const text = write(many(count, (index) => nthWord(index, 5)));
    return () => parseWordList(text);
  },
});

const sudokuBatch = (size: 9 | 16, limit: number): LimitCase => ({
  limit,
  prepare: (count) => () => generateSudokuBatch({ count, size, difficulty: "easy", seedStart: 1 }),
  code: "BATCH_SIZE_EXCEEDED",
  isLong: true,
});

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
  "100,000 words a list file": wordFile((words) => words.join("\n")),
  "100,000 words a CSV file": wordFile((words) => `Mot;Niveau\n${words.join(";CP\n")};CP`),
  "100,000 words a JSON file": wordFile(JSON.stringify),
  "2,000 characters of alphabet": {
    limit: 2000,
    prepare: (length) => generating({ words: ["chat"], alphabet: "".padEnd(length, "kw") }),
  },
  "16,384 different letters": {
    limit: 16_384,
    prepare: (count) =>
      generating({
        words: ["chat"],
        forbiddenWords: many(count - PLAIN_LETTERS, (index) =>
          String.fromCharCode(0x4e00 + index).repeat(2),
        ),
      }),
  },
  "16 MiB a request": {
    // Each entry is 256 bytes of JSON, and the other options take part of one more.
    limit: (16 * MIB) / 256 - 1,
    prepare: (count) =>
      generating({ words: ["chat"], forbiddenWords: many(count, () => "kw".padEnd(253, "-")) }),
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
  "2,000 word searches a batch": {
    limit: 2000,
    prepare(count) {
      const requests = many(count, () => ({ id: "", options: { words: ["chat", "chien"] } }));
      return () => generatePuzzleBatch(requests, { seedBase: 1 });
    },
    code: "BATCH_SIZE_EXCEEDED",
  },
  "100,000 9×9 sudoku a batch": sudokuBatch(9, 100_000),
  "20,000 16×16 sudoku a batch": sudokuBatch(16, 20_000),
  "10 million cells of solutions": {
    limit: Math.floor(10_000_000 / 81),
    prepare(maxSolutions) {
      const empty = many(9, () => many(9, () => 0));
      return () => findAllSolutions(empty, { maxSolutions, timeBudgetMs: Infinity });
    },
  },
  "10,000 puzzles a PDF": {
    limit: 10_000,
    prepare(count) {
      const puzzle = generateSudokuSync({ seed: 1 });
      const puzzles = many(count, () => puzzle);
      return () => renderPdf(puzzles);
    },
    isLong: true,
  },
  "11 MB a font": {
    limit: 11_000_000,
    prepare(length) {
      const font = Buffer.concat([readFileSync(FONT)], length);
      return () => renderPdf(generatePuzzleSync({ words: ["chat"], seed: 1 }), { font });
    },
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
