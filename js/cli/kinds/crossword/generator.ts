import type { PuzzleOf, PuzzleRequest } from "@mots/engine";
import { Failure, flagFor } from "../../failure.js";
import { pick } from "../../flags.js";
import { NO_WORDS, readSource } from "../../input/themes.js";
import { joinedWords } from "../../input/words.js";
import { joined, type Message } from "../../language.js";
import type { Prepared } from "../kind.js";
import type { CrosswordFlags, GridKind } from "./flags.js";
import { readLexicon } from "./lexicon.js";
import { present } from "./present.js";
import { readTemplate } from "./template.js";

// oxfmt-ignore
const PLAIN_OPTIONS = [
  "title", "wordCount", "grade", "rows", "cols", "maxRows", "maxCols", "language", "timeBudgetMs",
  "mysteryWord", "mysteryClue", "leaveOut",
] as const;

function refuseAny(flags: CrosswordFlags, names: (keyof CrosswordFlags)[], why: Message): void {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  if (name) throw new Failure(joined([flagFor(name), why], " "));
}

async function lexiconFor(kind: GridKind, isOpen: boolean, flags: CrosswordFlags) {
  const { lexicon: path, file, bank, column, clueColumn, sheet } = flags;
  // The flags that say how to read a file are for the words, if those come from one too.
  const how =
    (file ?? bank) === undefined && !flags.typed?.includes("-")
      ? { column, clueColumn, sheet }
      : {};
  if (path === false) return false;
  if (kind !== "fill-in") return readLexicon(path, how);
  // It is its lexicon that makes a fill-in of given words a full grid.
  if (isOpen) return undefined;
  return (await readLexicon(path, how)) ?? (await import("@mots/engine/lexicon")).FRENCH_LEXICON;
}

export async function prepare(given: CrosswordFlags): Promise<Prepared> {
  const { force, ...rest } = given;
  // `--force` with no level leaves an empty list.
  const flags: CrosswordFlags = force?.length ? given : rest;
  const source = await readSource(flags);
  if (!source)
    refuseAny(flags, ["grade"], {
      en: "is for some words, --theme or --bank. A full grid's level is --force.",
      fr: "accompagne des mots, --theme ou --bank. Le niveau d’une grille pleine se règle avec --force.",
    });
  const isSized = (flags.force ?? flags.rows ?? flags.cols ?? flags.template) !== undefined;
  const usual =
    flags.lexicon === false ? "arrowword" : source && !isSized ? "criss-cross" : "crossword";
  const kind = flags.kind ?? usual;
  if (kind === "crossword" && flags.lexicon === false)
    throw new Failure({
      en: "a crossword needs a lexicon. For words alone, use --kind criss-cross or arrowword.",
      fr: "des mots croisés demandent un lexique. Avec vos seuls mots, utilisez --kind criss-cross ou arrowword.",
    });
  const isAlone = kind === "criss-cross" || flags.lexicon === false;
  if (isAlone && !source) throw new Failure(NO_WORDS);
  const isOpen = isAlone || (kind === "fill-in" && source !== undefined && !isSized);
  if (isOpen) {
    const why = {
      en: `is for a full grid, and one of given words alone has no set size. Use --max-rows and --max-cols, or --kind crossword.`,
      fr: "sert à une grille pleine : celle qui n’a que vos mots n’a pas de taille fixe. Utilisez --max-rows et --max-cols, ou --kind crossword.",
    };
    // Where a criss-cross draws its words, a level says how many.
    const hasLevels = kind === "criss-cross" && !source?.words;
    refuseAny(flags, hasLevels ? [] : ["force"], why);
    refuseAny(flags, ["rows", "cols", "template", "avoid", "avoidFile"], why);
  } else
    refuseAny(flags, ["maxRows", "maxCols", "leaveOut"], {
      en: "is for a grid of given words alone. Use --rows and --cols.",
      fr: "sert à une grille qui n’a que vos mots. Utilisez --rows et --cols.",
    });
  if (!isOpen && flags.lexiconClues === false)
    throw new Failure({
      en: "--no-lexicon-clues is for a grid of given words alone.",
      fr: "--no-lexicon-clues sert à une grille qui n’a que vos mots.",
    });
  const request = {
    kind,
    ...source,
    ...pick(flags, [...PLAIN_OPTIONS, "force", "articles"]),
    ...(isAlone && flags.lexiconClues === false && { lexiconClues: false }),
    lexicon: await lexiconFor(kind, isOpen, flags),
    template: await readTemplate(flags.template),
    ban: await joinedWords("ban", flags.ban, flags.banFile),
    avoid: await joinedWords("avoid", flags.avoid, flags.avoidFile),
  };
  return {
    request: request as PuzzleRequest,
    present: (made: PuzzleOf<GridKind>, index) => present(made, flags, index),
  };
}
