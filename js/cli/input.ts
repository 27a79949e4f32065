// Reads files, and standard input for `-`.
import { createReadStream } from "node:fs";
import { about, EXIT, Failure, toFailure } from "./failure.js";

const MAX_FILE_BYTES = 16 * 2 ** 20;
const PART_BYTES = 4 * 2 ** 20;
const NEWLINE = 0x0a;

/** Some whole lines of a file, and how many lines come before them. */
export type Part = { bytes: Buffer; linesBefore: number };

/** A file as messages name it. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

function chunksOf(path: string): AsyncIterable<Buffer> {
  return path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
}

/** Gives `parse` a whole file, and names the file in any error. */
export function readWhole<T>(path: string, parse: (bytes: Buffer) => T): Promise<T> {
  return about(nameOf(path), async () => {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of chunksOf(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE_BYTES)
        throw new Failure(`${nameOf(path)}: the file is over the limit of 16 MiB.`, EXIT.failed);
    }
    return parse(Buffer.concat(chunks));
  });
}

/** How many line feeds `bytes` holds. */
export function countLines(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) count++;
  return count;
}

/**
 * A file of records in flat memory: whole if a reader would take it so, else cut between records.
 * A blank line is the safest place, since a grid may take several lines.
 */
export async function* readParts(path: string): AsyncGenerator<Part> {
  let pending: Buffer[] = [];
  let length = 0;
  let linesBefore = 0;
  try {
    for await (const chunk of chunksOf(path)) {
      pending.push(chunk);
      length += chunk.length;
      while (length > MAX_FILE_BYTES) {
        const all = Buffer.concat(pending);
        const blank = all.lastIndexOf("\n\n", PART_BYTES);
        const end = 1 + (blank > 0 ? blank : all.lastIndexOf(NEWLINE, PART_BYTES));
        if (end === 0)
          throw new Error("the file is over the limit of 16 MiB. Use JSON Lines, which has none.");
        const bytes = all.subarray(0, end);
        yield { bytes, linesBefore };
        linesBefore += countLines(bytes);
        pending = [all.subarray(end)];
        length -= end;
      }
    }
  } catch (error) {
    throw toFailure(error, nameOf(path));
  }
  yield { bytes: Buffer.concat(pending), linesBefore };
}
