import type { PuzzleErrorCode } from "../errors.js";
import type { BatchProgress } from "../facade/progress.js";
import type { Seed } from "../seed.js";

/** A sudoku as rows of numbers, with 0 for an empty cell. */
export type Grid = number[][];

/** A grid that a function only reads. */
export type ReadonlyGrid = readonly (readonly number[])[];

/** The number of cells in a row. */
export type SudokuSize = 4 | 9 | 16 | 25;

/** The lowest tier of techniques that solves a puzzle. A 4×4 is graded by its clue count. */
export type DifficultyLevel = "easy" | "medium" | "hard" | "expert" | "diabolical";

/** The pattern of the clues: a half turn, a left-right mirror, or a mirror on the main diagonal. */
export type SymmetryType = "none" | "rotational" | "reflectional" | "diagonal";

/** A way to make progress in a puzzle. */
export type SudokuTechnique =
  | "naked-single"
  | "hidden-single"
  | "pointing"
  | "claiming"
  | "naked-pair"
  | "hidden-pair"
  | "naked-triple"
  | "hidden-triple"
  | "x-wing"
  | "swordfish"
  | "xy-wing"
  | "xyz-wing"
  | "x-chain"
  | "xy-chain"
  | "trial-and-error";

/** What to generate. `undefined` and `null` mean absent. */
export type PuzzleGenerationConfig = {
  /** Random by default. The result reports it. */
  seed?: Seed | undefined;
  /** 9 by default. */
  size?: SudokuSize | undefined;
  /** `medium` by default. */
  difficulty?: DifficultyLevel | undefined;
  /** `none` by default. */
  symmetry?: SymmetryType | undefined;
  /** `false` skips the final re-check. The puzzle is the same, and still has one solution. */
  validateUniqueness?: boolean | undefined;
  /** The most attempts, from 1 to 100 (the default). */
  maxRetries?: number | undefined;
  /** How long one puzzle may take. No limit by default: generation is bounded by counted steps. */
  timeBudgetMs?: number | undefined;
};

/** A puzzle with exactly one solution, and how it was made. */
export type GeneratedPuzzle = {
  /** Stable for a seed and configuration, such as `sudoku-9-hard-none-5555`. */
  id: string;
  /** With `size`, `targetDifficulty` and `symmetry`, it regenerates this puzzle. */
  seed: number;
  size: SudokuSize;
  grid: Grid;
  solution: Grid;
  clueCount: number;
  /** The same as `actualDifficulty`. */
  difficulty: DifficultyLevel;
  /** The level that was asked for. */
  targetDifficulty: DifficultyLevel;
  /** The level that the grader found. */
  actualDifficulty: DifficultyLevel;
  symmetry: SymmetryType;
  /** The techniques that the grader used, simplest first. */
  techniques: SudokuTechnique[];
  /** When the puzzle was made, in milliseconds since 1970. */
  generatedAt: number;
  /** How long the engine worked on it. Fractional, and above zero. */
  generationTimeMs: number;
  /** How many attempts were thrown away before this one. */
  retryCount: number;
};

/** What `puzzleToJSON` writes. */
export type PuzzleJSON = { version: 1 } & GeneratedPuzzle;

/** A puzzle read from a file or from JSON: its grid, and whatever else was stored with it. */
export type LoadedPuzzle = Pick<GeneratedPuzzle, "grid" | "size" | "clueCount"> &
  Partial<GeneratedPuzzle>;

/** A puzzle to export: a grid, and whatever else is known about it. */
export type SavablePuzzle = Pick<GeneratedPuzzle, "grid"> & Partial<GeneratedPuzzle>;

/** How `savePuzzleToFile` writes. */
export type SavePuzzleOptions = {
  /** `text` for a path that ends in `.txt` or `.sdk`, and `json` for any other, by default. */
  format?: "json" | "text" | undefined;
};

/** What to generate in bulk. An array gives each puzzle in turn its value, and repeats if short. */
export type BatchGenerationConfig = Pick<
  PuzzleGenerationConfig,
  "symmetry" | "validateUniqueness" | "maxRetries" | "timeBudgetMs"
