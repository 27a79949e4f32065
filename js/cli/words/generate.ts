import type { Command } from "commander";
import { generatePuzzle } from "@mots/engine";
import { say } from "../failure.js";
import { example, seed } from "../flags.js";
import { addOutputFlags, ALL_FORMATS, type OutputFlags } from "../output/format.js";
import { addWorksheetFlags, writePuzzle } from "../output/pages.js";
import { addWordFlags, optionsFrom, wordsOutput, type WordFlags } from "./options.js";

async function generate(
  words: string[],
  flags: WordFlags & OutputFlags & { seed?: string },
): Promise<void> {
  const options = (await optionsFrom(words, flags))(flags.seed);
  const puzzle = await generatePuzzle(options);
  await writePuzzle(wordsOutput(puzzle, flags), flags);
  for (const { message } of puzzle.warnings) say(`Warning: ${message}`);
  if (options.size !== undefined && !puzzle.rows && puzzle.size > options.size) {
    say(`The grid grew to ${puzzle.size}×${puzzle.size} to hold the words.`);
  }
}

export function addWordsGenerate(parent: Command): void {
  const command = parent
    .command("generate")
    .description("Make one word search.")
    .option("--seed <seed>", "random by default", seed);
  addWorksheetFlags(addOutputFlags(addWordFlags(command), ALL_FORMATS))
    .addHelpText(
      "after",
      example(
        "mots words generate école cœur arc-en-ciel --solution",
        "mots words generate --file liste.csv --grade ce2 --output fiche.pdf",
      ),
    )
    .action(generate);
}
