// Generated from crates/typescript/src/print.rs by `npm run generate`. Do not edit.

import type { Language } from "./common.js";

/** A sheet size. `6x9` and `8x10` are in inches. */
export type PaperName = "a4" | "letter" | "6x9" | "a5" | "8x10" | "a3";

/** The case of a grid's letters. */
export type LetterCase = "upper" | "lower";

/** What is printed under a grid. */
export type ListContent = "words" | "clues" | "pictures" | "none";

/** Block capitals, lower-case print, or the cursive of French schools. */
export type Script = "capitals" | "print" | "cursive";

/** Every script. */
export const SCRIPTS: readonly Script[] = ["capitals","print","cursive"];

/** What makes a puzzle easier on paper, without changing its grid. */
export type Help = "none" | "first-letters" | "word-bank";

/** Every help. */
export const HELPS: readonly Help[] = ["none","first-letters","word-bank"];

/** Words that replace those of the page's language. */
export type PageLabels = {
  /** Before the line for a name. */
  name?: string | undefined;
  /** Before the line for a date. */
  date?: string | undefined;
  /** Marks an answer key. It also heads a book's solutions, unless `solutions` does. */
  solution?: string | undefined;
  /** Heads a book's solutions. */
  solutions?: string | undefined;
  /** Heads a book's rules. */
  rules?: string | undefined;
  /** Heads a book's table of contents. */
  contents?: string | undefined;
  /** A puzzle's number, which `#` stands for. */
  puzzleNumber?: string | undefined;
  /** Beside a book's puzzle: its solution is on page `#`. */
  solutionPage?: string | undefined;
  /** Beside a book's solution: its puzzle is on page `#`. */
  puzzlePage?: string | undefined;
  /** Heads the clues across. */
  across?: string | undefined;
  /** Heads the clues down. */
  down?: string | undefined;
  /** What a mystery word is called. */
  mysteryWord?: string | undefined;
};

/** How a document looks. Each function reads the options that concern it. */
export type PageOptions = {
  /** The heading, in place of each puzzle's own. `""` leaves it out. In a book, it makes a title page. */
  title?: string | undefined;
  /** `a4` by default, or `a3` for a worksheet whose grid is too large for it. */
  paper?: PaperName | undefined;
  /** The language of the labels, in place of each puzzle's own. */
  language?: Language | undefined;
  /** Type of 16 pt or more everywhere, larger cells and heavier lines. */
  largePrint?: boolean | undefined;
  /** `false` leaves the filler letters out of the answer key. */
  showFiller?: boolean | undefined;
  /** Lists the words in capitals. */
  uppercase?: boolean | undefined;
  /** `lower` prints grids in lower case, and a word search's list in the same size of type. */
  letterCase?: LetterCase | undefined;
  /** What is printed under the grid: by default a word search's words, and a crossword's clues. */
  list?: ListContent | undefined;
  /** A line of text at the foot of each page. */
  footer?: string | undefined;
  /** The same for the pages of answers, in place of `footer`. `""` leaves them without one. */
  solutionFooter?: string | undefined;
  /** The colour of titles, frames and the marks of a key, as `#0a7d55` or `#0a7`. Letters stay black. */
  accentColor?: string | undefined;
  /** Words that replace those of the page's language. */
  labels?: PageLabels | undefined;
  /** An address to print as a QR code, for the puzzles that have no `url` of their own. */
  url?: string | undefined;
  /** `false` leaves out the line for a name and a date. */
  nameLine?: boolean | undefined;
  /** What to do, in place of the sentence of a pupil's sheet. `""` leaves it out. */
  instruction?: string | undefined;
  /** Draws the answer key, and not the puzzle. */
  solution?: boolean | undefined;
  /** Each key follows its puzzle by default. `"end"` puts them all last, and `false` leaves them out. */
  answerKey?: boolean | "end" | undefined;
  /** 2 puts two worksheets side by side on a sheet, with a cutting line. */
  perPage?: 1 | 2 | undefined;
  /** 2 by default, or fewer where cells would be too small to write in. With 1, no small crossword shares a page either. */
  sudokuPerPage?: 1 | 2 | 4 | 6 | undefined;
  /** As many as can be read by default. A page takes fewer where their type would be too small. */
  solutionsPerPage?: 1 | 2 | 4 | 6 | 9 | 12 | undefined;
  /** The margin on the side of the spine, from 15 to 40. By default the others plus 6.35, and more in a thick book. */
  insideMarginMm?: number | undefined;
  /** For the document's properties, and a book's title page. */
  author?: string | undefined;
  /** The notice on the back of the title page, such as `© 2027 Éditions du Préau`. */
  copyright?: string | undefined;
  /** Printed under the copyright notice. Its check digit must be right. */
  isbn?: string | undefined;
  /** Adds a table of contents. */
  contents?: boolean | undefined;
};

