// The commands that read sudoku files and say something of each puzzle.
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import {
  explainSudokuSync,
  gradeSudokuSync,
  parseSudoku,
  PuzzleGenerationError,
  solveSudokuSync,
  validateUniqueness,
  type ParsedSudoku,
  type SudokuAlphabet,
} from "@mots/engine/sudoku";
import { EXIT, say, toFailure, withFlags } from "../failure.js";
import { choiceOption, example, whole } from "../flags.js";
import { nameOf, readParts } from "../input.js";
import {
  addOutputFlags,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
} from "../output/format.js";
import { RecordWriter } from "../output/records.js";
import { counted } from "../text/printable.js";
import { stepLines, sudokuLines } from "../text/sudoku.js";

type Flags = OutputFlags & {
  alphabet?: SudokuAlphabet;
  timeBudgetMs?: number;
  language?: "fr" | "en";
};

/** What is said of one puzzle: in a few words, or in lines under its name. */
type Answer = { data: object; isValid?: boolean } & ({ summary: string } | { lines: string[] });
type Inspector = (puzzle: ParsedSudoku, flags: Flags) => Answer;

const validate: Inspector = ({ grid, solution }, { timeBudgetMs }) => {
  const { isUnique, solutionCount, solutions } = validateUniqueness(grid, {
    includeSolutions: true,
    timeBudgetMs,
  });
  const faults = [
    solutionCount === 0 && "no solution",
    solutionCount > 1 && "more than one solution",
    solution && !isDeepStrictEqual(solution, solutions?.[0]) && "the file's solution is wrong",
  ];
  const problem = faults.find(Boolean) || undefined;
  const isValid = problem === undefined;
  return {
    isValid,
    data: { valid: isValid, isUnique, solutionCount, problem },
    summary: isValid ? "valid, one solution" : `invalid, ${problem}`,
  };
};

const grade: Inspector = ({ grid }, { timeBudgetMs }) => {
  const data = gradeSudokuSync(grid, { timeBudgetMs });
  return {
    data,
    summary: `${data.difficulty}, ${counted(data.clueCount, "clue")} (${data.techniques.join(", ")})`,
  };
};

const solve: Inspector = ({ grid }, { timeBudgetMs }) => {
  const solution = solveSudokuSync(grid, { timeBudgetMs });
  return { data: { grid, solution }, lines: sudokuLines(solution) };
};

const explain: Inspector = ({ grid }, { timeBudgetMs, language }) => {
  const { steps, solution } = explainSudokuSync(grid, { timeBudgetMs, language });
  return {
    data: { grid, steps, solution },
    lines: [...sudokuLines(grid), "", ...stepLines(steps), "", ...sudokuLines(solution)],
  };
};

async function* puzzlesOf(
  path: string,
  alphabet: SudokuAlphabet | undefined,
): AsyncGenerator<ParsedSudoku> {
  for await (const { bytes, linesBefore } of readParts(path)) {
    let puzzles: ParsedSudoku[];
    try {
      puzzles = parseSudoku(bytes, { alphabet });
    } catch (error) {
      if (error instanceof Error)
        error.message = error.message.replace(/(?<=^Line )\d+/, (line) =>
          String(Number(line) + linesBefore),
        );
      throw toFailure(error, nameOf(path));
    }
    yield* puzzles;
  }
}

/** A puzzle that has no answer is one failed record, and the others go on. */
function answerOf(inspector: Inspector, puzzle: ParsedSudoku, flags: Flags): Answer {
  try {
    return inspector(puzzle, flags);
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    const { code, message } = error;
    return { isValid: false, data: { error: { code, message } }, summary: withFlags(message) };
  }
}

async function inspect(inspector: Inspector, paths: string[], flags: Flags): Promise<void> {
  const isCompact = inspector === validate || inspector === grade;
  const writer = new RecordWriter(fileOf(flags), formatOf(flags, RECORD_FORMATS), {
    force: flags.force,
    isCompact,
  });
  let [total, invalid] = [0, 0];
  try {
    for (const path of paths) {
      let index = 0;
      for await (const puzzle of puzzlesOf(path, flags.alphabet)) {
        const answer = answerOf(inspector, puzzle, flags);
        const { id, seed } = puzzle;
        const label = `${nameOf(path)} #${++index}${seed === undefined ? "" : ` (seed ${seed})`}`;
        total++;
        if (answer.isValid === false) invalid++;
        if (answer.isValid === false && !isCompact) {
          say(`mots: ${label}: ${"summary" in answer ? answer.summary : ""}`);
          continue;
        }
        const text = (): string =>
          "summary" in answer
            ? `${label}: ${answer.summary}`
            : [`# ${label}`, ...answer.lines].join("\n");
        await writer.add({ data: { file: path, index, id, seed, ...answer.data }, text });
      }
    }
  } finally {
    await writer.close(true);
  }
  if (total > 1) say(`${counted(total, "puzzle")}, ${invalid} invalid.`);
  if (invalid > 0) process.exitCode = EXIT.failed;
}

export function addSudokuInspect(parent: Command): void {
  const add = (
    name: string,
    description: string,
    inspector: Inspector,
    addOwnFlags?: (command: Command) => void,
  ): void => {
    const command = parent
      .command(name)
      .description(description)
      .argument("<files...>", "files of one or many puzzles, or - for standard input")
      .addOption(
        choiceOption("--alphabet <name>", "the symbols of a large grid, where they are ambiguous", [
          "letters",
          "hex",
          "alphanumeric",
        ]),
      )
      .option(
        "--time-budget-ms <number>",
        "the longest that a puzzle may take, 5000 by default",
        whole,
      );
    addOwnFlags?.(command);
    addOutputFlags(command, RECORD_FORMATS)
      .addHelpText("after", example(`mots sudoku ${name} puzzles.sdm`))
      .action((paths: string[], flags: Flags) => inspect(inspector, paths, flags));
  };
  add("validate", "Check that each sudoku has exactly one solution.", validate, (command) =>
    command.option("--check-uniqueness", "accepted for scripts: uniqueness is always checked"),
  );
  add("grade", "Give the level of each sudoku.", grade);
  add("solve", "Solve each sudoku.", solve);
  add("explain", "Solve each sudoku step by step.", explain, (command) =>
    command.addOption(choiceOption("--language <tag>", "fr by default", ["fr", "en"])),
  );
}
