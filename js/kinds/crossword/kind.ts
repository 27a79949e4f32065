// The four crosswords that have a grid, as requests make them.
import type { PuzzleGenerationError } from "../../errors.js";
import type { WordInput } from "../../generated/common.js";
import { FORCE_SIDES, type Crossword, type GridKind } from "../../generated/crossword.js";
import { checkArray, mustBe, optionalFlag, optionalWhole } from "../../options.js";
import { isFrench } from "../../language.js";
import type { Pictured } from "../../pictures/types.js";
import type { Kind, Pages, Request } from "../../run/kind.js";
import { hasClue } from "../../sources/entry.js";
import { lexiconOf, withClues } from "../../sources/lexicon.js";
import { knownBy, type Bank } from "../../sources/themes.js";
import { planWords, type JobFor, type WordSource } from "../../sources/words.js";
import { validateCrossword } from "./async.js";
import { jobsFor, wordCountOf, type RequestOf } from "./drawn.js";
import { GRIDS } from "./grids.js";
import { FORCES, makerOf, type CrosswordJob } from "./maker.js";
import { pageSize } from "./page-size.js";
import type { CrissCrossOptions, CrosswordOptions, Lexicon } from "./types.js";

/** A request for criss-crosses. */
export type CrissCrossRequest = RequestOf<CrissCrossOptions> & {
  /** Where a word with no clue finds one. `FRENCH_LEXICON` by default, for French words. */
  lexicon?: Lexicon | undefined;
  /** With `false`, a word with no clue keeps none. */
  lexiconClues?: boolean | undefined;
};

/** A request for full grids. Any words that it gives or draws appear in them. */
export type FullGridRequest = RequestOf<CrosswordOptions> & {
  /** `FRENCH_LEXICON` by default. */
  lexicon?: Lexicon | undefined;
};

/** A request for a kind that is a full grid or, with `lexicon: false`, its own words alone. */
export type EitherGridRequest = Omit<CrissCrossRequest & FullGridRequest, "lexicon"> & {
  /** `FRENCH_LEXICON` by default. */
  lexicon?: Lexicon | false | undefined;
};

type Made<Name extends GridKind> = Record<
  "across" | "down",
  (Crossword["across"][number] & Pictured)[]
> &
  Crossword & { kind: Name; language?: string };

export type CrosswordKinds = {
  "criss-cross": { request: CrissCrossRequest; puzzle: Made<"criss-cross"> };
  "fill-in": { request: EitherGridRequest; puzzle: Made<"fill-in"> };
  crossword: { request: FullGridRequest; puzzle: Made<"crossword"> };
  arrowword: { request: EitherGridRequest; puzzle: Made<"arrowword"> };
};

/** With `mayDrawFewer`, the number of words to draw is not the caller's. */
type GridJob = CrosswordJob & { mayDrawFewer?: true };

/** The engine's own default. */
const DEFAULT_TIME_BUDGET_MS = 5000;
const USUAL_FORCE = 2;
/** A bank gives a full grid one word for so many cells of its side. */
const CELLS_A_WORD = 4;

/** The request's words alone, in open space. */
async function openGrids(
  kind: GridKind,
  { words, bank, isLowerCase, options }: WordSource,
): Promise<JobFor<GridJob>> {
  const { grade, lexicon: given, lexiconClues, ...rest } = options;
  if (isLowerCase) rest.matchAccents ??= true;
  const lexicon = given === false ? undefined : given;
  let all = bank ? knownBy(bank, grade) : checkArray("words", words as Bank);
  const borrows =
    optionalFlag("lexiconClues", lexiconClues) ?? (lexicon != null || isFrench(rest.language));
  if (kind !== "fill-in" && borrows && !all.every(hasClue))
    all = withClues(all, await lexiconOf(lexicon), rest);
  const clued = kind === "fill-in" ? all : all.filter(hasClue);
  return jobsFor(kind, kind === "arrowword" ? { ...rest, lexicon: false } : rest, (level) => {
    if (!bank) return { words: all };
    const wordCount = wordCountOf(rest, level, all);
    // A few more than are drawn, since not all will cross.
    return { wordCount, words: clued.length >= 1.5 * wordCount ? clued : all };
  });
}

