import type { Command } from "commander";
import {
  DIFFICULTY_LEVELS,
  explainSudoku,
  generateSudoku,
  SUDOKU_SIZES,
  SYMMETRY_TYPES,
  type GeneratedPuzzle,
  type PuzzleGenerationConfig,
} from "@mots/engine/sudoku";
import { choiceOption, example, seed, whole } from "../flags.js";
import { addOutputFlags, ALL_FORMATS, type OutputFlags } from "../output/format.js";
import {
  addWorksheetFlags,
  writePuzzle,
  type PageFlags,
  type PuzzleOutput,
} from "../output/pages.js";
import { stepLines, sudokuText } from "../text/sudoku.js";

/** The flags that single puzzles and batches share. */
export type SudokuFlags = Omit<PuzzleGenerationConfig, "seed" | "size" | "difficulty"> &
  PageFlags & { explain?: boolean };

type Flags = SudokuFlags & OutputFlags & PuzzleGenerationConfig;

export function addSudokuFlags(command: Command): Command {
  return command
    .addOption(choiceOption("--symmetry <type>", "none by default", SYMMETRY_TYPES))
    .option("--explain", "add the solving steps")
    .addOption(
      choiceOption("--language <tag>", "of steps and printed labels, fr by default", [
        "fr",
        "en",
        "pt",
      ]),
    )
    .option("--max-retries <number>", "the most attempts at a puzzle", whole)
    .option("--no-validate-uniqueness", "skip the final re-check")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
}

export function configOf({
  symmetry,
  validateUniqueness,
  maxRetries,
  timeBudgetMs,
}: SudokuFlags): Omit<PuzzleGenerationConfig, "seed" | "size" | "difficulty"> {
  return { symmetry, validateUniqueness, maxRetries, timeBudgetMs };
}

/** A puzzle as `puzzleToJSON` stores it. A fresh one needs none of that function's checks. */
export function sudokuOutput(
  puzzle: GeneratedPuzzle,
  flags: PageFlags,
): PuzzleOutput & { name: string } {
  return {
    puzzle,
    name: puzzle.id,
    data: { version: 1, ...puzzle },
    text: () => sudokuText(puzzle, flags.solution),
  };
}

/** The same with its solving steps, which are comments in text. */
export async function explainedOutput(
  puzzle: GeneratedPuzzle,
  flags: PageFlags,
): Promise<PuzzleOutput & { name: string }> {
  const { steps } = await explainSudoku(puzzle.grid, {
    language: flags.language as "fr" | undefined,
  });
  const plain = sudokuOutput(puzzle, flags);
  const text = (): string =>
    [plain.text(), ...stepLines(steps).map((line) => `# ${line}`)].join("\n");
  return { ...plain, data: { ...plain.data, steps }, text };
}

async function generate(flags: Flags): Promise<void> {
  const { size, difficulty } = flags;
  const puzzle = await generateSudoku({ ...configOf(flags), seed: flags.seed, size, difficulty });
  await writePuzzle(await (flags.explain ? explainedOutput : sudokuOutput)(puzzle, flags), flags);
}

function addFlags(command: Command): Command {
  command
    .addOption(choiceOption("--size <side>", "9 by default", SUDOKU_SIZES))
    .addOption(choiceOption("--difficulty <level>", "medium by default", DIFFICULTY_LEVELS));
  return addWorksheetFlags(addOutputFlags(addSudokuFlags(command), ALL_FORMATS));
}

export function addSudokuGenerate(parent: Command): void {
  addFlags(
    parent
      .command("generate")
      .description("Make one sudoku.")
      .option("--seed <seed>", "random by default", seed),
  )
    .addHelpText(
      "after",
      example("mots sudoku generate --seed 12345 --difficulty hard --output puzzle.json"),
    )
    .action(generate);
  addFlags(
    parent
      .command("from-seed")
      .description("Make again the sudoku of a seed.")
      .argument("<seed>", "with the flags that it was made with", seed),
  )
    .addHelpText("after", example("mots sudoku from-seed 12345 --size 9 --difficulty hard"))
    .action((given: string, flags: Flags) => generate({ ...flags, seed: given }));
}
