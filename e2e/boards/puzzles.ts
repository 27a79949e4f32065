// The puzzles that the boards are tested on.
import { generatePuzzle } from "@mots/engine";
import * as crossword from "@mots/engine/crossword";
import { FRENCH_LEXICON as lexicon } from "@mots/engine/lexicon";
import { generateSudoku } from "@mots/engine/sudoku";

const words = [
  ["école", "On y apprend à lire"],
  ["cahier", "Il a des pages à carreaux"],
  ["crayon", "Il a une mine"],
  ["récré", "Pause dans la cour"],
  ["cartable", "Sac de l’élève"],
  ["taille-crayon", "Il fait des copeaux"],
  ["tableau", "On y écrit à la craie"],
].map(([word, clue]) => ({ word, clue }));
const list = words.map(({ word }) => word);
const seed = 1;

export const PUZZLES = {
  "word-search": await generatePuzzle({ words: list, difficulty: "moyen", seed }),
  sudoku: await generateSudoku({ size: 4, difficulty: "easy", seed }),
  "criss-cross": await crossword.generateCrissCross({ words, seed }),
  "fill-in": await crossword.generateFillIn({ words: list, seed }),
  crossword: await crossword.generateCrossword({ lexicon, force: 1, seed }),
  arrowword: await crossword.generateArrowword({ lexicon, force: 1, seed }),
  "split-words": await crossword.generateSplitWords({
    words: ["école", "lapin", "mouton", "cheval", "girafe", "tortue"],
    seed,
  }),
  "split-words in three columns": await crossword.generateSplitWords({
    words: ["éléphant", "lapin", "chocolat", "domino", "tortue"],
    level: 3,
    seed,
  }),
};

export const LARGE = {
  "word-search": await generatePuzzle({ words: list, size: 20, seed }),
  killer: await generateSudoku({ variant: "killer", difficulty: "hard", seed }),
  thermo: await generateSudoku({ variant: "thermo", difficulty: "easy", seed }),
  jigsaw: await generateSudoku({ variant: "jigsaw", difficulty: "easy", seed }),
  sixteen: await generateSudoku({ size: 16, difficulty: "easy", seed }),
  crossword: await crossword.generateCrossword({ lexicon, force: 5, seed }),
  arrowword: await crossword.generateArrowword({ lexicon, force: 5, seed }),
  themed: await crossword.generateArrowword({
    lexicon,
    rows: 17,
    cols: 12,
    words: words.slice(0, 3),
    mysteryWord: "lire",
    seed,
  }),
};

/** CHAT across, with CAR and TAS down from its ends, and RUES across their feet. */
export const RING = {
  kind: "fill-in",
  rows: ["CHAT", "A##A", "RUES"].map((row) => Array.from(row, (c) => (c === "#" ? null : c))),
  across: [
    { number: 1, row: 0, col: 0, len: 4, word: "chat", clue: "" },
    { number: 3, row: 2, col: 0, len: 4, word: "rues", label: "les rues", clue: "" },
  ],
  down: [
    { number: 1, row: 0, col: 0, len: 3, word: "car", clue: "" },
    { number: 2, row: 0, col: 3, len: 3, word: "tas", clue: "" },
  ],
};
