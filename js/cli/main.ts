#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { addBookCommand } from "./book.js";
import { EXIT, reportFailure } from "./failure.js";
import { example } from "./flags.js";
import { printable } from "./text/printable.js";
import { addSudokuBatch } from "./sudoku/batch.js";
import { addSudokuGenerate } from "./sudoku/generate.js";
import { addSudokuInspect } from "./sudoku/inspect.js";
import { addTuiCommand } from "./tui/command.js";
import { addWordsBatch } from "./words/batch.js";
import { addWordsGenerate } from "./words/generate.js";
import { addWordsValidate } from "./words/validate.js";

const program = new Command("mots")
  .description("Word searches (mots mêlés) and sudoku.")
  .version(packageJson.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .showHelpAfterError("Add --help for the options and an example.")
  .addHelpText("after", example("mots words generate école cœur arc-en-ciel"));

const words = program.command("words").description("Make and check word searches.");
words.addHelpText("after", example("mots words generate --theme animaux --output fiche.pdf"));
addWordsGenerate(words);
addWordsBatch(words);
addWordsValidate(words);

const sudoku = program
  .command("sudoku")
  .alias("puzzle")
  .description("Make, check, solve and explain sudoku.");
sudoku.addHelpText("after", example("mots sudoku generate --difficulty hard"));
addSudokuGenerate(sudoku);
addSudokuBatch(sudoku);
addSudokuInspect(sudoku);

addBookCommand(program);
addTuiCommand(program);

// A failed write is reported by the call that made it.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
