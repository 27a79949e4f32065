import type { Cell, Direction } from "../play/geometry.js";
import type { Seed } from "../seed.js";

/** A named level. `DIFFICULTY_PRESETS` says what each one means. */
export type DifficultySlug = "facile" | "moyen" | "difficile" | "geant";

/** A French school year, from nursery school to the first year of secondary school. */
export type GradeSlug = "maternelle" | "cp" | "ce1" | "ce2" | "cm1" | "cm2" | "6e";

/** The language of a puzzle: it chooses the filler, the rude-word list and the printed labels. */
export type Language = "fr" | "pt" | "en";

/** A language, with or without a region: `pt` or `pt-BR`. */
export type LanguageTag = Language | `${Language}-${string}`;

/** A built-in outline. */
export type ShapeName = "circle" | "heart" | "star" | "diamond" | "tree";

/** What to generate. Only `words` is required; `undefined` and `null` mean absent. */
export type GenerateOptions = {
  /** The words to hide, as they should be listed. Every one is placed, or the call fails. */
  words: readonly string[];
  /** Fills in `size`, `maxSize`, `directions` and `timeBudgetMs` where they are absent. */
  difficulty?: DifficultySlug | undefined;
  /** Fills in `size` and `simplifyAccents` where they are absent. */
  grade?: GradeSlug | undefined;
  /** The side of the grid, 8 by default. It grows only if the words cannot be fitted. */
  size?: number | undefined;
  /** The largest side, `max(25, size)` by default. Equal to `size`, it means "never grow". */
  maxSize?: number | undefined;
  /** With `cols`, the height of a rectangle. Rectangles never grow. */
  rows?: number | undefined;
  /** With `rows`, the width of a rectangle. */
  cols?: number | undefined;
  /** A name, or rows of text in which `#` is a cell. Other cells are `""`. Shapes never grow. */
  shape?: ShapeName | readonly string[] | `${string}#${string}` | undefined;
  /** The ways in which words may read. `HORIZONTAL` and `VERTICAL` by default. */
  directions?: readonly Direction[] | undefined;
  /** Whole numbers that share the words among directions: 3 straight and 1 diagonal by default. */
  directionWeights?: Partial<Record<Direction, number>> | undefined;
  /** Scales the search effort at each size. 100 by default. */
  maxAttemptsPerWord?: number | undefined;
  /** Whether ÉCOLE is written ECOLE in the grid. True by default. The list keeps its spelling. */
  simplifyAccents?: boolean | undefined;
  /** `fr` by default. */
  language?: LanguageTag | undefined;
  /** Whether to keep the language's rude words out of the grid. True by default. */
  safeFill?: boolean | undefined;
  /** More words to keep out of the grid. */
  forbiddenWords?: readonly string[] | undefined;
  /** The filler: letters, or letters with their weights. By default it suits the words' script. */
  alphabet?: string | readonly string[] | Readonly<Record<string, number>> | undefined;
  /** Mixes accented letters into the filler, so that an É does not betray a word. */
  accentedFill?: boolean | undefined;
  /** The word that the unused cells spell, in reading order. Such a grid has no filler. */
  mysteryWord?: string | undefined;
  /** Words to draw on until only the mystery word's cells are left. Drawn words join the list. */
  extraWords?: readonly string[] | undefined;
  /** Carried to the result, for display. It never affects the grid. */
  largePrint?: boolean | undefined;
  /** The same options and seed always give the same puzzle. Random by default. */
  seed?: Seed | undefined;
  /** How long the work may take, 5,000 ms by default. */
  timeBudgetMs?: number | undefined;
};

/** Where a word is hidden. */
export type Placement = {
  /** The letters as the grid holds them. */
  word: string;
  /** The spelling as typed. */
  displayWord: string;
  /** The row of the first letter, from 0. */
  row: number;
  /** The column of the first letter, from 0. */
  col: number;
  direction: Direction;
  /** From the first letter to the last. */
  cells: Cell[];
};

/** A line of the `wordList` column. */
export type WordListEntry = { word: string; row: number; col: number; direction: Direction };

