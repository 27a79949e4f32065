// The kinds of section. Each is loaded only for a book that has it.
import type {
  CrissCrossSectionOptions,
  FilledSectionOptions,
  SplitWordsSectionOptions,
} from "./crossword.js";
import type { MakeSections } from "./section.js";
import type { SudokuSectionOptions } from "./sudoku.js";
import type { WordSearchSectionOptions } from "./wordsearch.js";

/** The options of each kind of section. */
export type SectionOptions = {
  "word-search": WordSearchSectionOptions;
  sudoku: SudokuSectionOptions;
  "criss-cross": CrissCrossSectionOptions;
  "fill-in": CrissCrossSectionOptions & FilledSectionOptions;
  "split-words": SplitWordsSectionOptions;
  crossword: FilledSectionOptions;
  arrowword: FilledSectionOptions;
};

type Load = () => Promise<{ makeSections: MakeSections }>;

const crossword: Load = () => import("./crossword.js");

export const SECTION_KINDS: Record<keyof SectionOptions, Load> = {
  "word-search": () => import("./wordsearch.js"),
  sudoku: () => import("./sudoku.js"),
  "criss-cross": crossword,
  "fill-in": crossword,
  "split-words": crossword,
  crossword,
  arrowword: crossword,
};
