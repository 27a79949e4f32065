import type { CallOptions } from "../facade/abort.js";
import type { Crossword, SplitWords } from "../generated/crossword.js";
import type { PageOptions, PaperName, PrintWarning } from "../generated/print.js";
import type { SudokuRules } from "../kinds/sudoku/types.js";
import type { LanguageTag, PuzzleResult, StoredPuzzle } from "../kinds/word-search/types.js";
import type { PupilOptions } from "../pupil.js";

/** A sudoku to print. Without a `solution`, the grid must have exactly one. */
export type PrintableSudoku = SudokuRules & {
  grid: readonly (readonly number[])[];
  solution?: readonly (readonly number[])[] | undefined;
  difficulty?: string | undefined;
};

/** A puzzle of any kind, fresh or stored, with what its own page should say. */
export type Printable = (
  | Pick<PuzzleResult, "grid" | "wordList" | "solutionData">
  | StoredPuzzle
  | PrintableSudoku
  | Crossword
  | SplitWords
) & {
  /** From 1. The page shows it, for a puzzle that has its `kind`. */
  level?: unknown;
  title?: string | null | undefined;
  language?: string | null | undefined;
  largePrint?: boolean | null | undefined;
  /** The page shows a level that it knows: `moyen`, `hard`, or a record with such a `slug`. */
  difficulty?: unknown;
  /** Serves in place of an absent `difficulty`, if it is the name of a level. */
  difficultyId?: unknown;
  /** An `https://` or `http://` address, which the page gives as a QR code. */
  url?: unknown;
  /** The page is suited to a grade that it knows: `cp`, or a record with such a `slug`. */
  grade?: unknown;
  /** Serves in place of an absent `grade`, if it is the name of one. */
  gradeId?: unknown;
  /** As the options of these names, which replace them. */
  script?: unknown;
  dyslexia?: unknown;
  help?: unknown;
};

/** A sheet size. Case does not matter. */
export type Paper = PaperName | Capitalize<PaperName>;

/** The bytes of a file. Calls that are given the same object share one copy of them. */
type FileBytes = Uint8Array | ArrayBuffer | undefined;

/** How pages look. */
export type PrintOptions = CallOptions &
  PupilOptions &
  Pick<
    PageOptions,
    | "title"
    | "largePrint"
    | "showFiller"
    | "uppercase"
    | "letterCase"
    | "list"
    | "footer"
    | "solutionFooter"
    | "accentColor"
    | "labels"
    | "url"
  > & {
    /** `a4` by default, or `a3` for a worksheet whose grid is too large for it. `6x9` and `8x10` are in inches. */
    paper?: Paper | undefined;
    /** The language of the labels, in place of each puzzle's own. */
    language?: LanguageTag | undefined;
    /** A PNG, JPEG or SVG file, for the foot of each worksheet or the title page of a book. */
    logo?: FileBytes;
    /** A TTF or OTF file, for other scripts. Atkinson Hyperlegible serves what it lacks. */
    font?: FileBytes;
    /** The bold weight of `font`. Without it, the regular one is thickened. */
    boldFont?: FileBytes;
    /** Told what the pages could not give, such as type of the right size, and what would fit. */
    onWarning?: ((warning: PrintWarning) => unknown) | undefined;
    /** How long the work may take, 60,000 ms by default. */
    timeBudgetMs?: number | undefined;
  };

/** The options of `renderSvg`. */
export type SvgOptions = PrintOptions & Pick<PageOptions, "nameLine" | "instruction" | "solution">;

/** The options of `renderHtml`. */
export type HtmlOptions = Pick<PrintOptions, "title" | "language" | "largePrint">;

/** The options of `renderPdf`. */
export type PdfOptions = PrintOptions &
  Pick<PageOptions, "nameLine" | "instruction" | "answerKey" | "perPage" | "author">;

/** The options of `renderBook`. Its `title` makes a title page, and puzzles keep their own. */
export type BookOptions = PrintOptions &
  Pick<
    PageOptions,
    | "sudokuPerPage"
    | "solutionsPerPage"
    | "insideMarginMm"
    | "author"
    | "copyright"
    | "isbn"
    | "contents"
  >;
