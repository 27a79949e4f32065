// What each of the commands that read sudoku says of one puzzle.
import { isDeepStrictEqual } from "node:util";
import {
  canonicalSudokuSync,
  explainSudokuSync,
  gradeSudokuSync,
  hintSudokuSync,
  rateSudokuSync,
  solveSudokuSync,
  validateUniqueness,
  type Grid,
  type ParsedSudoku,
  type SudokuRules,
} from "@mots/engine/sudoku";
import { pick } from "../../flags.js";
import type { Message } from "../../language.js";
import type { Format } from "../../output/format.js";
import { counted } from "../../printable.js";
import {
  asLine,
  gridLines,
  isVariant,
  refuseVariantAsLine,
  stepLines,
  variantComment,
} from "./text.js";

export type Settings = {
  timeBudgetMs?: number;
  language?: "fr" | "en";
  format?: Format;
  entries?: Grid | undefined;
  candidates?: number[][][] | undefined;
};

/** What is said of one puzzle: in a few words, or in lines under its name. */
export type Answer = { data: object; isValid?: boolean; line?: string } & (
  | { summary: string | Message }
  | { lines: string[] }
);
export type Inspector = (puzzle: ParsedSudoku, settings: Settings) => Answer;

function rulesOf(puzzle: ParsedSudoku): SudokuRules {
  return pick(puzzle, ["variant", "diagonals", "regions", "cages", "thermos"]);
}

/** A record that holds a variant's grid holds its rules too, so that it is never read as classic. */
function storedOf(puzzle: ParsedSudoku): object {
  return {
    ...(isVariant(puzzle) && { version: puzzle.variant ? 2 : 3 }),
    grid: puzzle.grid,
    ...rulesOf(puzzle),
  };
}

export const validate: Inspector = (puzzle, { timeBudgetMs }) => {
  const { isUnique, solutionCount, solutions } = validateUniqueness(puzzle, {
    includeSolutions: true,
    timeBudgetMs,
  });
  const faults = [
    solutionCount === 0 && { en: "no solution", fr: "aucune solution" },
    solutionCount > 1 && { en: "more than one solution", fr: "plusieurs solutions" },
    puzzle.solution &&
      !isDeepStrictEqual(puzzle.solution, solutions?.[0]) && {
        en: "the file's solution is wrong",
        fr: "la solution du fichier est fausse",
      },
  ];
  const problem = faults.find(Boolean) || undefined;
  const isValid = problem === undefined;
  return {
    isValid,
    data: { valid: isValid, isUnique, solutionCount, problem: problem?.en },
    summary: isValid
      ? { en: "valid, one solution", fr: "valide, une seule solution" }
      : { en: `invalid, ${problem.en}`, fr: `invalide, ${problem.fr}` },
  };
};

export const grade: Inspector = (puzzle, { timeBudgetMs }) => {
  const data = gradeSudokuSync(puzzle, { timeBudgetMs });
  return {
    data,
    summary: `${data.difficulty}, ${counted(data.clueCount, "clue")} (${data.techniques.join(", ")})`,
  };
};

export const rate: Inspector = (puzzle, { timeBudgetMs }) => {
  const rating = rateSudokuSync(puzzle, { timeBudgetMs });
  return { data: { rating }, summary: rating.toFixed(1) };
};

export const canonical: Inspector = (puzzle, { timeBudgetMs }) => {
  const digits = canonicalSudokuSync(puzzle, { timeBudgetMs });
  return { data: { canonical: digits }, summary: digits, line: digits };
};

export const solve: Inspector = (puzzle, { timeBudgetMs, format }) => {
  if (format === "line") refuseVariantAsLine(puzzle);
  const solution = solveSudokuSync(puzzle, { timeBudgetMs });
  return {
    data: { ...storedOf(puzzle), solution },
    lines: [...variantComment(puzzle), ...gridLines(solution, puzzle)],
    line: asLine(solution),
  };
};

export const explain: Inspector = (puzzle, { timeBudgetMs, language }) => {
  const { steps, solution } = explainSudokuSync(puzzle, { timeBudgetMs, language });
  const drawn = (grid: Grid): string[] => gridLines(grid, puzzle);
  return {
    data: { ...storedOf(puzzle), steps, solution },
    lines: [
      ...variantComment(puzzle),
      ...drawn(puzzle.grid),
      "",
      ...stepLines(steps),
      "",
      ...drawn(solution),
    ],
  };
};

export const hint: Inspector = (puzzle, { timeBudgetMs, language, entries, candidates }) => {
  // A player's grid usually shows the givens too.
  const own = entries?.map((cells, row) =>
    cells.map((digit, col) => (digit === puzzle.grid[row]?.[col] ? 0 : digit)),
  );
  const position = { givens: puzzle.grid, entries: own, candidates, ...rulesOf(puzzle) };
  const data = hintSudokuSync(position, { timeBudgetMs, language });
  if (data.kind === "step") return { data, lines: stepLines(data.steps) };
  return { data, lines: [data.kind === "mistake" ? `Mistake: ${data.text}` : "Solved."] };
};
