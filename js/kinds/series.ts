// The series of `@mots/engine/crossword`. They take a generator's own options, and add no default.
import {
  CROSSWORD_KINDS,
  type Crossword,
  type CrosswordKind,
  type SplitWords,
} from "../generated/crossword.js";
import { oneOf } from "../options.js";
import type { Maker } from "../run/kind.js";
import {
  copyOf,
  Run,
  type RunFailure,
  type RunItem,
  type RunOptions,
  type RunResult,
} from "../run/run.js";
import { levelsOf } from "../run/turns.js";
import { randomSeed } from "../seed.js";
import { SPLIT_WORDS } from "./split-words/family.js";
import { GRIDS } from "./crossword/grids.js";
import { checkNames, FORCES, makerOf, type CrosswordJob } from "./crossword/maker.js";
import type {
  AnyCrossword,
  CrissCrossOptions,
  CrosswordOptions,
  Force,
} from "./crossword/types.js";
import type { SplitWordsOptions } from "./split-words/types.js";

/** The options of a kind that draws its words, in a series. */
export type DrawnInSeries<Options> = Omit<Options, "seed" | "count"> & {
  /** The `count` of each puzzle. */
  wordCount?: number | undefined;
};

/** The options of a kind that is filled from a lexicon, in a series. */
export type FilledInSeries = DrawnInSeries<Omit<CrosswordOptions, "force">> & {
  /** One force, or several that the puzzles take in turn. */
  force?: Force | readonly Force[] | undefined;
};

/** A series of grids. */
export type GridSeriesOptions = RunOptions &
  (
    | ({ kind: "criss-cross" | "fill-in" } & DrawnInSeries<CrissCrossOptions>)
    | ({ kind: "arrowword"; lexicon: false } & DrawnInSeries<CrissCrossOptions>)
    | ({ kind: "crossword" | "arrowword" | "fill-in" } & FilledInSeries)
  );

/** A series of mots coupés. */
export type SplitSeriesOptions = RunOptions & {
  kind: "split-words";
} & DrawnInSeries<SplitWordsOptions>;

/** A series of any kind. */
export type CrosswordSeriesOptions = GridSeriesOptions | SplitSeriesOptions;

/** The puzzle that a series of this kind holds. */
export type PuzzleOfKind<Kind extends CrosswordKind> = Kind extends "split-words"
  ? SplitWords
  : Crossword;

/** Why one puzzle of a series could not be made. */
export type CrosswordFailure = RunFailure;

/** One outcome of a stream. */
export type CrosswordStreamItem<Puzzle = AnyCrossword> = RunItem<Puzzle>;

/** A whole series. */
export type CrosswordSeries<Puzzle = AnyCrossword> = RunResult<Puzzle>;

type Made<Options extends CrosswordSeriesOptions> = PuzzleOfKind<Options["kind"]>;

function runOf<Puzzle extends object>(options: CrosswordSeriesOptions): Run<CrosswordJob, Puzzle> {
  const { kind: name, ...given } = copyOf(options);
  const kind = oneOf("kind", name, CROSSWORD_KINDS);
  // Seeds count up here, from a random one by default.
  if ((given.seed ?? given.seedBase) == null) given.seedStart ??= randomSeed();
  return new Run<CrosswordJob, Puzzle>(
    {
      async plan(request, sharing) {
        checkNames(kind, request);
        const forceAt = levelsOf(request, FORCES, sharing);
        const option = kind === "split-words" ? "level" : "force";
        return (index, seed) => ({ kind, options: { ...request, [option]: forceAt(index), seed } });
      },
      maker: () =>
        (kind === "split-words" ? makerOf(SPLIT_WORDS) : makerOf(GRIDS)) as Maker as Maker<
          CrosswordJob,
          Puzzle
        >,
      endsRun: ["INVALID_OPTIONS", "EMPTY_WORD_LIST", "INVALID_WORD", "LIMIT_EXCEEDED"],
    },
    given,
  );
}

/**
 * Yields the puzzles of a series in order. `count` may be `Infinity`, and leaving the loop ends it.
 * @example for await (const item of generateCrosswordStream({ kind, lexicon, count: 52 })) save(item)
 */
export async function* generateCrosswordStream<Options extends CrosswordSeriesOptions>(
  options: Options,
): AsyncGenerator<RunItem<Made<Options>>, void, undefined> {
  yield* runOf<Made<Options>>(options).stream();
}

/**
 * Makes many puzzles of one kind, with no grid twice and few words repeated.
 * @example await generateCrosswordSeries({ kind: "arrowword", lexicon, force: 2, count: 365 })
 */
export async function generateCrosswordSeries<Options extends CrosswordSeriesOptions>(
  options: Options,
): Promise<RunResult<Made<Options>>> {
  return runOf<Made<Options>>(options).whole("generateCrosswordStream");
}
