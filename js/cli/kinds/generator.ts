// Makes the puzzles that some flags describe, through the library's requests.
import {
  makePuzzle,
  PuzzleGenerationError,
  streamPuzzles,
  type RunFailure,
  type RunOptions,
  type Seed,
} from "@mots/engine";
import { Failure } from "../failure.js";
import { pick } from "../flags.js";
import type { PageFlags } from "../output/pages.js";
import type { Kind, Prepared, Puzzle } from "./kind.js";

export type Generator = {
  one(seed: Seed | undefined, signal?: AbortSignal): Promise<Puzzle>;
  stream(run: RunOptions & { skip: number }): AsyncGenerator<Puzzle | RunFailure, void, undefined>;
  seedMode: RunOptions["seedMode"];
} & NonNullable<Prepared["slow"]>;

export async function generatorOf(
  kind: Kind,
  flags: Partial<RunOptions> & PageFlags,
): Promise<Generator> {
  const {
    request: own,
    present,
    slow = { turns: Infinity, isSound: () => false },
  } = await kind.prepare(flags);
  // A word puzzle keeps these, so that it is saved with them and helps take turns through a run.
  const request = { ...own, ...(kind.hasWords && pick(flags, ["script", "dyslexia", "help"])) };
  if (!kind.hasWords && flags.help)
    throw new Failure({
      en: "--with-help is for a puzzle of words. For an easier one, use --difficulty.",
      fr: "--with-help sert aux jeux de mots. Pour une grille plus facile, utilisez --difficulty.",
    });
  const { concurrency, seedMode } = flags;
  return {
    ...slow,
    seedMode,
    one: async (seed, signal) => present(await makePuzzle({ ...request, seed }, { signal })),
    async *stream(run) {
      let index = run.skip;
      for await (const item of streamPuzzles({ ...request, concurrency, seedMode, ...run })) {
        if (item.ok) {
          const presented = present(item.puzzle, index);
          const puzzle = presented instanceof Promise ? await presented : presented;
          puzzle.isRepeat = item.repeated;
          yield puzzle;
        } else if (item.code === "INVALID_WORD" || item.code === "LIMIT_EXCEEDED") {
          // Every seed would meet these.
          throw new PuzzleGenerationError(item.code, item.message, item.details);
        } else yield item;
        index++;
      }
    },
  };
}
