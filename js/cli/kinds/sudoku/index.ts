import type { Command } from "commander";
import { addGenerateFlags, generate, type GenerateFlags } from "../../commands/generate.js";
import { choiceOption, example, seed } from "../../flags.js";
import { THEME_SLUGS } from "../../input/themes.js";
import { PUZZLE_FORMATS } from "../../output/format.js";
import type { Kind } from "../kind.js";
import { BOOK } from "./book.js";
import { addSudokuFlags, type SudokuFlags } from "./flags.js";
import { prepare } from "./generator.js";
import { addInspectCommands } from "./inspect.js";
import { SCREEN } from "./screen.js";
import { addTrainingCommands } from "./training.js";

function addFromSeedCommand(group: Command): void {
  const command = group
    .command("from-seed")
    .description("Make again the sudoku of a seed.")
    .argument("<seed>", "with the flags that it was made with", seed);
  addGenerateFlags(command, SUDOKU)
    .addHelpText("after", example("mots sudoku from-seed 12345 --size 9 --difficulty hard"))
    .action((given: string, flags: GenerateFlags) => generate(SUDOKU, { ...flags, seed: given }));
}

export const SUDOKU: Kind<SudokuFlags> = {
  nouns: ["sudoku", "sudoku"],
  examples: {
    generate: [
      "mots sudoku generate --seed 12345 --difficulty hard --output puzzle.json",
      "mots sudoku generate --size 6 --variant killer --difficulty easy",
    ],
    batch: [
      "mots sudoku batch --count 1000 --seed-start 1 --difficulty easy,hard --output set.jsonl",
      "mots sudoku batch --count 28 --size 6 --difficulty facile,moyen --per-page 2 -o classe.pdf",
    ],
  },
  formats: [...PUZZLE_FORMATS, "line"],
  hasWords: false,
  addFlags(command, isBatch) {
    addSudokuFlags(command, isBatch);
    command
      .option("--pictures", "pictures in place of digits, for sides of 4 (then the default) and 6")
      .addOption(choiceOption("--theme <name>", "where the pictures come from", THEME_SLUGS));
  },
  prepare,
  addCommands(group) {
    addFromSeedCommand(group);
    addInspectCommands(group);
    addTrainingCommands(group);
  },
  book: BOOK,
  screens: [SCREEN],
};
