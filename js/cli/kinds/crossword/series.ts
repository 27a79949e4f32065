// What the five crossword kinds share: they are made in series.
import { isDeepStrictEqual } from "node:util";
import { PuzzleGenerationError, randomSeed, type GradeSlug } from "@mots/engine";
import {
  generateCrosswordStream,
  type Crossword,
  type CrosswordSeriesOptions,
  type CrosswordStreamItem,
  type SplitWords,
} from "@mots/engine/crossword";
import { seedAfter } from "../../flags.js";
import type { Chapter, SourceFlags } from "../../input/themes.js";
import type { Generator, Puzzle, Span } from "../kind.js";

export type SeriesFlags = SourceFlags & {
  wordCount?: number;
  grade?: GradeSlug;
  timeBudgetMs?: number;
  solution?: boolean;
};

/** The options of a series, less those that say which of its puzzles to make. */
export type SeriesOptions = Less<CrosswordSeriesOptions, "count" | "skip" | "seedStart" | "signal">;
type Less<Union, Name extends string> = Union extends unknown ? Omit<Union, Name> : never;

/** The options to try in turn for a seed, where each puzzle has its own. */
export type Attempts = (seed: number, index: number) => SeriesOptions[];

/** What differs between the kinds' puzzles. */
type Forms = Pick<Puzzle, "text" | "preview" | "notes" | "ipuz">;

export function seriesGenerator<Generated extends Crossword | SplitWords>(
  options: SeriesOptions | Attempts,
  { title, language }: Chapter,
  formsOf: (made: Generated) => Forms,
): Generator {
  function puzzleOf(made: Generated, index?: number): Puzzle {
    const data = index === undefined ? made : { ...made, index };
    const forms = formsOf(made);
    return {
      ...forms,
      seed: made.seed,
      name: `${made.kind}-${made.seed}`,
      data,
      page: () => ({ ...made, title, language }),
      isStoredAs: (stored) =>
        isDeepStrictEqual(stored, typeof stored === "string" ? forms.text().join("\n") : data),
    };
  }

  async function alone(
    seedStart: number,
    index: number,
    signal?: AbortSignal,
  ): Promise<CrosswordStreamItem> {
    const items: CrosswordStreamItem[] = [];
    for (const each of typeof options === "function" ? options(seedStart, index) : [options]) {
      for await (const item of generateCrosswordStream({ ...each, count: 1, seedStart, signal }))
        items.unshift(item);
      if (items[0]?.ok) break;
    }
    return items[0] as CrosswordStreamItem;
  }

  async function* itemsOf(span: Span): AsyncIterable<CrosswordStreamItem> {
    if (typeof options !== "function")
      return yield* generateCrosswordStream({ ...options, ...span });
    for (let index = span.skip; index < span.count; index++)
      yield alone(seedAfter(span.seedStart, index), index, span.signal);
  }

  return {
    async one(seed, index, signal) {
      const item = await alone(seedAfter(seed ?? randomSeed(), 0), index, signal);
      if (!item.ok) throw new PuzzleGenerationError(item.code, item.message);
      return puzzleOf(item.puzzle as Generated);
    },
    async *stream(span) {
      let index = span.skip;
      for await (const item of itemsOf(span)) {
        yield item.ok ? puzzleOf(item.puzzle as Generated, index) : item;
        index++;
      }
    },
  };
}
