// The public types. Those that the engine defines are generated from it.
import type { Finding } from "../../facade/report.js";
import type { Language, WordEntry } from "../../generated/common.js";
import type {
  EngineWarningCode,
  Expectations,
  PuzzleOptions,
  ValidationErrorCode,
  WordSearchFields,
} from "../../generated/wordsearch.js";

export type { Language, WordEntry, WordInput } from "../../generated/common.js";
export type {
  DifficultySlug,
  FoundWords,
  GradeSlug,
  Placement,
  ShapeName,
  SolutionData,
  ValidationErrorCode,
  WordListEntry,
  WordReading,
} from "../../generated/wordsearch.js";

/** A language, with or without a region: `pt` or `pt-BR`. */
export type LanguageTag = Language | `${Language}-${string}`;

/** A word of a theme's bank. */
export type ThemeWordInput = WordEntry & { minGradeOrder: number };

/** A word search. It is plain data. */
export type PuzzleResult = {
  kind: "word-search";
  /** The grade that was asked for. Its page is lettered and ruled for it. */
  grade?: PuzzleOptions["grade"];
} & WordSearchFields;

/** Filler letters, or letters with their weights. */
export type Alphabet = string | readonly string[] | Readonly<Record<string, number>>;

/** What to generate. Only `words` is required; `undefined` and `null` mean absent. */
export type GenerateOptions = PuzzleOptions & {
  /** How long the work may take, 5,000 ms by default. */
  timeBudgetMs?: number | undefined;
};

/** What a puzzle is held against, besides itself. */
export type ValidationContext = Expectations & {
  /** How long the check may take, 5,000 ms by default. */
  timeBudgetMs?: number | undefined;
};

/** The `gridData` column: rows of letters. Cells outside a shape are `""`. */
export type GridData = string[][];

/** A grid to search: rows of cells, lines of text, or one text. */
export type GridInput = readonly (readonly string[])[] | readonly string[] | string;

/** A row of the site's `Puzzle` table. Its JSON columns are checked when they are read. */
export type StoredPuzzle = { gridData: unknown; wordList: unknown; solutionData: unknown };

/** What is worth knowing about a puzzle that is right. */
export type ValidationWarningCode = EngineWarningCode | "INVALID_WORD";

/** One finding of a report, with the words and cells that it concerns. */
export type ValidationFinding<Code> = Omit<Finding<string>, "code"> & { code: Code };

/** A finding that makes a puzzle wrong. */
export type ValidationError = ValidationFinding<ValidationErrorCode>;

/** A finding that leaves a puzzle right. */
export type ValidationWarning = ValidationFinding<ValidationWarningCode>;

/** The verdict on a puzzle. It is `valid` when there are no errors. */
export type ValidationReport = {
  valid: boolean;
  errors: ValidationError[];
  warnings: ValidationWarning[];
};
