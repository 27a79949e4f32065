// Which options each function takes.
import type { BookOptions, PdfOptions, PrintOptions, SvgOptions } from "./types.js";

// oxfmt-ignore
const PRINT_OPTIONS: (keyof PrintOptions)[] = [
  "title", "paper", "language", "largePrint", "showFiller", "uppercase", "letterCase", "list",
  "grade", "script", "dyslexia", "help",
  "footer", "solutionFooter", "accentColor", "labels", "logo", "url", "font", "boldFont", "onWarning", "timeBudgetMs", "signal",
];

export const SVG_OPTIONS: (keyof SvgOptions)[] = [
  ...PRINT_OPTIONS,
  "nameLine",
  "instruction",
  "solution",
];

// oxfmt-ignore
export const PDF_OPTIONS: (keyof PdfOptions)[] = [
  ...PRINT_OPTIONS, "nameLine", "instruction", "answerKey", "perPage", "author",
];

// oxfmt-ignore
export const BOOK_OPTIONS: (keyof BookOptions)[] = [
  ...PRINT_OPTIONS, "sudokuPerPage", "solutionsPerPage", "insideMarginMm", "author", "copyright",
  "isbn", "contents",
];
