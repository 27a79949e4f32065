import { Option } from "commander";
import type { GradeSlug } from "@mots/engine";
import type { BookSection } from "@mots/engine/print";
import { THEMES_PT } from "@mots/engine/themes";
import { Failure } from "../../failure.js";
import { choicesOption, storedAs, whole } from "../../flags.js";
import type { BookPart } from "../kind.js";
import { FORCES, GRID_KINDS, type Force, type GridKind } from "./flags.js";

type Flags = Partial<Record<GridKind, number>> & { crosswordForce?: Force[]; grade?: GradeSlug };

const DESCRIPTIONS: Record<GridKind, string> = {
  "criss-cross": "how many school crosswords, from the themes and files",
  "fill-in": "how many mots casés, from those or else the lexicon",
  crossword: "how many mots croisés",
  arrowword: "how many mots fléchés",
};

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

  sections: (flags, theme) =>
    GRID_KINDS.flatMap((kind): BookSection[] => {
      const count = flags[kind];
      if (!count) return [];
      if (kind === "criss-cross" && !theme)
        throw new Failure({
          en: "--criss-cross needs --theme or --file.",
          fr: "--criss-cross demande --theme ou --file.",
        });
      if (theme && (kind === "criss-cross" || kind === "fill-in"))
        return [{ kind, count, theme, grade: flags.grade }];
      // Other words could lack clues, or be in another language than the rest of the grid.
      const french = theme?.filter((it) => typeof it === "string" && !(it in THEMES_PT)) ?? [];
      const drawn = french.length > 0 && { theme: french, grade: flags.grade };
      return [{ kind, count, force: flags.crosswordForce ?? 2, ...drawn }];
    }),
};
