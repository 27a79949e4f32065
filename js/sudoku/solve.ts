import { engine } from "#engine/sudoku";
import { syncEngine } from "#sync-engine/sudoku";
// Every question that the engine answers about a caller's grid.
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callAsync, callSync } from "../facade/call.js";
import type { Reply } from "../facade/reply.js";
import { ENDLESS } from "../facade/request.js";
import {
  checkOptions,
  mustBe,
  optionalFlag,
  optionalMilliseconds,
  optionalWhole,
} from "../options.js";
import { checkSize } from "./config.js";
import { checkGrid, encodeGrid, invalidGrid } from "./grid.js";
import type {
  DifficultyLevel,
  ExplainOptions,
  FindSolutionsOptions,
  Grid,
  ReadonlyGrid,
  SudokuExplanation,
  SudokuGrade,
  SudokuSearchOptions,
  UniquenessOptions,
  UniquenessValidation,
} from "./types.js";
import { unpackExplanation, unpackGrade, unpackGrid } from "./unpack.js";

const DEFAULT_MAX_SOLUTIONS = 1000;

type Options = UniquenessOptions & ExplainOptions & CallOptions;
type Question = { grid: string; timeBudgetMs: number | undefined; language?: string | undefined };

/** The request about `grid`. `known` names the options besides the time budget. */
function question(
  grid: ReadonlyGrid,
  given: Options | undefined,
  ...known: (keyof Options)[]
): Question {
  const cells = encodeGrid(checkGrid(grid));
  const { timeBudgetMs, language } = checkOptions(given, ["timeBudgetMs", ...known]);
  if (language != null && !/^(fr|en)($|[-_])/i.test(language))
    throw mustBe("language", "fr or en", language);
  return {
    grid: cells,
    timeBudgetMs: optionalMilliseconds("timeBudgetMs", timeBudgetMs),
    language,
  };
}

function ask(
  operation: string,
  asked: Question,
  options: CallOptions | undefined,
  call: CallOptions | undefined,
): Promise<Reply> {
  return callAsync(engine, operation, asked, signalOf(call ?? { signal: options?.signal }));
}

function solutionLimit(value: unknown, usual: number): number {
  return value === Infinity
    ? ENDLESS
    : Math.min(optionalWhole("maxSolutions", value, 1) ?? usual, ENDLESS);
}

/** Up to `maxSolutions` solutions, in no promised order. Clashing givens have none. */
export function findAllSolutions(grid: ReadonlyGrid, options?: FindSolutionsOptions): Grid[] {
  const asked = question(grid, options, "maxSolutions");
  const maxSolutions = solutionLimit(options?.maxSolutions, DEFAULT_MAX_SOLUTIONS);
  return callSync(syncEngine, "sudoku.solutions", { ...asked, maxSolutions }).list(unpackGrid);
}

/** Whether a grid has exactly one solution, and how many it has up to `maxSolutions`. */
export function validateUniqueness(
  grid: ReadonlyGrid,
  options?: UniquenessOptions,
): UniquenessValidation {
  const asked = question(grid, options, "maxSolutions", "includeSolutions");
  const limit = solutionLimit(options?.maxSolutions, 2);
  // One solution says nothing of uniqueness, so a second is always sought.
  const request = { ...asked, maxSolutions: Math.max(limit, 2) };
  if (!optionalFlag("includeSolutions", options?.includeSolutions)) {
    const count = callSync(syncEngine, "sudoku.count", request).number();
    return { isUnique: count === 1, solutionCount: Math.min(count, limit) };
  }
  const found = callSync(syncEngine, "sudoku.solutions", request).list(unpackGrid);
  const solutions = found.slice(0, limit);
  return { isUnique: found.length === 1, solutionCount: solutions.length, solutions };
}

/** The solved grid. It rejects with `INVALID_GRID` unless there is exactly one solution. */
export async function solveSudoku(
  grid: ReadonlyGrid,
  options?: SudokuSearchOptions & CallOptions,
  call?: CallOptions,
): Promise<Grid> {
  return unpackGrid(await ask("sudoku.solve", question(grid, options, "signal"), options, call));
}

/** Like `solveSudoku`, on the calling thread. */
export function solveSudokuSync(grid: ReadonlyGrid, options?: SudokuSearchOptions): Grid {
  return unpackGrid(callSync(syncEngine, "sudoku.solve", question(grid, options)));
}

/** The level of a puzzle with exactly one solution, and the techniques that it takes. */
export async function gradeSudoku(
  grid: ReadonlyGrid,
  options?: SudokuSearchOptions & CallOptions,
  call?: CallOptions,
): Promise<SudokuGrade> {
  return unpackGrade(await ask("sudoku.grade", question(grid, options, "signal"), options, call));
}

/** Like `gradeSudoku`, on the calling thread. */
export function gradeSudokuSync(grid: ReadonlyGrid, options?: SudokuSearchOptions): SudokuGrade {
  return unpackGrade(callSync(syncEngine, "sudoku.grade", question(grid, options)));
}

/** The steps that solve a puzzle with exactly one solution. The first is a hint. */
export async function explainSudoku(
  grid: ReadonlyGrid,
  options?: ExplainOptions & CallOptions,
  call?: CallOptions,
): Promise<SudokuExplanation> {
  return unpackExplanation(
    await ask("sudoku.explain", question(grid, options, "language", "signal"), options, call),
  );
}

/** Like `explainSudoku`, on the calling thread. */
export function explainSudokuSync(grid: ReadonlyGrid, options?: ExplainOptions): SudokuExplanation {
  return unpackExplanation(
    callSync(syncEngine, "sudoku.explain", question(grid, options, "language")),
  );
}

/** The `difficulty` that `gradeSudoku` gives. */
export function estimateDifficulty(
  grid: ReadonlyGrid,
  options?: SudokuSearchOptions,
): DifficultyLevel {
  return gradeSudokuSync(grid, options).difficulty;
}

/** Like `estimateDifficulty`, for a grid that must have this size. */
export function estimateGeneratedDifficulty(
  grid: ReadonlyGrid,
  size: number,
  options?: SudokuSearchOptions,
): DifficultyLevel {
  const rows = checkGrid(grid).length;
  if (rows !== checkSize("size", size ?? rows))
    throw invalidGrid("grid", `has ${rows} rows, but size is ${size}.`);
  return estimateDifficulty(grid, options);
}

/** Whether the expert tier finishes the grid. It never does without exactly one solution. */
export function isSolvableWithoutGuessing(
  grid: ReadonlyGrid,
  options?: SudokuSearchOptions,
): boolean {
  return callSync(syncEngine, "sudoku.reason", question(grid, options)).number() === 1;
}