> & {
  /** How many puzzles. A stream takes `Infinity`. */
  count: number;
  /** Leaves out the first puzzles of `count`, to resume a run. The others are unchanged. */
  skip?: number | undefined;
  /** The first seed. In `random` mode it also chooses the others. Random by default. */
  seedStart?: Seed | undefined;
  /** `sequential` (the default) counts up from `seedStart`. `random` seeds are distinct too. */
  seedMode?: "sequential" | "random" | undefined;
  size?: SudokuSize | readonly SudokuSize[] | undefined;
  /** Another name for `size`. */
  sizes?: SudokuSize | readonly SudokuSize[] | undefined;
  difficulty?: DifficultyLevel | readonly DifficultyLevel[] | undefined;
  /** Another name for `difficulty`. */
  difficulties?: DifficultyLevel | readonly DifficultyLevel[] | undefined;
  /** The most puzzles generated at once. Every core by default. */
  concurrency?: number | undefined;
  /** Called after each puzzle, in order. If it throws, the work stops with that error. */
  onProgress?: ((progress: BatchProgress) => unknown) | undefined;
  /** Stops the work. The call then rejects with `signal.reason`. */
  signal?: AbortSignal | undefined;
};

/** A puzzle of a batch that could not be made. */
export type SudokuFailure = {
  /** Its position in the batch, from 0. */
  index: number;
  seed: number;
  code: PuzzleErrorCode;
  message: string;
};

/** The puzzles of a batch, in order. */
export type BatchGenerationResult = {
  puzzles: GeneratedPuzzle[];
  failures: SudokuFailure[];
  summary: {
    total: number;
    successful: number;
    failed: number;
    /** How long the whole batch took. */
    totalTimeMs: number;
    /** The mean time that the engine spent on each puzzle. */
    averageTimeMs: number;
  };
};

/** One puzzle of a stream, or why it could not be made. */
export type SudokuStreamItem =
  | { ok: true; puzzle: GeneratedPuzzle }
  | { ok: false; seed: number; code: PuzzleErrorCode; message: string };

/** The options of every search on a caller's grid. */
export type SudokuSearchOptions = {
  /** 5,000 by default. Past it, the call fails with `TIME_BUDGET_EXCEEDED`. */
  timeBudgetMs?: number | undefined;
};

/** The options of `findAllSolutions`. */
export type FindSolutionsOptions = SudokuSearchOptions & {
  /** Stops after this many solutions: 1,000 by default. */
  maxSolutions?: number | undefined;
};

/** The options of `validateUniqueness`. */
export type UniquenessOptions = SudokuSearchOptions & {
  /** Stops counting at this many solutions: 2 by default. */
  maxSolutions?: number | undefined;
  /** Also returns the solutions that were counted. */
  includeSolutions?: boolean | undefined;
};

/** How many solutions a grid has. */
export type UniquenessValidation = {
  /** Whether there is exactly one, whatever `maxSolutions` was. */
  isUnique: boolean;
  /** At most `maxSolutions`. */
  solutionCount: number;
  /** Present with `includeSolutions`, in no promised order. */
  solutions?: Grid[];
};

/** A puzzle's level, and what it takes to solve. */
export type SudokuGrade = {
  difficulty: DifficultyLevel;
  /** Simplest first. */
  techniques: SudokuTechnique[];
  clueCount: number;
};

/** A cell. Rows and columns count from 0. */
export type SudokuCell = { row: number; col: number };

/** A value in a cell. */
export type SudokuCandidate = SudokuCell & { value: number };

/** One deduction. */
export type SudokuStep = {
  technique: SudokuTechnique;
  /** The values that it writes in the grid. */
  placements: SudokuCandidate[];
  /** The candidates that it rules out. */
  eliminations: SudokuCandidate[];
  /** The cells that the reasoning rests on, to highlight. */
  cells: SudokuCell[];
  /** The reasoning in words. Rows and columns count from 1 here. */
  text: string;
};

/** The options of `explainSudoku`. */
export type ExplainOptions = SudokuSearchOptions & {
  /** The language of each step's `text`, with or without a region. `fr` by default. */
  language?: "fr" | "en" | `${"fr" | "en"}-${string}` | undefined;
};

/** A way through a puzzle. The first step is a hint; all the placements together solve the grid. */
export type SudokuExplanation = { steps: SudokuStep[]; solution: Grid };