/** The kind of warning. */
export type PrintWarningCode = "SMALL_TYPE" | "CLUES_LISTED" | "MISSING_CLUE" | "FEWER_PER_PAGE" | "SMALL_CELLS" | "LARGER_PAPER" | "NARROW_MARGIN";

/** Something that the pages could not give, and what would. */
export type PrintWarning = {
  /** The kind of warning. */
  code: PrintWarningCode;
  /** In English. */
  message: string;
  /** The pages that it concerns, from 1. */
  pages: Array<number>;
  /** The options that would mend it, where other paper would. */
  fitsWith?: {
  /** The smallest that does. */
  paper: PaperName,
  /** 1, where two a sheet were asked for. */
  perPage?: 1, };
};

/** Every sheet size. */
export const PAPERS: readonly PaperName[] = ["a5","6x9","8x10","letter","a4","a3"];

/** The size of arrow word that fills a book's page at each force, in ordinary and large print. */
export const BOOK_ARROWWORD_SIZES: readonly ({ paper: PaperName } & Record<"ordinary" | "large", [rows: number, cols: number][] | null>)[] = [{"paper":"a5","ordinary":[[8,6],[9,7],[11,8],[11,8],[11,8]],"large":null},{"paper":"6x9","ordinary":[[9,6],[10,7],[12,8],[12,8],[12,8]],"large":null},{"paper":"8x10","ordinary":[[8,7],[9,8],[10,9],[11,10],[13,11]],"large":[[6,5],[6,5],[6,5],[6,5],[6,5]]},{"paper":"letter","ordinary":[[10,8],[11,9],[12,10],[13,11],[15,12]],"large":[[6,5],[6,5],[6,5],[6,5],[6,5]]},{"paper":"a4","ordinary":[[11,8],[12,9],[14,10],[15,11],[16,12]],"large":[[7,5],[7,5],[7,5],[7,5],[7,5]]},{"paper":"a3","ordinary":[[12,9],[13,10],[16,12],[17,13],[19,14]],"large":[[11,8],[11,8],[11,8],[11,8],[11,8]]}];

/** For each drawing, the kinds that it draws and the fields that its page shows. */
export const PRINTED_KINDS: readonly { names: string[]; fields: [field: string, member?: string][] }[] = [{"names":["word-search"],"fields":[["grid"],["gridData"],["wordList"],["solutionData","mysteryWord"],["solutionData","mysteryClue"],["difficulty"],["kind"],["level"],["title"],["language"],["largePrint"],["url"],["grade"],["script"],["dyslexia"],["help"]]},{"names":["criss-cross","fill-in","crossword","arrowword"],"fields":[["rows"],["across"],["down"],["givens"],["outside"],["mystery"],["tier"],["kind"],["level"],["title"],["language"],["largePrint"],["url"],["grade"],["script"],["dyslexia"],["help"]]},{"names":["split-words"],"fields":[["pairs"],["part2Order"],["part3Order"],["decoys"],["version"],["tier"],["showClues"],["kind"],["level"],["title"],["language"],["largePrint"],["url"],["grade"],["script"],["dyslexia"],["help"]]},{"names":["sudoku"],"fields":[["grid"],["solution"],["difficulty"],["variant"],["diagonals"],["regions"],["cages"],["thermos"],["pictures"],["kind"],["level"],["title"],["language"],["largePrint"],["url"],["grade"],["script"],["dyslexia"],["help"]]}];

/** The most puzzles in a document. */
export const MAX_PUZZLES: number = 10000;

/** The most JSON in them. */
export const MAX_PUZZLES_BYTES: number = 67108864;

/** The largest font file. */
export const MAX_FONT_BYTES: number = 11000000;

/** The largest logo file. */
export const MAX_LOGO_BYTES: number = 16000000;
