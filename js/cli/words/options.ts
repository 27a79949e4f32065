// The flags of a word search: its option names in kebab case.
import { Option, type Command } from "commander";
import {
  resolveThemeOptions,
  SHAPE_NAMES,
  type Direction,
  type GenerateOptions,
  type PuzzleResult,
  type Seed,
  type ShapeName,
} from "@mots/engine";
import { ALL_DIRECTIONS } from "@mots/engine/play";
import { THEME_TITLES, THEMES, type ThemeSlug } from "@mots/engine/themes";
import { Failure } from "../failure.js";
import { choice, choiceOption, listOf, pair, whole } from "../flags.js";
import { readWhole } from "../input.js";
import type { PageFlags, PuzzleOutput } from "../output/pages.js";
import { wordSearchText } from "../text/words.js";
import {
  columnOption,
  difficultyOption,
  gradeOption,
  readBank,
  readList,
  THEME_SLUGS,
  type Column,
} from "./sources.js";

// oxfmt-ignore
const PLAIN_OPTIONS = [
  "difficulty", "grade", "size", "maxSize", "rows", "cols", "directions", "maxAttemptsPerWord",
  "simplifyAccents", "language", "safeFill", "accentedFill", "mysteryWord", "largePrint", "timeBudgetMs",
] as const;

export type WordFlags = PageFlags &
  Pick<GenerateOptions, (typeof PLAIN_OPTIONS)[number]> & {
    file?: string;
    bank?: string;
    theme?: ThemeSlug;
    column?: Column;
    shape?: string;
    alphabet?: string;
    directionWeights?: [Direction, number][];
    forbiddenWords?: string[];
    forbiddenWordsFile?: string;
    extraWords?: string[];
    extraWordsFile?: string;
  };

export function addWordFlags(command: Command): Command {
  const direction = (text: string): Direction => choice(ALL_DIRECTIONS)(text.replaceAll("-", "_"));
  return command
    .argument("[words...]", "the words to hide, or - to read them from standard input")
    .optionsGroup("Words:")
    .option("-f, --file <file>", "hide every word of a list, CSV or JSON file")
    .addOption(
      choiceOption("--theme <name>", "draw the words from a theme", THEME_SLUGS).conflicts([
        "file",
        "bank",
      ]),
    )
    .addOption(new Option("--bank <file>", "draw the words from a file").conflicts("file"))
    .addOption(columnOption())
    .option("--mystery-word <word>", "what the unused cells spell")
    .option("--extra-words <words>", "words to draw on around a mystery word", listOf(String))
    .option("--extra-words-file <file>", "the same, from a file")
    .optionsGroup("Grid:")
    .addOption(difficultyOption())
    .addOption(gradeOption())
    .option("--size <side>", "8 by default; it grows if the words need it", whole)
    .option("--max-size <side>", "the most that it may grow to", whole)
    .option("--rows <number>", "with --cols, a rectangle", whole)
    .option("--cols <number>", "with --rows, a rectangle", whole)
    .option("--shape <shape>", `${SHAPE_NAMES.join(", ")}, or a file in which # is a cell`)
    .option("--directions <names>", `some of ${ALL_DIRECTIONS.join(", ")}`, listOf(direction))
    .option(
      "--direction-weights <pairs>",
      "such as HORIZONTAL=3,VERTICAL=1",
      listOf(pair(direction)),
    )
    .option("--max-attempts-per-word <number>", "scales the search effort", whole)
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole)
    .optionsGroup("Letters:")
    .option("--language <tag>", "fr (the default), pt or en")
    .option("--simplify-accents", "write É as E in the grid")
    .option("--no-simplify-accents", "keep accents in the grid")
    .option("--accented-fill", "mix accents into the filler")
    .option("--alphabet <letters>", "the filler: ABC, or A=3,B=1")
    .option("--safe-fill", "keep rude words out, as by default")
    .option("--no-safe-fill", "do not look for rude words")
    .option("--forbidden-words <words>", "more words to keep out", listOf(String))
    .option("--forbidden-words-file <file>", "the same, from a file");
}

async function shapeOf(shape: string | undefined): Promise<GenerateOptions["shape"]> {
  if (shape === undefined || SHAPE_NAMES.includes(shape as ShapeName))
    return shape as ShapeName | undefined;
  const rowsOf = (text: string): string[] =>
    text
      .replace(/^\uFEFF?[\r\n]*/, "")
      .trimEnd()
      .split(/\r\n|[\r\n/]/);
  if (shape.includes("#")) return rowsOf(shape);
  if (/^\p{L}+$/u.test(shape))
    throw new Failure(
      `--shape must be one of ${SHAPE_NAMES.join(", ")}, or a file such as ./${shape}.`,
    );
  return readWhole(shape, (bytes) => rowsOf(bytes.toString()));
}

async function joined(
  given: string[] | undefined,
  path: string | undefined,
): Promise<string[] | undefined> {
  return path === undefined ? given : [...(given ?? []), ...(await readList(path, undefined))];
}

/** Reads every file once, and gives the options for each seed. */
export async function optionsFrom(
  typed: string[],
  flags: WordFlags,
): Promise<(seed: Seed | undefined) => GenerateOptions> {
  const { alphabet, directionWeights, theme, column } = flags;
  const shared: Omit<GenerateOptions, "words"> = {
    ...Object.fromEntries(PLAIN_OPTIONS.map((name) => [name, flags[name]])),
    shape: await shapeOf(flags.shape),
    alphabet: alphabet?.includes("=")
      ? Object.fromEntries(listOf(pair(String))(alphabet))
      : alphabet,
    directionWeights: directionWeights && Object.fromEntries(directionWeights),
    forbiddenWords: await joined(flags.forbiddenWords, flags.forbiddenWordsFile),
    extraWords: await joined(flags.extraWords, flags.extraWordsFile),
  };
  const bank =
    flags.bank === undefined ? theme && THEMES[theme] : await readBank(flags.bank, column);
  if (bank) {
    if (typed.length > 0)
      throw new Failure("give words, or --theme or --bank to draw them from, but not both.");
    return (seed) =>
      resolveThemeOptions({ ...shared, bank, difficulty: flags.difficulty ?? "facile", seed });
  }
  const paths = [
    ...typed.filter((word) => word === "-"),
    ...(flags.file === undefined ? [] : [flags.file]),
  ];
  // "chat, chien" on a command line is two words, each with or without its comma.
  let words = typed.filter((word) => word !== "-").flatMap((word) => word.split(/[,;]/));
  for (const path of paths) words = words.concat(await readList(path, column));
  if (words.length === 0 && !shared.extraWords)
    throw new Failure("give some words, --file, --theme or --bank.");
  return (seed) => ({ ...shared, words, seed });
}

export function wordsOutput(
  puzzle: PuzzleResult,
  flags: Pick<WordFlags, "theme" | "solution">,
): PuzzleOutput & { name: string } {
  const title = flags.theme && THEME_TITLES[flags.theme];
  return {
    puzzle: { ...puzzle, title },
    name: `words-${puzzle.seed}`,
    data: puzzle,
    text: () => wordSearchText(puzzle, flags.solution),
  };
}
