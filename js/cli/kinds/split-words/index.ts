// Mots coupés: words cut in two, to be joined again.
import type { Command } from "commander";
import { normalizeWord } from "@mots/engine";
import type { SplitWords } from "@mots/engine/crossword";
import { pick, whole } from "../../flags.js";
import { addSourceFlags, gradeOption, readSource } from "../../input/themes.js";
import { joinedWords, type Entry } from "../../input/words.js";
import { PUZZLE_FORMATS } from "../../output/format.js";
import { SEED, TITLE } from "../../tui/fields.js";
import { WORD_FIELDS, wordsOf } from "../../tui/word-fields.js";
import { frenchLexicon } from "../crossword/lexicon.js";
import { seriesGenerator, type SeriesFlags, type SeriesOptions } from "../crossword/series.js";
import { addValidateCommand } from "../crossword/validate.js";
import { asWords, knownEntries, knownThemes } from "../crossword/words.js";
import type { BookPart, Generator, Kind, ScreenForm } from "../kind.js";
import { pairLines, splitWordsLines } from "./text.js";

type Flags = SeriesFlags & { dictionary?: string | false; language?: string };

const USUAL_PAIRS = 8;

function addFlags(command: Command): void {
  addSourceFlags(command, "cut")
    .option(
      "--word-count <number>",
      `how many of the words to draw; ${USUAL_PAIRS} from a theme`,
      whole,
    )
    .addOption(gradeOption("draws only the words known by then"))
    .option(
      "--dictionary <file>",
      "words that a wrong pair must not make; the French lexicon by default",
    )
    .option("--no-dictionary", "only the given words")
    .option("--language <tag>", "of the labels, fr by default")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
}

/** Words that any child knows, in their dictionary form, and long enough to cut. */
async function everydayWords(): Promise<Entry[]> {
  return (await frenchLexicon())
    .filter(
      ({ word, lemma, level }) => word === lemma && level === 1 && /^\p{Ll}{5,10}$/u.test(word),
    )
    .map(({ word }) => ({ word }));
}

async function dictionaryOf({ dictionary }: Flags, language = "fr"): Promise<unknown> {
  if (typeof dictionary === "string") return joinedWords("dictionary", undefined, dictionary);
  return dictionary === undefined && /^fr\b/.test(language) ? frenchLexicon() : undefined;
}

/** The library cuts as many of the given words as it can, so the others must be named. */
function leftOut(entries: Entry[], { pairs }: SplitWords): string[] {
  const cut = new Set(pairs.map(({ word }) => word));
  const others = entries
    .filter(({ word }) => word.trim() && !cut.has(normalizeWord(word)))
    .map(({ word }) => word);
  if (others.length === 0) return [];
  const why =
    "A word needs two syllables, and parts that fit no other; --word-count asks for more than 12.";
  return [`Warning: left out ${others.join(", ")}. ${why}`];
}

async function prepare(flags: Flags): Promise<Generator> {
  const source = await readSource(flags);
  const isDrawn = source.isBank || source.entries.length === 0;
  const entries =
    source.entries.length > 0 ? knownEntries(source, flags.grade) : await everydayWords();
  const options = {
    kind: "split-words",
    words: asWords(entries),
    wordCount: flags.wordCount ?? (isDrawn ? Math.min(USUAL_PAIRS, entries.length) : undefined),
    dictionary: await dictionaryOf(flags, flags.language ?? source.language),
    ...pick(flags, ["timeBudgetMs"]),
  } as SeriesOptions;
  return seriesGenerator<SplitWords>(options, source, (made) => ({
    notes: () => (isDrawn || flags.wordCount ? [] : leftOut(entries, made)),
    text: () => splitWordsLines(made, flags.solution),
    preview: (showsSolution) => ({
      facts: [`${made.pairs.length} pairs`],
      lines: pairLines(made, showsSolution),
    }),
  }));
}

const BOOK: BookPart<Pick<Flags, "grade"> & { split?: number }> = {
  addFlags(command) {
    command
      .optionsGroup("Split words:")
      .option("--split <count>", "how many, from the themes and files or else the lexicon", whole);
  },
  async sections({ split: count, grade }, chapters) {
    if (!count) return [];
    const drawn =
      chapters.length > 0 ? chapters : [{ entries: await everydayWords(), isBank: true }];
    return [{ kind: "split-words", count, theme: knownThemes(drawn, grade) }];
  },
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
  addFlags,
  prepare,
  addCommands: addValidateCommand,
  book: BOOK,
  screens: [SCREEN],
};
