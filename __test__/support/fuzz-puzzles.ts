// One small puzzle of each kind, for the fuzz tests to tamper with.
import { generatePuzzleSync } from "@mots/engine";
import * as crossword from "@mots/engine/crossword";
import { FRENCH_LEXICON as lexicon } from "@mots/engine/lexicon";
import { generateFromSeed, SUDOKU_VARIANTS } from "@mots/engine/sudoku";

export const WORDS = [{ word: "cheval", clue: "Il hennit" }, "lapin", "mouton", "cochon"];

const options = { seed: 1, timeBudgetMs: 60_000 };

export const WORD_SEARCH = generatePuzzleSync({ words: WORDS, size: 6, ...options });

export const SUDOKUS = SUDOKU_VARIANTS.map((variant) => generateFromSeed(1, { variant, size: 6 }));

export const GRIDS = [
  crossword.generateCrissCrossSync({ words: WORDS, ...options }),
  { ...crossword.generateFillInSync({ words: WORDS, ...options }), givens: [{ row: 0, col: 0 }] },
  crossword.generateCrosswordSync({ lexicon, force: 1, ...options }),
  crossword.generateArrowwordSync({ lexicon, force: 1, ...options }),
];

export const SPLIT_WORDS = crossword.generateSplitWordsSync({ words: WORDS, ...options });

export const THREE_PARTS = crossword.generateSplitWordsSync({
  words: ["domino", "éléphant", "tortue"],
  level: 3,
  ...options,
});

export const CROSSWORDS = [...GRIDS, SPLIT_WORDS, THREE_PARTS];
