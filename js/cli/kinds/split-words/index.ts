// Mots coupés: words cut into parts, to be joined again.
import type { Command } from "commander";
import type { PuzzleOf, PuzzleRequest } from "@mots/engine";
import { choiceOption, choicesOption, pick, whole } from "../../flags.js";
import { addArticlesFlag, addSourceFlags, gradeOption, readSource } from "../../input/themes.js";
import { joinedWords } from "../../input/words.js";
import { PUZZLE_FORMATS } from "../../output/format.js";
import { SEED, TITLE } from "../../tui/fields.js";
import { WORD_FIELDS, wordsOf } from "../../tui/word-fields.js";
import type { CrosswordFlags } from "../crossword/flags.js";
import { addValidateCommand } from "../crossword/validate.js";
import type { BookPart, Kind, Prepared, ScreenForm } from "../kind.js";
import { pairLines, splitWordsLines } from "./text.js";

const LEVELS = [1, 2, 3] as const;

type Level = (typeof LEVELS)[number];
type Flags = CrosswordFlags & { dictionary?: string | false; level?: Level | Level[] };

/** `--word-count` by default, with words to draw from. */
const USUAL_PAIRS = 8;

function addFlags(command: Command, isBatch: boolean): void {
  const levels = "two parts, three parts, or parts that look alike";
  addArticlesFlag(addSourceFlags(command, "cut"))
    .addOption(gradeOption("draws only the words known by then, and suits the page to it"))
    .addOption(
      isBatch
        ? choicesOption("--level <levels>", `${levels}; several are taken in turn`, LEVELS)
        : choiceOption("--level <level>", levels, LEVELS),
    )
    .option("--dictionary <file>", "more words that a wrong pair must not make, besides French")
    .option("--no-dictionary", "only the given words")
    .option("--language <tag>", "of the words and the labels, fr by default")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
}

async function prepare(flags: Flags): Promise<Prepared> {
  const source = await readSource(flags);
  const { dictionary, grade, level } = flags;
  // The library suits the number of words to these.
  const isBeginner = grade === "maternelle" || grade === "cp";
  const isCounted = (source?.words ?? flags.pictures ?? level) !== undefined || isBeginner;
  const usualCount = Math.min(USUAL_PAIRS, source?.bank?.length ?? Infinity);
  const request: PuzzleRequest = {
    kind: "split-words",
    ...source,
    ...(!isCounted && { wordCount: usualCount }),
    grade,
    level,
    ...(pick(flags, ["title", "wordCount", "articles", "language", "timeBudgetMs"]) as object),
    dictionary:
      dictionary === false ? false : await joinedWords("dictionary", undefined, dictionary),
  };
  return {
    request,
    present: (made: PuzzleOf<"split-words">, index) => ({
      made,
      name: `${made.kind}-${made.seed}`,
      data: { ...made, index },
      text: () => splitWordsLines(made, flags.solution),
      preview: (showsSolution) => ({
        facts: [`${made.pairs.length} pairs`],
        lines: pairLines(made, showsSolution),
      }),
    }),
  };
}

const BOOK: BookPart<Pick<Flags, "grade"> & { split?: number }> = {
  addFlags(command) {
    command
      .optionsGroup("Split words:")
      .option("--split <count>", "how many, from the themes and files or else the lexicon", whole);
  },
  sections: ({ split: count, grade }, theme) =>
    count ? [{ kind: "split-words", count, theme, grade }] : [],
};

const SCREEN: ScreenForm<Flags> = {
  name: "split words",
  fields: [...WORD_FIELDS, TITLE, SEED],
  flagsOf: (answers) => wordsOf(answers, false),
};

export const SPLIT_WORDS: Kind<Flags> = {
  nouns: ["set of split words", "sets of split words"],
  examples: {
    generate: [
      "mots split generate --theme animaux --grade ce1 -o coupes.pdf",
      "mots split generate lapin tortue cheval mouton --solution",
    ],
    batch: ["mots split batch --theme mer --word-count 10 --count 28 -o classe.pdf"],
  },
  formats: PUZZLE_FORMATS,
  hasWords: true,
  addFlags,
  prepare,
  addCommands: addValidateCommand,
  book: BOOK,
  screens: [SCREEN],
};
