import { Option } from "commander";
import { SHAPE_NAMES, type DifficultySlug, type GenerateOptions } from "@mots/engine";
import type { BookSection } from "@mots/engine/print";
import { themesOf } from "../../../sources/themes.js";
import { Failure } from "../../failure.js";
import { choiceOption, choicesOption, listOf, pick, repeated, whole } from "../../flags.js";
import { notePlaces } from "../../input/places.js";
import { addArticlesFlag, gradeOption, titleOfFile } from "../../input/themes.js";
import { readLists, wordOf, type ReadFlags } from "../../input/words.js";
import type { BookPart } from "../kind.js";
import { DIFFICULTIES, DIFFICULTY_NAMES, FRENCH_SHAPES } from "./flags.js";

const DEFAULT_COUNT = 10;
const PLAIN_OPTIONS = [
  "grade",
  "size",
  "maxSize",
  "shape",
  "language",
  "articles",
  "requireDirections",
] as const;

type Flags = ReadFlags &
  Pick<GenerateOptions, (typeof PLAIN_OPTIONS)[number]> & {
    count?: number;
    difficulty?: DifficultySlug[];
    interleave?: boolean;
    mystery?: boolean;
    mysteryWord?: string[];
    lists?: string[];
  };

export const BOOK: BookPart<Flags> = {
  addFlags(command) {
    command
      .optionsGroup("Word searches:")
      .option(
        "-n, --count <number>",
        "how many, shared among the themes and files; 10 by default",
        whole,
      )
      .option("--interleave", "take the themes in turn, and not one after another")
      .addOption(
        new Option("--mystery", "give each of those a mystery word from its theme").conflicts(
          "mysteryWord",
        ),
      )
      .option("--mystery-word <words>", "or give these in turn", listOf(String))
      .option(
        "--lists <file>",
        "one more from each list of a file, with all its words; may be repeated",
        repeated,
      )
      .addOption(
        choicesOption(
          "--difficulty <levels>",
          "moyen by default; several rise through the book",
          DIFFICULTIES,
          DIFFICULTY_NAMES,
        ),
      )
      .addOption(gradeOption("sets the size, accents and words"))
      .option("--size <side>", "in place of the difficulty's", whole)
      .option("--max-size <side>", "the most that a grid may grow to", whole)
      .addOption(choiceOption("--shape <name>", "in place of a square", SHAPE_NAMES, FRENCH_SHAPES))
      .option("--require-directions", "use each family of a level's directions, as by default")
      .option("--no-require-directions", "let a crowded grid use fewer");
    addArticlesFlag(command);
  },

  async sections(flags, theme) {
    const shared = {
      kind: "word-search" as const,
      difficulty: flags.difficulty,
      mysteryWord: flags.mysteryWord,
      ...pick(flags, PLAIN_OPTIONS),
    };
    const sections: BookSection[] = [];
    if (theme) {
      sections.push({
        ...shared,
        ...pick(flags, ["interleave"]),
        mysteryWord: flags.mysteryWord ?? flags.mystery,
        count: flags.count ?? Math.max(DEFAULT_COUNT, (await themesOf(theme)).length),
        theme,
      });
    } else if (flags.count || flags.interleave || flags.mystery) {
      const flag = flags.count ? "--count" : flags.mystery ? "--mystery" : "--interleave";
      throw new Failure({
        en: `${flag} is of word searches, which need --theme or --file.`,
        fr: `${flag} concerne les mots mêlés, qui demandent --theme ou --file.`,
      });
    }
    const lists = [];
    for (const path of flags.lists ?? []) {
      const read = await readLists(path, flags, true);
      notePlaces(
        path,
        read.flatMap(({ entries }) => entries),
      );
      for (const { title = titleOfFile(path), entries } of read)
        lists.push({ ...(title && { title }), words: entries.map(wordOf) });
    }
    if (lists.length > 0) sections.push({ ...shared, count: lists.length, lists });
    return sections;
  },
};
