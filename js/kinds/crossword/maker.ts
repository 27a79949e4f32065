// Crosswords in a run. Each avoids the words of those before it, so they are made in turn.
import { PuzzleGenerationError, renamed } from "../../errors.js";
import { MAX_LIST_WORDS, type CrosswordKind } from "../../generated/crossword.js";
import { checkArray, checkOptions } from "../../options.js";
import type { Job, Maker, Request } from "../../run/kind.js";
import { fingerprintOf } from "../../run/seen.js";
import { seedOfAttempt } from "../../run/seeds.js";
import type { Scale } from "../../run/turns.js";
import { optionNames } from "./request.js";

export const FORCES: Scale = { option: "force", values: [1, 2, 3, 4, 5] };

/** How many puzzles a draw avoids the words of. Stored runs depend on it. */
const RECENT_PUZZLES = 30;
/** How many a grid that is filled from a lexicon remembers, with their clues. */
const REMEMBERED_PUZZLES = 60;
const MAX_EXCLUDED = 1000;
const MAX_OTHER_SEEDS = 8;

/** A job whose options have `wordCount` where its generator has `count`. */
export type CrosswordJob = Job<Request> & {
  kind: CrosswordKind;
  /** Whether a puzzle will do. If not, a few other seeds are tried. */
  suits?: (puzzle: object) => boolean;
};

/** How one family of crosswords is made and read. */
export type Family<Puzzle> = {
  generate(kind: CrosswordKind, options: Request, signal: AbortSignal | undefined): Promise<Puzzle>;
  entriesOf(puzzle: Puzzle): [word: string, clue: string][];
  /** Whether its generator takes `exclude`. */
  excludes: boolean;
};

/** Refuses an option that the generator of `kind` lacks. `others` are the request's own. */
export function checkNames(kind: CrosswordKind, options: Request, ...others: string[]): void {
  const names = optionNames(kind, options).map((name) => (name === "count" ? "wordCount" : name));
  checkOptions(options, [...names, ...others]);
}

/** The caller's own list, then as many of `more` as the engine takes. */
function joined(field: string, own: unknown, more: unknown[]): unknown[] | undefined {
  const given = checkArray(field, (own ?? []) as unknown[]);
  const all = given.concat(more.slice(0, Math.max(0, MAX_LIST_WORDS - given.length)));
  return all.length > 0 ? all : undefined;
}

export function makerOf<Puzzle extends { id: string }>(
  family: Family<Puzzle>,
): Maker<CrosswordJob, Puzzle> {
  const recent: [word: string, clue: string][][] = [];
  // Only the ids that have come twice, since all of them would be too many to send each time.
  const excluded: string[] = [];
  const exclude = ({ id }: Puzzle): boolean => {
    if (excluded.includes(id)) return false;
    if (excluded.push(id) > MAX_EXCLUDED) excluded.shift();
    return true;
  };
  return {
    async one({ kind, suits, options: { wordCount, ...options } }, signal) {
      const drawn = () => recent.slice(-RECENT_PUZZLES).flatMap((all) => all.map(([word]) => word));
      const memory = {
        ...(optionNames(kind, options).includes("earlier")
          ? { earlier: joined("earlier", options.earlier, recent.flat()) }
          : { avoid: joined("avoid", options.avoid, drawn()) }),
        exclude: joined("exclude", options.exclude, excluded),
      };
      const generate = (seed: number, ids = memory.exclude) =>
        family.generate(
          kind,
          { ...options, ...memory, exclude: ids, seed, count: wordCount },
          signal,
        );
      try {
        const first = await generate(options.seed);
        if (!suits || suits(first)) return first;
        // A short list has one best layout, which every seed would find again.
        const unsuited = [first.id];
        for (let tried = 1; tried <= MAX_OTHER_SEEDS; tried++) {
          const seed = seedOfAttempt(options.seed, tried);
          const other = await generate(seed, joined("exclude", memory.exclude, unsuited)).catch(
            () => first,
          );
          unsuited.push(other.id);
          signal?.throwIfAborted();
          if (suits(other)) return other;
        }
        return first;
      } catch (error) {
        const isOfCount = error instanceof PuzzleGenerationError && error.details.field === "count";
        throw isOfCount ? renamed(error, "wordCount") : error;
      }
    },
    fingerprint: ({ id }) => fingerprintOf([id]),
    ...(family.excludes && { exclude }),
    remember(puzzle) {
      if (recent.push(family.entriesOf(puzzle)) > REMEMBERED_PUZZLES) recent.shift();
    },
  };
}
