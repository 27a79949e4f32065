// A batch as the records of one file, or of standard output.
import { createReadStream, existsSync } from "node:fs";
import { randomSeed } from "@mots/engine";
import { about, Failure } from "../failure.js";
import { seedAfter } from "../flags.js";
import { parseJson } from "../input/rows.js";
import type { Generator } from "../kinds/kind.js";
import { fileOf, type RecordFormat } from "../output/format.js";
import { RecordWriter } from "../output/records.js";
import {
  checkSamples,
  FIRST_SAMPLES,
  otherFlags,
  type BatchFlags,
  type Destination,
  type Sample,
} from "./destination.js";

const NEWLINE = 0x0a;

/** A record of an earlier run. Some kinds, and version 0.1, write no `index`. */
type EarlierRecord = { seed: number; index?: number };

/** Where the complete records of a file end, and the first few and the last by their line from 0. */
type EarlierFile = { end: number; records: Map<number, EarlierRecord> };

function parseRecord(path: string, line: Buffer): EarlierRecord {
  const record = Object(parseJson(line.toString())) as EarlierRecord;
  const numbers = [record.seed, record.index ?? 0];
  if (numbers.every((number) => Number.isSafeInteger(number) && number >= 0)) return record;
  throw new Failure(`${path} is not the JSON Lines output of a batch, so it cannot be resumed.`);
}

/** Whether text is what a run leaves if it is killed as it writes a record. */
function isCutShort(text: string): boolean {
  return /^(?:\{(?:"|$)|$)/.test(text) && parseJson(text) === undefined;
}

async function readEarlierFile(path: string): Promise<EarlierFile> {
  const records = new Map<number, EarlierRecord>();
  let [count, end] = [0, 0];
  let rest: Buffer = Buffer.alloc(0);
  let last: Buffer | undefined;
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
      [last, rest] = [rest.subarray(0, at), rest.subarray(at + 1)];
      if (count < FIRST_SAMPLES) records.set(count, parseRecord(path, last));
      count++;
      end += at + 1;
    }
  }
  if (last) records.set(count - 1, parseRecord(path, last));
  // A line with no end is written again, so it must be a record or the start of one.
  else if (!isCutShort(rest.toString())) parseRecord(path, rest);
  return { end, records };
}

export async function openFile(
  generator: Generator,
  flags: BatchFlags,
  format: RecordFormat,
): Promise<Destination> {
  const file = fileOf(flags);
  const earlier =
    flags.resume && file !== undefined && existsSync(file)
      ? await about(file, () => readEarlierFile(file))
      : undefined;
  const first = earlier?.records.get(0);
  const seedStart = seedAfter(
    flags.seedStart ?? (first ? first.seed - (first.index ?? 0) : randomSeed()),
    0,
  );
  const samples = Array.from(earlier?.records ?? [], ([line, record]): Sample => ({
    // A puzzle that failed has a seed and no record, so a seed says more than a line.
    index: record.index ?? (generator.hasRandomSeeds ? line : seedAfter(record.seed, -seedStart)),
    seed: record.seed,
    holds: (puzzle) => puzzle.isStoredAs(record),
  }));
  // Only puzzles that fail may come before the first record. Otherwise the run starts elsewhere.
  if (samples[0]?.index) {
    for await (const item of generator.stream({ seedStart, skip: 0, count: samples[0].index }))
      if (!("message" in item)) throw otherFlags(file as string);
  }
  await checkSamples(generator, seedStart, samples, file as string);
  const writer = new RecordWriter(file, format, {
    overwrite: flags.overwrite,
    resumeAt: earlier?.end,
  });
  return {
    seedStart: flags.seedStart ?? seedStart,
    skip: (samples.at(-1)?.index ?? -1) + 1,
    add: (puzzle) => writer.add(puzzle),
    close: (hasFailed) => writer.close(hasFailed),
  };
}
