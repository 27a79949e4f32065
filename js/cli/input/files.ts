// Reads files, and standard input for `-`.
import { createReadStream } from "node:fs";
import { decodeFile } from "@mots/engine";
import { about, EXIT, Failure, toFailure } from "../failure.js";

const MAX_FILE_BYTES = 16 * 2 ** 20;
const PART_BYTES = 4 * 2 ** 20;

/** A file as messages name it. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

function chunksOf(path: string): AsyncIterable<Buffer> {
  return path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 2 ** 20 });
}

/** Gives `parse` a whole file, and names the file in any error. */
export function readWhole<T>(path: string, parse: (bytes: Buffer) => T | Promise<T>): Promise<T> {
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

/** Where a part may end: after the last of the first of `marks` that it holds, or 0. */
function endOfPart(bytes: Buffer, marks: readonly string[]): number {
  for (const mark of marks) {
    // In UTF-16 of either order, the mark stands between zeros and ends on an even byte.
    const wide = bytes.lastIndexOf(`\0${[...mark].join("\0")}\0`, PART_BYTES);
    if (wide >= 0) return (wide + 2 * mark.length + 1) & ~1;
    const narrow = bytes.subarray(0, PART_BYTES).includes(0)
      ? -1
      : bytes.lastIndexOf(mark, PART_BYTES);
    if (narrow >= 0) return narrow + mark.length;
  }
  return 0;
}

/** A file in flat memory: whole if a reader would take it so, else cut after one of `marks`. */
export async function* readParts(path: string, marks: readonly string[]): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of chunksOf(path)) {
      pending.push(chunk);
      length += chunk.length;
      while (length > MAX_FILE_BYTES) {
        const all = Buffer.concat(pending);
        const end = endOfPart(all, marks);
        if (end === 0)
          throw new Error("the file is over the limit of 16 MiB. Use JSON Lines, which has none.");
        yield all.subarray(0, end);
        pending = [all.subarray(end)];
        length -= end;
      }
    }
  } catch (error) {
    throw toFailure(error, nameOf(path));
  }
  yield Buffer.concat(pending);
}

/** The value of a small JSON file. */
export function readJson(path: string): Promise<unknown> {
  return readWhole(path, async (bytes) => {
    const text = decodeFile(bytes);
    try {
      return JSON.parse(text) as unknown;
    } catch (cause) {
      const { firstBadLine } = await import("../../readers/json.js");
      throw new Error(`Line ${firstBadLine(text)}: this is not valid JSON.`, { cause });
    }
  });
}
