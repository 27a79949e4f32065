// What the kinds that use only the request's own words share.
import type { CrosswordKind } from "../../generated/crossword.js";
import { checkLanguage } from "../../language.js";
import type { Request } from "../../run/kind.js";
import type { Bank } from "../../sources/themes.js";
import type { JobFor, WordSources } from "../../sources/words.js";
import type { GradeSlug, LanguageTag } from "../word-search/types.js";
import { checkNames, type CrosswordJob } from "./maker.js";
import { optionNames } from "./request.js";
import type { Force } from "./types.js";

/** A request for a kind of crossword whose generator takes `Options`. */
export type RequestOf<Options> = Omit<
  Options,
  "words" | "seed" | "count" | "force" | "level" | "lexicon" | "language"
> &
  WordSources<{ level?: Force }> & {
    /** From 1 to 5. It sets a full grid's size and words, or else how many words are drawn. */
    level?: Force | readonly Force[] | undefined;
    /** Another name for `level`. */
    force?: Force | readonly Force[] | undefined;
    /** Draws only the words that children know by then, and suits the page to them. */
    grade?: GradeSlug | undefined;
    /** Of the words, and so of the page. French by default. */
    language?: LanguageTag | undefined;
  };

/** How many words are drawn at each level. With no level, it is the middle one's. */
const WORD_COUNTS = [6, 9, 12, 15, 18];
const USUAL_LEVEL = 3;

/** How many of a bank's words a puzzle draws. */
export function wordCountOf({ wordCount }: Request, level: number | undefined, bank: Bank): number {
  const usual = WORD_COUNTS[(level ?? USUAL_LEVEL) - 1] as number;
  return (wordCount as number | undefined) ?? Math.max(2, Math.min(usual, bank.length));
}

/** Jobs with these options and each one's `own`. The language goes to a generator that takes one. */
export function jobsFor(
  kind: CrosswordKind,
  { kind: _kind, language, ...options }: Request,
  own: (level: number | undefined, seed: number) => Request,
): JobFor<CrosswordJob> {
  checkNames(kind, options, "level", "theme", "bank", "lists", "title");
  checkLanguage(language);
  const shared = optionNames(kind, options).includes("language")
    ? { ...options, language }
    : options;
  return ({ level, seed }) => ({
    kind,
    options: { ...shared, ...own(level, seed), seed },
    facts: { level, language },
  });
}
