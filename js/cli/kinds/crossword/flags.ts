// The flags of the four crosswords that have a grid.
import { Option, type Command } from "commander";
import type { GradeSlug } from "@mots/engine";
import type { Crossword } from "@mots/engine/crossword";
import { choiceOption, chosen, invalidValue, listOf, whole, type Aliases } from "../../flags.js";
import {
  addArticlesFlag,
  addSourceFlags,
  gradeOption,
  type SourceFlags,
} from "../../input/themes.js";

export type GridKind = Crossword["kind"];
export type Force = NonNullable<Crossword["tier"]>;

export const GRID_KINDS: readonly GridKind[] = ["criss-cross", "fill-in", "crossword", "arrowword"];
export const FORCES: readonly Force[] = [1, 2, 3, 4, 5];

const KIND_NAMES: Aliases<GridKind> = {
  crisscross: "criss-cross",
  cases: "fill-in",
  "mots-cases": "fill-in",
  croises: "crossword",
  "mots-croises": "crossword",
  fleches: "arrowword",
  "mots-fleches": "arrowword",
  "arrow-word": "arrowword",
};

export type BanFlags = { ban?: string[]; banFile?: string };

export type CrosswordFlags = SourceFlags &
  BanFlags & {
    grade?: GradeSlug;
    articles?: "keep" | "list";
    timeBudgetMs?: number;
    solution?: boolean;
    kind?: GridKind;
    force?: Force[];
    rows?: number;
    cols?: number;
    maxRows?: number;
    maxCols?: number;
    lexicon?: string | false;
    template?: string;
    mysteryWord?: string;
    mysteryClue?: string;
    leaveOut?: boolean;
    lexiconClues?: boolean;
    avoid?: string[];
    avoidFile?: string;
    language?: string;
  };

const NO_LEVEL = "replace";

/** Alone, `--force` replaces a file, as in every other command. With a number it is the level. */
function forceOption(command: Command, isBatch: boolean): Option {
  const forceOf = (text: string): Force => {
    const force = chosen(text, FORCES);
    if (force) return force;
    throw invalidValue({
      en: "Give a level from 1 to 5. To replace a file, use --overwrite.",
      fr: "Donnez un niveau de 1 à 5. Pour remplacer un fichier, utilisez --overwrite.",
    });
  };
  const description = `the size and vocabulary, from 1 to 5${isBatch ? "; several are taken in turn" : ""}`;
  const option = new Option(
    "--force [level]",
    `${description}; with none, the same as --overwrite`,
  );
  option.argParser((text: string, previous: Force[] = []) => {
    if (text !== NO_LEVEL) return isBatch ? listOf(forceOf)(text, previous) : [forceOf(text)];
    command.setOptionValueWithSource("overwrite", true, "cli");
    return previous;
  });
  return option.preset(NO_LEVEL);
}

export function addBanFlags(command: Command): Command {
  return command
    .option("--ban <words>", "words that never appear, in any form", listOf(String))
    .option("--ban-file <file>", "the same, from a file");
}

export function addCrosswordFlags(command: Command, isBatch: boolean): void {
  addArticlesFlag(addSourceFlags(command, "place"))
    .addOption(gradeOption("draws only the words known by then, and suits the page to it"))
    .option("--lexicon <file>", "words and clues to fill a grid with, in place of the French ones")
    .option("--no-lexicon", "make an arrow word of the given words alone")
    .option("--no-lexicon-clues", "give no word of a criss-cross the lexicon's clue")
    .option("--avoid <words>", "words of the lexicon to disfavour", listOf(String))
    .option("--avoid-file <file>", "the same, from a file");
  addBanFlags(command)
    .option("--leave-out", "make a grid of words alone without those that find no place")
    .option("--mystery-word <word>", "a word that numbered cells spell")
    .option("--mystery-clue <text>", "its clue")
    .optionsGroup("Grid:")
    .addOption(
      choiceOption(
        "--kind <name>",
        "criss-cross for words alone, else crossword by default",
        GRID_KINDS,
        KIND_NAMES,
      ),
    )
    .addOption(forceOption(command, isBatch))
    .option("--rows <number>", "with --cols, the size of a full grid", whole)
    .option("--cols <number>", "with --rows, the size of a full grid", whole)
    .option(
      "--template <file>",
      "the grid as text: a letter, # block, . some letter, ? either, _ outside",
    )
    .option("--max-rows <number>", "the most rows that words alone may take", whole)
    .option("--max-cols <number>", "the most columns that words alone may take", whole)
    .option("--language <tag>", "of the labels, fr by default")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
}
