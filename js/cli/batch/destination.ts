// Where a batch goes, and the check that every resumed one makes.
import type { Seed } from "@mots/engine";
import { Failure, flagFor } from "../failure.js";
import type { Generator, Puzzle } from "../kinds/kind.js";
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
  /** How many puzzles at the start of the run are there already. */
  skip: number;
  /** Whether a later one is there too. */
  has?(index: number): boolean;
  /** Gives a promise only when the caller must wait. */
  add(puzzle: Puzzle, index: number): Promise<void> | undefined;
  close(hasFailed: boolean): Promise<void> | void;
};

/** A puzzle that an earlier run stored. */
export type Sample = {
  index: number;
  seed: number;
  holds(puzzle: Puzzle): boolean | Promise<boolean>;
};

/** How many of a run's first puzzles are checked: enough for every level that is taken in turn. */
export const FIRST_SAMPLES = 6;

async function isOfThisRun(
  generator: Generator,
  seedStart: Seed,
  { index, seed, holds }: Sample,
): Promise<boolean> {
  for await (const item of generator.stream({ seedStart, skip: index, count: index + 1 })) {
    if ("message" in item) return false;
    // Version 0.1 kept a repeated puzzle, where a run now takes a spare seed.
    return holds(item.replacedSeed === seed ? await generator.one(seed, index) : item);
  }
  return false;
}

export function otherFlags(place: string): Failure {
  return new Failure(
    `${place} was made with other flags. Repeat them to resume, or use ${flagFor("overwrite")} to start again.`,
  );
}

/** Refuses to add to output that other flags made. */
export async function checkSamples(
  generator: Generator,
  seedStart: Seed,
  samples: Sample[],
  place: string,
): Promise<void> {
  for (const sample of samples) {
    if (!(await isOfThisRun(generator, seedStart, sample))) throw otherFlags(place);
  }
}