function usualWordCount({ rows, cols, template, force }: Request): number {
  const sides = Array.isArray(template) ? [template.length] : [rows, cols].filter(Number.isInteger);
  const side = Math.max(0, ...(sides as number[]));
  return Math.ceil((side || (FORCE_SIDES[Number(force ?? USUAL_FORCE) - 1] ?? 1)) / CELLS_A_WORD);
}

/** A grid filled from a lexicon, around any words of the request. */
async function fullGrids(
  kind: GridKind,
  { words, bank, language, options }: WordSource,
  pages: Pages | undefined,
): Promise<JobFor<GridJob>> {
  const { grade, wordCount: given, ...rest } = options;
  if (rest.lexicon == null && !isFrench(language))
    throw mustBe("lexicon", `given, in the language of the words: ${String(language)}`, undefined);
  const wordCount = optionalWhole("wordCount", given, 1);
  const lexicon = await lexiconOf(rest.lexicon);
  const drawn = bank ?? (wordCount === undefined ? undefined : words);
  if (wordCount !== undefined && !drawn)
    throw mustBe("wordCount", "left out, with no words to draw from", given);
  // Words that must all appear may need another size.
  const isFree = (rest.rows ?? rest.cols ?? rest.template) == null && (drawn || !words);
  const sized = (force = USUAL_FORCE) =>
    kind === "arrowword" && pages && isFree && pageSize(pages, force);
  const jobFor = jobsFor(kind, { ...rest, lexicon }, (force) => ({
    // With a size and no force, every level would fill a child's grid.
    force: force ?? (grade == null ? undefined : USUAL_FORCE),
    words,
    ...sized(force),
  }));
  if (!drawn) return jobFor;
  const all = knownBy(checkArray("words", drawn), grade);
  // The engine picks among the lexicon's clues itself.
  const borrowing = kind === "fill-in" ? all : withClues(all, lexicon, rest);
  const clued = all.filter(
    (_, index) => kind === "fill-in" || hasClue(borrowing[index] as WordInput),
  );
  return (turn) => {
    const job = jobFor(turn);
    const count = wordCount ?? Math.max(1, Math.min(usualWordCount(job.options), all.length));
    const pool = { words: clued.length >= 2 * count ? clued : all, wordCount: count };
    return {
      ...job,
      options: { ...job.options, ...pool },
      ...(!wordCount && { mayDrawFewer: true }),
    };
  };
}

function prepare(source: WordSource, pages: Pages | undefined): Promise<JobFor<GridJob>> {
  const { words, bank, options } = source;
  const kind = options.kind as GridKind;
  if (!(words ?? bank) && options.grade != null)
    throw mustBe("grade", "left out, with no words or theme: level chooses them", options.grade);
  if (kind === "crossword" && options.lexicon === false)
    throw mustBe("lexicon", "an array. For your words alone, ask for a criss-cross", false);
  const isAlone = kind === "criss-cross" || options.lexicon === false;
  if (isAlone && !(words ?? bank)) throw mustBe("words", "given, or else a theme", words);
  const { lexicon, rows, cols, template } = options;
  const isFull = (lexicon ?? rows ?? cols ?? template) != null || !(words ?? bank);
  const isOpen = isAlone || (kind === "fill-in" && !isFull);
  return isOpen ? openGrids(kind, source) : fullGrids(kind, source, pages);
}

/** The same grid with one word fewer for each failure. All its attempts share one time budget. */
function retry(
  job: GridJob,
  error: PuzzleGenerationError,
  failures: number,
  workMs: number,
): GridJob | undefined {
  const wordCount = Number(job.options.wordCount) - failures;
  const isCrowded = error.code === "PLACEMENT_FAILED" || error.details.reason === "too-few-words";
  if (!job.mayDrawFewer || !isCrowded || wordCount === 0) return undefined;
  const allowed = Number(job.options.timeBudgetMs ?? DEFAULT_TIME_BUDGET_MS);
  const timeBudgetMs = Math.max(0, allowed - workMs);
  return { ...job, options: { ...job.options, wordCount, timeBudgetMs } };
}

export const KIND: Kind<GridJob, Crossword> = {
  plan: (request, sharing) =>
    planWords(request, FORCES, sharing, (source) => prepare(source, sharing.pages)),
  maker: () => ({ ...makerOf(GRIDS), retry }),
  check: (puzzle, signal) => validateCrossword(puzzle, { signal }),
};
