import { FORCE_SIDES, toIpuz, type Crossword } from "@mots/engine/crossword";
import { SeededRandom } from "@mots/engine/sudoku";
import { EXIT, Failure, flagFor, say } from "../../failure.js";
import { inTurn, pick } from "../../flags.js";
import { readSource, type Chapter } from "../../input/themes.js";
import { joinedWords, wordOf, type Entry } from "../../input/words.js";
import type { Generator } from "../kind.js";
import { USUAL_WORD_COUNT, type CrosswordFlags, type GridKind } from "./flags.js";
import { readLexicon, withClues } from "./lexicon.js";
import { seriesGenerator, type Attempts, type SeriesOptions } from "./series.js";
import { crosswordLines, previewLines } from "./text.js";
import { asWords, knownEntries } from "./words.js";

/** How many draws of a theme's words a full grid tries. */
const DRAWS = 5;
const USUAL_FORCE = 2;

function refuseAny(flags: CrosswordFlags, names: (keyof CrosswordFlags)[], why: string): void {
  const name = names.find((candidate) => flags[candidate] !== undefined);
  if (name) throw new Failure(`${flagFor(name)} ${why}`);
}

/** A criss-cross or a fill-in: the given words, in open space. */
async function openGridOptions(
  kind: GridKind,
  source: Chapter,
  flags: CrosswordFlags,
): Promise<SeriesOptions> {
  if (source.entries.length === 0) throw new Failure("give some words, --file, --theme or --bank.");
  refuseAny(
    flags,
    ["force", "rows", "cols", "avoid", "avoidFile"],
    `is for a full grid, and a ${kind} of given words has no set size. Use --max-rows and --max-cols, or --kind crossword.`,
  );
  let entries = knownEntries(source, flags.grade);
  const wordCount =
    flags.wordCount ?? (source.isBank ? Math.min(USUAL_WORD_COUNT, entries.length) : undefined);
  const language = flags.language ?? source.language;
  const hasLexicon = flags.lexicon !== undefined || /^fr\b/.test(language ?? "fr");
  if (
    kind === "criss-cross" &&
    flags.lexiconClues !== false &&
    hasLexicon &&
    entries.some(({ clue }) => !clue)
  ) {
    entries = withClues(entries, await readLexicon(flags.lexicon));
    const clued = entries.filter(({ clue }) => clue);
    if (clued.length === 0 && flags.lexicon !== undefined)
      say("Warning: --lexicon has no clue for any of these words.");
    // A few more than are drawn, since not all will cross.
    if (source.isBank && clued.length >= 1.5 * (wordCount ?? 0)) entries = clued;
  }
  return {
    kind,
    words: asWords(entries),
    wordCount,
    language,
    ...pick(flags, ["maxRows", "maxCols", "timeBudgetMs"]),
  } as SeriesOptions;
}

/** A rectangle filled from the lexicon, around any given words. */
async function fullGridOptions(
  kind: GridKind,
  source: Chapter,
  flags: CrosswordFlags,
): Promise<SeriesOptions | Attempts> {
  const { rows, cols } = flags;
  refuseAny(
    flags,
    ["maxRows", "maxCols"],
    "is for a grid of given words alone. Use --rows and --cols.",
  );
  const lexicon = await readLexicon(flags.lexicon);
  const { force } = flags;
  const avoid = await joinedWords("avoid", flags.avoid, flags.avoidFile);
  const shared = { kind, lexicon, force, avoid, ...pick(flags, ["rows", "cols", "timeBudgetMs"]) };
  if (source.entries.length === 0) refuseAny(flags, ["wordCount"], "needs words to draw from.");
  if (!source.isBank && flags.wordCount === undefined)
    return {
      ...shared,
      ...(source.entries.length > 0 && { words: asWords(source.entries) }),
    } as SeriesOptions;
  const known = withClues(knownEntries(source, flags.grade), lexicon);
  const clued = known.filter(({ clue }) => clue);
  return (seed, index) => {
    const own = inTurn(force, index);
    const side =
      Math.max(rows ?? 0, cols ?? 0) || (FORCE_SIDES[(own ?? USUAL_FORCE) - 1] as number);
    const count = flags.wordCount ?? Math.ceil(side / 4);
    const fits = ({ word }: Entry): boolean => word.length < side;
    const fitting = (clued.filter(fits).length > count ? clued : known).filter(fits);
    if (fitting.length < count)
      throw new Failure(
        `only ${fitting.length} of the words fit a side of ${side}, and ${count} are needed. Ask for a larger grid.`,
        EXIT.failed,
      );
    const random = new SeededRandom(seed);
    return Array.from({ length: DRAWS }, () => {
      const words = random.shuffle(fitting).slice(0, count).map(wordOf);
      return { ...shared, force: own, words } as SeriesOptions;
    });
  };
}

function notesOf({ kind, across, down }: Crossword): string[] {
  const entries = [...across, ...down];
  const bare = entries.filter(({ clue }) => !clue).map(({ word }) => word);
  if (kind === "fill-in" || bare.length === 0 || bare.length === entries.length) return [];
  return [`Warning: no clue for ${bare.sort().join(", ")}. In a file, write one as "word : clue".`];
}

export async function prepare(given: CrosswordFlags & { title?: string }): Promise<Generator> {
  const { force, ...rest } = given;
  // `--force` with no level leaves an empty list.
  const flags: CrosswordFlags = force?.length ? given : rest;
  const source = await readSource(flags);
  const hasWords = source.entries.length > 0;
  if (!source.isBank)
    refuseAny(flags, ["grade"], "draws from --theme or --bank. A full grid's level is --force.");
  const isSized = (flags.force ?? flags.rows ?? flags.cols) !== undefined;
  const kind = flags.kind ?? (hasWords && !isSized ? "criss-cross" : "crossword");
  const isOpen = kind === "criss-cross" || (kind === "fill-in" && hasWords);
  const options = await (isOpen ? openGridOptions : fullGridOptions)(kind, source, flags);
  const title = given.title ?? source.title;
  return seriesGenerator<Crossword>(options, source, (made) => ({
    text: () => crosswordLines(made, flags.solution),
    preview: (showsSolution, width) => ({
      facts: [
        `${made.rows.length}x${made.rows[0]?.length}`,
        `${made.across.length + made.down.length} words`,
      ],
      lines: previewLines(made, showsSolution, width),
    }),
    notes: () => notesOf(made),
    ipuz: () => toIpuz(made, { title }),
  }));
}
