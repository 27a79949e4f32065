import { Option } from "commander";
import type { GradeSlug } from "@mots/engine";
import type { BookSection } from "@mots/engine/print";
import { Failure } from "../../failure.js";
import { choicesOption, storedAs, whole } from "../../flags.js";
import type { Chapter } from "../../input/themes.js";
import { wordOf } from "../../input/words.js";
import type { BookPart } from "../kind.js";
import { FORCES, GRID_KINDS, USUAL_WORD_COUNT, type Force, type GridKind } from "./flags.js";
import { knownEntries, knownThemes } from "./words.js";

type Flags = Partial<Record<GridKind, number>> & { crosswordForce?: Force[]; grade?: GradeSlug };

const DESCRIPTIONS: Record<GridKind, string> = {
  "criss-cross": "how many school crosswords, from the themes and files",
  "fill-in": "how many mots casés, from those or else the lexicon",
  crossword: "how many mots croisés",
  arrowword: "how many mots fléchés",
};

/** The chapters share `count` in equal runs. A bank holds no clues, so one that has some gives its words. */
function crissCrosses(chapters: Chapter[], count: number, grade: Flags["grade"]): BookSection[] {
  const start = (index: number): number => Math.ceil((index * count) / chapters.length);
  return chapters.map((chapter, index) => {
    const section = { kind: "criss-cross" as const, count: start(index + 1) - start(index) };
    const entries = knownEntries(chapter, grade);
    if (!entries.some(({ clue }) => clue))
      return { ...section, theme: knownThemes([chapter], grade) };
    const wordCount = Math.min(USUAL_WORD_COUNT, entries.length);
    return { ...section, title: chapter.title, words: entries.map(wordOf), wordCount };
  });
}

export const BOOK: BookPart<Flags> = {
  addFlags(command) {
    command.optionsGroup("Crosswords:");
    for (const kind of GRID_KINDS)
      command.addOption(
        storedAs(kind, new Option(`--${kind} <count>`, DESCRIPTIONS[kind]).argParser(whole)),
      );
    command.addOption(
      choicesOption(
        "--crossword-force <levels>",
        "2 by default; several rise through the book",
        FORCES,
      ),
    );
  },

  sections: (flags, chapters) =>
    GRID_KINDS.flatMap((kind): BookSection[] => {
      const count = flags[kind];
      if (!count) return [];
      if (kind === "criss-cross" && chapters.length === 0)
        throw new Failure("--criss-cross needs --theme or --file.");
      if (kind === "criss-cross") return crissCrosses(chapters, count, flags.grade);
      if (kind === "fill-in" && chapters.length > 0)
        return [{ kind, count, theme: knownThemes(chapters, flags.grade) }];
      return [{ kind, count, force: flags.crosswordForce ?? 2 }];
    }),
};
