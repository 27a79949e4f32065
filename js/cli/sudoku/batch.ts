import type { Command } from "commander";
import {
  DIFFICULTY_LEVELS,
  generateSudokuStream,
  SUDOKU_SIZES,
  type BatchGenerationConfig,
} from "@mots/engine/sudoku";
import { addBatchFlags, runBatch, type BatchFlags, type BatchJob } from "../batch/run.js";
import { choice, choiceOption, example, listOf } from "../flags.js";
import {
  addSudokuFlags,
  configOf,
  explainedOutput,
  sudokuOutput,
  type SudokuFlags,
} from "./generate.js";

type Flags = BatchFlags &
  SudokuFlags &
  Pick<BatchGenerationConfig, "size" | "difficulty" | "seedMode">;

function jobOf(flags: Flags): BatchJob {
  const { size, difficulty, seedMode, concurrency } = flags;
  return {
    isSequential: seedMode !== "random",
    async *stream(span) {
      for await (const item of generateSudokuStream({
        ...configOf(flags),
        ...span,
        size,
        difficulty,
        seedMode,
        concurrency,
      })) {
        if (!item.ok) yield item;
        else
          yield flags.explain
            ? await explainedOutput(item.puzzle, flags)
            : sudokuOutput(item.puzzle, flags);
      }
    },
  };
}

export function addSudokuBatch(parent: Command): void {
  const command = parent
    .command("batch")
    .description("Make many sudoku, on every core and in flat memory.")
    .option(
      "--size <sides>",
      `one or several, taken in turn: ${SUDOKU_SIZES.join(", ")}`,
      listOf(choice(SUDOKU_SIZES)),
    )
    .option(
      "--difficulty <levels>",
      `one or several, taken in turn: ${DIFFICULTY_LEVELS.join(", ")}`,
      listOf(choice(DIFFICULTY_LEVELS)),
    )
    .addOption(
      choiceOption("--seed-mode <mode>", "sequential by default", ["sequential", "random"]),
    );
  addBatchFlags(addSudokuFlags(command))
    .addHelpText(
      "after",
      example(
        "mots sudoku batch --count 1000 --seed-start 1 --difficulty easy,hard --output set.jsonl",
      ),
    )
    .action((flags: Flags) => runBatch(jobOf(flags), flags));
}
