import type { PuzzleKind } from "@mots/engine";
import type { Kind } from "./kind.js";

type Registration = {
  /** Its command, then other names for it. */
  names: [string, ...string[]];
  description: string;
  /** A pattern for the names of its files in a folder, between their number and their seed. */
  stem: string;
  load(): Promise<Kind>;
};

/** Every kind, in the order of the help, of a book and of the terminal screen. */
export const KINDS: Registration[] = [
  {
    names: ["words"],
    description: "Make, check and solve word searches.",
    stem: "words",
    load: async () => (await import("./word-search/index.js")).WORD_SEARCH,
  },
  {
    names: ["sudoku", "puzzle"],
    description: "Make, check, solve and explain sudoku.",
    stem: String.raw`sudoku-\d+-(?:easy|medium|hard|expert|diabolical)-[a-z\d-]+`,
    load: async () => (await import("./sudoku/index.js")).SUDOKU,
  },
  {
    names: ["crossword"],
    description: "Make and check crosswords: mots croisés, fléchés and casés.",
    stem: "criss-cross|fill-in|crossword|arrowword",
    load: async () => (await import("./crossword/index.js")).CROSSWORD,
  },
  {
    names: ["split"],
    description: "Make and check split words: mots coupés.",
    stem: "split-words",
    load: async () => (await import("./split-words/index.js")).SPLIT_WORDS,
  },
];

export const FILE_STEMS = KINDS.map(({ stem }) => stem);

export function loadKinds(): Promise<Kind[]> {
  return Promise.all(KINDS.map(({ load }) => load()));
}

/** What a French message calls each kind of puzzle. */
export const FRENCH_KINDS: Record<PuzzleKind, string> = {
  "word-search": "mots mêlés",
  sudoku: "sudoku",
  "criss-cross": "grille de mots",
  "fill-in": "mots casés",
  crossword: "mots croisés",
  arrowword: "mots fléchés",
  "split-words": "mots coupés",
};
