// Where a batch goes, and the check that every resumed one makes.
import type { Seed } from "@mots/engine";
import { seedsOf } from "../../run/seeds.js";
import { Failure, flagFor } from "../failure.js";
import type { Generator } from "../kinds/generator.js";
import type { Puzzle } from "../kinds/kind.js";
import type { OutputFlags } from "../output/format.js";
import type { PageFlags } from "../output/pages.js";

export type BatchFlags = OutputFlags &
  PageFlags & {
    count: number;
    seedStart?: string;
    concurrency?: number;
    outputDir?: string;
    resume?: boolean;
    typed?: string[];
  };

export type Destination = {
  seedStart: Seed;
  /** Whether an earlier run stored the puzzle at `index`. */
  has(index: number): boolean;
  /** Gives a promise only when the caller must wait. */
  add(puzzle: Puzzle, index: number): Promise<void> | undefined;
  close(hasFailed: boolean): Promise<void> | void;
};

/** A puzzle that an earlier run stored. */
export type Stored = {
  /** Its place in the run, where its record or its name says. */
  index: number | undefined;
  /** Whether those just before it may be missing, as files of a folder may. */
  standsAlone: boolean;
  isLast: boolean;
  /** Whether it has this name and is sound, which is as much as can be told without making it. */
  mayBe(name: string): boolean;
  holds(puzzle: Puzzle): boolean;
};

export function otherRun(place: string): Failure {
  const overwrite = flagFor("overwrite");
  return new Failure({
    en: `${place} was made with other flags or words, or has been edited. Repeat its flags and files to resume, or use ${overwrite} to start again.`,
    fr: `${place} vient d’autres options ou d’autres mots, ou a été modifié. Redonnez ses options et ses fichiers pour reprendre, ou utilisez ${overwrite} pour recommencer.`,
  });
}

/**
 * Makes the stored puzzles again, and refuses to add to any output but the start of this run. Once
 * slow puzzles have each had a turn, only the last is made, and any that looks out of place.
 * It gives the index after the last.
 */
export async function checkStored(
  generator: Generator,
  { seedStart, count }: { seedStart: Seed; count: number },
  all: Iterable<Stored> | AsyncIterable<Stored>,
  place: string,
): Promise<number> {
  let run: ReturnType<Generator["stream"]> | undefined;
  let next = 0;
  const seeds = seedsOf({ seedStart, seedMode: generator.seedMode });
  /** The name of each turn's puzzles, less its seed. */
  const stems = new Map<number, string>();
  try {
    for await (const { index, standsAlone, isLast, mayBe, holds } of all) {
      if (index !== undefined && stems.has(index % generator.turns)) {
        await run?.return();
        run = undefined;
        if (standsAlone) next = Math.max(next, index);
        const name = `${stems.get(index % generator.turns)}${seeds.at(index)}`;
        if (index === next && !isLast && mayBe(name)) {
          next++;
          continue;
        }
      }
      run ??= generator.stream({ seedStart, count, skip: next });
      for (;;) {
        const { done, value } = await run.next();
        if (done) throw otherRun(place);
        const at = next++;
        // A puzzle that failed has a seed and no record.
        if (standsAlone ? at < (index ?? 0) : "message" in value) continue;
        if ("message" in value || at !== (index ?? at) || !holds(value)) throw otherRun(place);
        if (generator.turns < Infinity)
          stems.set(at % generator.turns, value.name.replace(/\d+$/, ""));
        break;
      }
    }
  } finally {
    await run?.return();
  }
  return next;
}
