// Finds how far an interrupted batch came.
import { createReadStream, existsSync, readdirSync } from "node:fs";
import { about, Failure } from "../failure.js";
import { countLines } from "../input.js";

const NEWLINE = 0x0a;
const FILE_NAME = /^(\d+)-.*-(\d+)\.(?:txt|jsonl?|svg|pdf)$/;

/** A record of an earlier run, as far as resuming reads it. */
export type EarlierRecord = { seed: number; grid: unknown; steps?: unknown };

/** The complete records of a JSON Lines file: how many, where they end, and the first and last. */
export type EarlierFile = {
  count: number;
  end: number;
  records: [first: EarlierRecord, last: EarlierRecord] | undefined;
};

/** The name of a puzzle's own file. It sorts in order, and ends with the seed. */
export function numberedName(
  index: number,
  total: number,
  name: string,
  extension: string,
): string {
  return `${String(index + 1).padStart(Math.max(3, String(total).length), "0")}-${name}.${extension}`;
}

function parseRecord(path: string, line: Buffer): EarlierRecord {
  try {
    const record = JSON.parse(line.toString()) as EarlierRecord;
    if (Number.isInteger(record.seed) && record.grid) return record;
  } catch {
    // The message below says more than the parser's.
  }
  throw new Failure(`${path} is not the JSON Lines output of a batch, so it cannot be resumed.`);
}

export function readEarlierFile(path: string): Promise<EarlierFile | undefined> {
  return about(path, async () => {
    if (!existsSync(path)) return undefined;
    let [count, end] = [0, 0];
    let first: Buffer | undefined;
    let last: Buffer = Buffer.alloc(0);
    let unfinished: Buffer = last;
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
      const bytes = Buffer.concat([unfinished, chunk as Buffer]);
      const complete = bytes.subarray(0, bytes.lastIndexOf(NEWLINE) + 1);
      unfinished = bytes.subarray(complete.length);
      if (complete.length === 0) continue;
      first ??= complete.subarray(0, complete.indexOf(NEWLINE));
      last = complete.subarray(complete.lastIndexOf(NEWLINE, -2) + 1);
      count += countLines(complete);
      end += complete.length;
    }
    if (first) return { count, end, records: [parseRecord(path, first), parseRecord(path, last)] };
    // Only the start of a record may be thrown away.
    if (!/^(\{("(version|grid)".*|"?[a-z]*))?$/.test(unfinished.toString()))
      parseRecord(path, Buffer.alloc(0));
    return { count, end, records: undefined };
  });
}

/** The first seed and the last name among a folder's numbered files, and how many puzzles they cover. */
export function readEarlierFolder(
  folder: string,
): { firstSeed: number; lastName: string; count: number } | undefined {
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, number, seed] = FILE_NAME.exec(name) ?? [];
      return number === undefined ? [] : [{ name, number: Number(number), seed: Number(seed) }];
    })
    .sort((a, b) => a.number - b.number);
  const [first, last] = [files[0], files.at(-1)];
  return first && last && { firstSeed: first.seed, lastName: last.name, count: last.number };
}
