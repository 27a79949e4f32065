import type { CallOptions } from "../facade/abort.js";
import type { LanguageTag, PuzzleResult, StoredPuzzle } from "../wordsearch/types.js";

/** A sudoku to print. Without a `solution`, the grid must have exactly one. */
export type PrintableSudoku = {
  grid: readonly (readonly number[])[];
  solution?: readonly (readonly number[])[] | undefined;
  difficulty?: string | undefined;
};

/** A fresh word search, a stored row or a sudoku. Its own title, language and large print are used. */
export type Printable = (
  | Pick<PuzzleResult, "grid" | "wordList" | "solutionData">
  | StoredPuzzle
  | PrintableSudoku
) & {
  title?: string | null | undefined;
  language?: string | null | undefined;
  largePrint?: boolean | null | undefined;
};

/** A sheet size. Case does not matter. */
export type Paper = "a4" | "letter" | "6x9" | "A4" | "Letter";

/** How pages look. */
export type PrintOptions = CallOptions & {
  /** The heading, in place of each puzzle's own. `""` leaves it out. */
  title?: string | undefined;
  /** `a4` by default. `6x9` is in inches. */
  paper?: Paper | undefined;
  /** The language of the labels, in place of each puzzle's own. */
  language?: LanguageTag | undefined;
  /** Cells 1.4 times larger, or as large as the page allows, and heavier type. */
  largePrint?: boolean | undefined;
  /** `false` leaves the filler letters out of the answer key. */
  showFiller?: boolean | undefined;
  /** Lists the words in capitals. */
  uppercase?: boolean | undefined;
  /** A TTF or OTF file, for other scripts. Atkinson Hyperlegible serves what it lacks. */
  font?: Uint8Array | ArrayBuffer | undefined;
  /** The bold weight of `font`. Without it, the regular one is thickened. */
  boldFont?: Uint8Array | ArrayBuffer | undefined;
  /** How long the work may take, 60,000 ms by default. */
  timeBudgetMs?: number | undefined;
};

/** The options of `renderSvg`. */
export type SvgOptions = PrintOptions & {
  /** `false` leaves out the line for a name and a date. */
  nameLine?: boolean | undefined;
  /** Draws the answer key, and not the puzzle. */
  solution?: boolean | undefined;
};

/** The options of `renderPdf`. */
export type PdfOptions = PrintOptions & {
  /** `false` leaves out the line for a name and a date. */
  nameLine?: boolean | undefined;
  /** Each key follows its puzzle by default. `"end"` puts them all last, and `false` leaves them out. */
  answerKey?: boolean | "end" | undefined;
};

/** The options of `renderBook`. Its `title` makes a title page, and puzzles keep their own. */
export type BookOptions = PrintOptions & {
  /** 2 by default. A page takes fewer where their cells would be too small to write in. */
  sudokuPerPage?: 1 | 2 | 4 | 6 | undefined;
  /** The margin on the side of the spine, from 15 to 40. By default, the others plus 6.35. */
  insideMarginMm?: number | undefined;
};
