// The flags that say where words come from: the command line, a file, a bank or a built-in theme.
import { basename, extname } from "node:path";
import { Option, type Command } from "commander";
import { GRADE_ORDER, type GradeSlug, type ThemeChoice, type WordInput } from "@mots/engine";
import { THEMES, THEMES_PT } from "@mots/engine/themes";
import { Failure } from "../failure.js";
import { choiceOption, whole, type Aliases } from "../flags.js";
import type { BookThemes } from "../kinds/kind.js";
import type { Message } from "../language.js";
import { notePlaces } from "./places.js";
import { addReadFlags, readGivenWords, readList, wordOf, type ReadFlags } from "./words.js";

export const THEME_SLUGS = Object.keys({ ...THEMES, ...THEMES_PT });
export const GRADES = Object.keys(GRADE_ORDER) as GradeSlug[];

const GRADE_NAMES: Aliases<GradeSlug> = {
  ps: "maternelle",
  ms: "maternelle",
  gs: "maternelle",
  "petite-section": "maternelle",
  "moyenne-section": "maternelle",
  "grande-section": "maternelle",
  "6eme": "6e",
  sixieme: "6e",
};

export type SourceFlags = ReadFlags & {
  typed?: string[];
  file?: string;
  bank?: string;
  theme?: string;
  title?: string;
  wordCount?: number;
  pictures?: boolean;
};

/** The fields of a request that give its words. */
type Source = {
  title?: string | undefined;
  words?: WordInput[];
  bank?: WordInput[];
  theme?: ThemeChoice;
  pictures?: boolean;
};

export const NO_WORDS: Message = {
  en: "give some words, --file, --theme or --bank.",
  fr: "donnez des mots, --file, --theme ou --bank.",
};

export function gradeOption(effect: string): Option {
  return choiceOption("--grade <grade>", effect, GRADES, GRADE_NAMES);
}

/** `use` is what a puzzle does with a word, such as "hide". */
export function addSourceFlags(command: Command, use: string): Command {
  command
    .argument("[words...]", `the words to ${use}, or - to read them from standard input`)
    .optionsGroup("Words:")
    .option("-f, --file <file>", `${use} every word of a list, CSV, JSON or Excel file`)
    .addOption(
      choiceOption("--theme <name>", "draw the words from a theme", THEME_SLUGS).conflicts([
        "file",
        "bank",
      ]),
    )
    .addOption(new Option("--bank <file>", "draw the words from a file").conflicts("file"))
    .option("--word-count <number>", "how many of the words to draw", whole)
    .option("--pictures", "show each word’s picture, and draw only words that have one");
  return addReadFlags(command);
}

/** The one source of a puzzle's words, if the flags name any. */
export async function readSource(flags: SourceFlags): Promise<Source | undefined> {
  const { theme, bank, typed = [] } = flags;
  if ((theme ?? bank) !== undefined && typed.length > 0)
    throw new Failure({
      en: "give words, or --theme or --bank to draw them from, but not both.",
      fr: "donnez des mots, ou bien --theme ou --bank pour en tirer au sort, mais pas les deux.",
    });
  const pictures = flags.pictures && { pictures: true };
  if (theme !== undefined) return { theme: theme as ThemeChoice, ...pictures };
  const { title, entries } = await (bank === undefined
    ? readGivenWords(flags)
    : readList(bank, flags));
  const option = bank === undefined ? "words" : "bank";
  notePlaces(option, entries);
  if (pictures && entries.length === 0)
    throw new Failure({
      en: "--pictures needs some words, --file, --theme or --bank.",
      fr: "--pictures demande des mots, --file, --theme ou --bank.",
    });
  return entries.length === 0 ? undefined : { title, [option]: entries.map(wordOf), ...pictures };
}

/** A title for the words of a file that gives them none. */
export function titleOfFile(path: string): string | undefined {
  const name = basename(path, extname(path)).replaceAll("_", " ");
  return path === "-" ? undefined : name.charAt(0).toUpperCase() + name.slice(1);
}

/** A book's themes, then its files. */
export async function readThemes(
  flags: ReadFlags & { theme?: string[]; file?: string[] },
): Promise<BookThemes | undefined> {
  const themes = [...(flags.theme ?? [])] as BookThemes;
  for (const path of flags.file ?? []) {
    const { entries } = await readList(path, flags);
    notePlaces(path, entries);
    themes.push({ title: titleOfFile(path), bank: entries.map(wordOf) });
  }
  return themes.length > 0 ? themes : undefined;
}

export function addArticlesFlag(command: Command): Command {
  return command.addOption(
    choiceOption("--articles <use>", "keep makes LECHAT of “le chat”; list, the default, CHAT", [
      "keep",
      "list",
    ]),
  );
}