/** The `gridData` column: rows of letters. Cells outside a shape are `""`. */
export type GridData = string[][];

/** The `solutionData` column: the answer key. */
export type SolutionData = {
  version: 1;
  size: number;
  words: { word: string; cells: { row: number; col: number }[] }[];
  /** Present for rectangles and shapes. */
  rows?: number;
  /** Present for rectangles and shapes. */
  cols?: number;
  /** The word that the unused cells spell, if there is one. */
  mysteryWord?: string;
};

/** A word search. It is plain data. */
export type PuzzleResult = {
  grid: GridData;
  /** The side, or the longer side of a rectangle. */
  size: number;
  /** In the order of `words`, followed by any that were drawn from `extraWords`. */
  placements: Placement[];
  wordList: WordListEntry[];
  solutionData: SolutionData;
  /** What the caller may want to know. None of it makes the puzzle wrong. */
  warnings: ValidationWarning[];
  /** With the same options, it gives this puzzle again. */
  seed: number;
  language: Language;
  largePrint: boolean;
  /** Present for rectangles and shapes. */
  rows?: number;
  /** Present for rectangles and shapes. */
  cols?: number;
  /** The word that the unused cells spell, as typed, if there is one. */
  mysteryWord?: string;
};

/** A row of the site's `Puzzle` table. Its JSON columns are checked when they are read. */
export type StoredPuzzle = { gridData: unknown; wordList: unknown; solutionData: unknown };

/** What makes a puzzle wrong. */
export type ValidationErrorCode =
  | "EMPTY_PUZZLE"
  | "MALFORMED_PUZZLE"
  | "DUPLICATE_WORDS"
  | "MISSING_WORD"
  | "ORPHAN_PLACEMENT"
  | "OUT_OF_BOUNDS"
  | "GRID_PLACEMENT_MISMATCH"
  | "CROSSING_MISMATCH"
  | "SOLUTION_MISSING_WORD"
  | "SOLUTION_PATH_MISMATCH"
  | "WORD_LENGTH_LOW"
  | "WORD_LENGTH_HIGH";

/** What is worth knowing about a puzzle that is right. */
export type ValidationWarningCode =
  | "SUBSTRING_AMBIGUITY"
  | "HOMOGENEOUS_WORD"
  | "MULTIPLE_OCCURRENCES"
  | "FORBIDDEN_WORD"
  | "WORD_COUNT_LOW"
  | "WORD_COUNT_HIGH"
  | "WORD_LENGTH_LOW"
  | "WORD_LENGTH_HIGH"
  | "WORDS_MERGED"
  | "CHARACTERS_STRIPPED"
  | "INVALID_WORD";

/** One finding of a report, with the words and cells that it concerns. */
export type ValidationFinding<Code> = {
  code: Code;
  message: string;
  words?: string[];
  cells?: Cell[];
};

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

/** What a puzzle is held against, besides itself. */
export type ValidationContext = {
  /** The words that it must hold, and no others. */
  words?: readonly string[] | undefined;
  /** Bounds the words' length. */
  grade?: GradeSlug | undefined;
  /** Bounds the number of words. */
  difficulty?: DifficultySlug | undefined;
  /** Chooses the rude-word list. By default the puzzle's own language, else `fr`. */
  language?: LanguageTag | undefined;
  /** Turns length warnings into errors. */
  strict?: boolean | undefined;
  /** A grade by its `GRADE_ORDER`. */
  gradeOrder?: number | undefined;
  wordCountMin?: number | undefined;
  wordCountMax?: number | undefined;
  minWordLength?: number | undefined;
  maxWordLength?: number | undefined;
  /** How long the check may take, 5,000 ms by default. */
  timeBudgetMs?: number | undefined;
};

/** A word of a theme's bank. */
export type ThemeWordInput = {
  word: string;
  /** Its number of grid letters. Counted if absent. */
  length?: number;
  /** The `GRADE_ORDER` from which children know it. */
  minGradeOrder: number;
};
