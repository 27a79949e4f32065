// The flags of a sudoku: its option names in kebab case.
import { Option, type Command } from "commander";
import {
  DIFFICULTY_LEVELS,
  SUDOKU_LANGUAGES,
  SUDOKU_SIZES,
  SUDOKU_VARIANTS,
  SYMMETRY_TYPES,
  REQUESTABLE_TECHNIQUES,
  type BatchGenerationConfig,
  type DifficultyLevel,
  type PuzzleGenerationConfig,
  type SudokuSize,
} from "@mots/engine/sudoku";
import { choiceOption, choicesOption, invalidValue, whole, type Aliases } from "../../flags.js";
import type { Format } from "../../output/format.js";

export const LEVEL_NAMES: Aliases<DifficultyLevel> = {
  facile: "easy",
  moyen: "medium",
  moyenne: "medium",
  difficile: "hard",
  diabolique: "diabolical",
};

// oxfmt-ignore
export const PLAIN_OPTIONS = [
  "symmetry", "variant", "technique", "minimal", "clues", "seedVersion", "validateUniqueness", "maxRetries",
  "timeBudgetMs",
] as const;

export type SudokuFlags = Pick<PuzzleGenerationConfig, (typeof PLAIN_OPTIONS)[number]> &
  Pick<BatchGenerationConfig, "seedMode" | "concurrency"> & {
    size?: SudokuSize | SudokuSize[];
    difficulty?: DifficultyLevel | DifficultyLevel[];
    title?: string;
    explain?: boolean;
    pictures?: boolean;
    theme?: string;
    language?: string;
    solution?: boolean;
    format?: Format;
  };

function clueRange(text: string): { min: number; max: number } {
  const [, min, max = min] = /^(\d+)(?:(?:[-–,:]|\.\.)(\d+))?$/.exec(text) ?? [];
  if (min === undefined)
    throw invalidValue({
      en: "Give a number, or a range such as 24-28.",
      fr: "Donnez un nombre, ou un intervalle comme 24-28.",
    });
  return { min: Number(min), max: Number(max) };
}

export function techniqueOption(flag: string): Option {
  return choiceOption(
    `${flag} <name>`,
    "what a classic 9×9 must need; it sets the level",
    REQUESTABLE_TECHNIQUES,
  );
}

export function variantOption(flag: string, takesSeveral = false): Option {
  return (takesSeveral ? choicesOption : choiceOption)(
    `${flag} <name>`,
    "for sides of 6 and 9",
    SUDOKU_VARIANTS,
  );
}

export function cluesOption(flag: string): Option {
  return new Option(
    `${flag} <range>`,
    "in place of the level's number of clues, such as 24-28",
  ).argParser(clueRange);
}

export function addSudokuFlags(command: Command, isBatch: boolean, mixesVariants = false): void {
  const option = isBatch ? choicesOption : choiceOption;
  const several = isBatch ? "; several are taken in turn" : "";
  command
    .addOption(option("--size <side>", `9 by default${several}`, SUDOKU_SIZES))
    .addOption(
      option("--difficulty <level>", `medium by default${several}`, DIFFICULTY_LEVELS, LEVEL_NAMES),
    )
    .addOption(variantOption("--variant", mixesVariants))
    .addOption(choiceOption("--symmetry <type>", "none by default", SYMMETRY_TYPES))
    .addOption(techniqueOption("--technique"))
    .option("--minimal", "leave no clue that could go")
    .addOption(cluesOption("--clues"))
    .addOption(
      choiceOption(
        "--seed-version <number>",
        "2 by default; 1 is for a seed stored without one",
        [1, 2],
      ),
    )
    .option("--explain", `add the solving steps, in ${SUDOKU_LANGUAGES.join(" or ")}`)
    .option("--language <tag>", "fr (the default) or en; without --explain, also pt, es or de")
    .option("--max-retries <number>", "the most attempts at a puzzle", whole)
    .option("--no-validate-uniqueness", "skip the final re-check")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
  if (isBatch)
    command.addOption(
      choiceOption("--seed-mode <mode>", "sequential by default", ["sequential", "random"]),
    );
}
