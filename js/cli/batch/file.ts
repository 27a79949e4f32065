// A batch as the records of one file, or of standard output.
import { createReadStream, existsSync } from "node:fs";
import { randomSeed } from "@mots/engine";
import { parseJson } from "../../run/saved.js";
import { about, Failure } from "../failure.js";
import type { Generator } from "../kinds/generator.js";
import { encode, fileOf, timeless, type RecordFormat } from "../output/format.js";
import { RecordWriter } from "../output/records.js";
import { checkStored, type BatchFlags, type Destination, type Stored } from "./destination.js";

const NEWLINE = 0x0a;

/** A line of an earlier run, and where it ends. A word search has no `index`. */
type EarlierRecord = { line: string; end: number; seed: number; index: number | undefined };

function parseRecord(path: string, line: string, end: number): EarlierRecord {
  const { seed, index } = Object(parseJson(line)) as EarlierRecord;
  if ([seed, index ?? 0].every((number) => Number.isSafeInteger(number) && number >= 0))
    return { line, end, seed, index };
  throw new Failure({
    en: `${path} is not the JSON Lines output of a batch, so it cannot be resumed.`,
    fr: `${path} n’est pas le fichier JSON Lines d’un lot : impossible de le reprendre.`,
  });
}

/** The complete records of a file. */
export async function* recordsOf(path: string): AsyncGenerator<EarlierRecord, void, undefined> {
  let [end, rest]: [number, Buffer] = [0, Buffer.alloc(0)];
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    rest = Buffer.concat([rest, chunk as Buffer]);
    for (let at = rest.indexOf(NEWLINE); at >= 0; at = rest.indexOf(NEWLINE)) {
      yield parseRecord(path, rest.toString("utf8", 0, at), (end += at + 1));
      rest = rest.subarray(at + 1);
    }
  }
  // A line with no end is written again, so it must be a record or the start of one.
  const tail = rest.toString();
  if (!/^(?:\{(?:"|$)|$)/.test(tail) || parseJson(tail) !== undefined) parseRecord(path, tail, end);
}

/** Checks a file against the run, and gives the run's first seed and where both have come to. */
async function resume(generator: Generator, flags: BatchFlags, path: string) {
  const records = recordsOf(path);
  let { value: record } = await records.next();
  const seedStart =
    flags.seedStart ?? (record ? (record.seed - (record.index ?? 0)) >>> 0 : randomSeed());
  let end = 0;
  async function* stored(): AsyncGenerator<Stored> {
    while (record) {
      const { line, index } = record;
      ({ end } = record);
      ({ value: record } = await records.next());
      const holds: Stored["holds"] = (puzzle) =>
        timeless(encode(puzzle, "jsonl")) === timeless(line);
      const mayBe = (name: string) => line.includes(`"${name}"`) && generator.isSound(line);
      yield { index, standsAlone: false, isLast: !record, mayBe, holds };
    }
  }
  const next = await checkStored(generator, { seedStart, count: flags.count }, stored(), path);
  return { seedStart, next, end };
}

export async function openFile(
  generator: Generator,
  flags: BatchFlags,
  format: RecordFormat,
): Promise<Destination> {
  const file = fileOf(flags);
  const earlier =
    flags.resume && file !== undefined && existsSync(file)
      ? await about(file, () => resume(generator, flags, file))
      : undefined;
  const writer = new RecordWriter(file, format, {
    overwrite: flags.overwrite,
    resumeAt: earlier?.end,
  });
  return {
    seedStart: earlier?.seedStart ?? flags.seedStart ?? randomSeed(),
    has: (index) => index < (earlier?.next ?? 0),
    add: (puzzle) => writer.add(puzzle),
    close: (hasFailed) => writer.close(hasFailed),
  };
}
