// The flags that say where words come from: the command line, a file, a bank or a built-in theme.
import { basename, extname } from "node:path";
import { Option, type Command } from "commander";
import { GRADE_ORDER, type GradeSlug, type ThemeWordInput } from "@mots/engine";
import type { BookTheme } from "@mots/engine/print";
import {
  THEME_TITLES_FR,
  THEME_TITLES_PT,
  THEMES,
  THEMES_FR,
  THEMES_PT,
} from "@mots/engine/themes";
import { Failure } from "../failure.js";
import { choiceOption, type Aliases } from "../flags.js";
import { notePlaces } from "./places.js";
import {
  addReadFlags,
  bankOf,
  readGivenWords,
  readList,
  type Entry,
  type ReadFlags,
} from "./words.js";

const BANKS: Record<string, ThemeWordInput[]> = { ...THEMES_FR, ...THEMES_PT };
const TITLES: Record<string, string> = { ...THEME_TITLES_FR, ...THEME_TITLES_PT };

export const THEME_SLUGS = Object.keys(BANKS);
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
};

/** Words under a title. A bank is drawn from; the words of any other source are all used. */
export type Chapter = {
  title?: string | undefined;
  entries: Entry[];
  isBank: boolean;
  language?: "pt" | undefined;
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
    .addOption(new Option("--bank <file>", "draw the words from a file").conflicts("file"));
  return addReadFlags(command);
}

function themeChapter(slug: string): Chapter {
  return {
    title: TITLES[slug],
    entries: (BANKS[slug] ?? []).map(({ word, minGradeOrder }) => ({ word, grade: minGradeOrder })),
    isBank: true,
    language: slug in THEMES_PT ? "pt" : undefined,
  };
}

/** The one source of a puzzle's words. It has no entries if the flags name none. */
export async function readSource(flags: SourceFlags): Promise<Chapter> {
  const { theme, bank, typed = [] } = flags;
  if ((theme ?? bank) !== undefined && typed.length > 0)
    throw new Failure("give words, or --theme or --bank to draw them from, but not both.");
  if (theme !== undefined) return themeChapter(theme);
  const list = await (bank === undefined ? readGivenWords(flags) : readList(bank, flags));
  notePlaces(bank === undefined ? "words" : "bank", list.entries);
  return { ...list, isBank: bank !== undefined };
}

/** A title for the words of a file that gives them none. */
export function titleOfFile(path: string): string | undefined {
  const name = basename(path, extname(path)).replaceAll("_", " ");
  return path === "-" ? undefined : name.charAt(0).toUpperCase() + name.slice(1);
}

/** A book's themes, then its files. `all` is the first sixteen, so that a seed keeps its book. */
export async function readChapters(
  flags: ReadFlags & { theme?: string[]; file?: string[] },
): Promise<Chapter[]> {
  const slugs = (flags.theme ?? []).flatMap((slug) =>
    slug === "all" ? Object.keys(THEMES) : slug,
  );
  const chapters = slugs.map(themeChapter);
  for (const path of flags.file ?? []) {
    const { entries } = await readList(path, flags);
    notePlaces(path, entries);
    chapters.push({ title: titleOfFile(path), entries, isBank: true });
  }
  return chapters;
}

/** Chapters as the `theme` of a book's section. */
export function themesOf(chapters: Chapter[]): BookTheme[] {
  return chapters.map(({ title, language, entries }) => ({
    title,
    language,
    bank: bankOf(entries),
  }));
}
