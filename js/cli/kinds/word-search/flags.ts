// The flags of a word search: its option names in kebab case.
import type { Command } from "commander";
import {
  decodeFile,
  DIFFICULTY_PRESETS,
  SHAPE_NAMES,
  type DifficultySlug,
  type Direction,
  type GenerateOptions,
  type ShapeName,
} from "@mots/engine";
import { ALL_DIRECTIONS } from "@mots/engine/play";
import { Failure } from "../../failure.js";
import {
  choice,
  choiceOption,
  choicesOption,
  chosen,
  listOf,
  pair,
  pick,
  whole,
  type Aliases,
} from "../../flags.js";
import { readWhole } from "../../input/files.js";
import {
  addArticlesFlag,
  addSourceFlags,
  gradeOption,
  type SourceFlags,
} from "../../input/themes.js";
import { joinedWords } from "../../input/words.js";

export const DIFFICULTIES = Object.keys(DIFFICULTY_PRESETS) as DifficultySlug[];

export const DIFFICULTY_NAMES: Aliases<DifficultySlug> = {
  easy: "facile",
  medium: "moyen",
  moyenne: "moyen",
  hard: "difficile",
  giant: "geant",
  geante: "geant",
};

export const FRENCH_SHAPES: Aliases<ShapeName> = {
  cercle: "circle",
  rond: "circle",
  coeur: "heart",
  etoile: "star",
  losange: "diamond",
  sapin: "tree",
  arbre: "tree",
};

// oxfmt-ignore
const PLAIN_OPTIONS = [
  "grade", "size", "maxSize", "rows", "cols", "directions", "requireDirections", "maxAttemptsPerWord",
  "simplifyAccents", "language", "safeFill", "accentedFill", "mysteryWord", "mysteryClue", "autoSize",
  "articles", "tooLong", "largePrint", "timeBudgetMs",
] as const;

export type WordFlags = SourceFlags &
  Pick<GenerateOptions, (typeof PLAIN_OPTIONS)[number]> & {
    difficulty?: DifficultySlug | DifficultySlug[];
    shape?: string;
    alphabet?: string;
    directionWeights?: [Direction, number][];
    forbiddenWords?: string[];
    forbiddenWordsFile?: string;
    extraWords?: string[];
    extraWordsFile?: string;
    solution?: boolean;
    list?: "words" | "clues" | "none";
    letterCase?: "upper" | "lower";
    concurrency?: number;
  };

export function addWordFlags(command: Command, isBatch: boolean): void {
  const direction = choice(ALL_DIRECTIONS);
  const effect = "sets the size and directions";
  addArticlesFlag(addSourceFlags(command, "hide"))
    .option("--mystery-word <word>", "what the unused cells spell")
    .option("--mystery-clue <text>", "its definition")
    .option("--extra-words <words>", "words to draw on around a mystery word", listOf(String))
    .option("--extra-words-file <file>", "the same, from a file")
    .optionsGroup("Grid:")
    .addOption(
      isBatch
        ? choicesOption(
            "--difficulty <levels>",
            `${effect}; several are taken in turn`,
            DIFFICULTIES,
            DIFFICULTY_NAMES,
          )
        : choiceOption("--difficulty <level>", effect, DIFFICULTIES, DIFFICULTY_NAMES),
    )
    .addOption(gradeOption("sets the size, accents and words"))
    .option("--size <side>", "8 by default; it grows if the words need it", whole)
    .option("--max-size <side>", "the most that it may grow to", whole)
    .addOption(
      choiceOption("--too-long <action>", "for a word longer than the side, grow by default", [
        "grow",
        "skip",
      ]),
    )
    .option("--rows <number>", "with --cols, a rectangle", whole)
    .option("--cols <number>", "with --rows, a rectangle", whole)
    .option("--shape <shape>", `${SHAPE_NAMES.join(", ")}, or a file in which # is a cell`)
    .option("--auto-size", "fit the grid to the words and the mystery word")
    .option("--no-auto-size", "not even when the usual size fails")
    .option("--directions <names>", `some of ${ALL_DIRECTIONS.join(", ")}`, listOf(direction))
    .option(
      "--direction-weights <pairs>",
      "such as HORIZONTAL=3,VERTICAL=1",
      listOf(pair(direction)),
    )
    .option("--require-directions", "use each family of directions, as with several levels")
    .option("--no-require-directions", "not even with several levels or a mystery word")
    .option("--max-attempts-per-word <number>", "scales the search effort", whole)
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole)
    .optionsGroup("Letters:")
    .option("--language <tag>", "fr (the default), pt, en, es or de")
    .option("--simplify-accents", "write É as E in the grid")
    .option("--no-simplify-accents", "keep accents in the grid")
    .option("--accented-fill", "mix accents into the filler, as when the words show some")
    .option("--no-accented-fill", "keep the filler plain")
    .option("--alphabet <letters>", "the filler: ABC, or A=3,B=1")
    .option("--safe-fill", "keep rude words out, as by default")
    .option("--no-safe-fill", "do not look for rude words")
    .option("--forbidden-words <words>", "more words to keep out", listOf(String))
    .option("--forbidden-words-file <file>", "the same, from a file");
}

async function shapeOf(shape: string | undefined): Promise<GenerateOptions["shape"]> {
  if (shape === undefined) return undefined;
  const named = chosen(shape, SHAPE_NAMES, FRENCH_SHAPES);
  if (named) return named;
  const rowsOf = (text: string): string[] =>
    text
      .replace(/^[\r\n]*/, "")
      .trimEnd()
      .split(/\r\n|[\r\n/]/);
  if (shape.includes("#")) return rowsOf(shape);
  if (/^\p{L}+$/u.test(shape))
    throw new Failure({
      en: `--shape must be one of ${SHAPE_NAMES.join(", ")}, or a file such as ./${shape}.`,
      fr: `pour --shape, choisissez parmi ${Object.keys(FRENCH_SHAPES).join(", ")}, ou donnez un fichier comme ./${shape}.`,
    });
  return readWhole(shape, (bytes) => rowsOf(decodeFile(bytes)));
}

function alphabetOf(alphabet: string | undefined): GenerateOptions["alphabet"] {
  if (!alphabet?.includes("=")) return alphabet;
  try {
    return Object.fromEntries(listOf(pair(String))(alphabet));
  } catch {
    throw new Failure({
      en: "--alphabet must be letters, as in ABC, or their weights, as in A=3,B=1.",
      fr: "--alphabet demande des lettres, comme ABC, ou leurs poids, comme A=3,B=1.",
    });
  }
}

/** The options that every puzzle of a run shares. */
export async function sharedOptions(flags: WordFlags): Promise<Omit<GenerateOptions, "words">> {
  const { directionWeights } = flags;
  return {
    ...pick(flags, PLAIN_OPTIONS),
    shape: await shapeOf(flags.shape),
    alphabet: alphabetOf(flags.alphabet),
    directionWeights: directionWeights && Object.fromEntries(directionWeights),
    forbiddenWords: await joinedWords(
      "forbiddenWords",
      flags.forbiddenWords,
      flags.forbiddenWordsFile,
    ),
    extraWords: await joinedWords("extraWords", flags.extraWords, flags.extraWordsFile),
  };
}
