// Reads files, and standard input for `-`.
import { createReadStream, fstatSync, statSync } from "node:fs";
import { Option } from "commander";
import { decodeFile } from "@mots/engine";
import { about, Failure, FileFault, toFailure } from "../failure.js";
import { at, named, type Message } from "../language.js";

const MAX_FILE_BYTES = 16 * 2 ** 20;
const PART_BYTES = 4 * 2 ** 20;

export const NOT_JSON: Message = { en: "this is not valid JSON.", fr: "ce JSON est incorrect." };

/** A file as messages name it. */
export function nameOf(path: string): Message {
  return path === "-" ? { en: "standard input", fr: "entrée standard" } : named(path);
}

/** The files that this run reads, by device and inode, so that a link hides none. */
const inputs = new Set<string | undefined>();

function identityOf(file: string | number): string | undefined {
  try {
    const options = { bigint: true } as const;
    const stats = typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
    return stats.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    // Whoever opens it says what is wrong.
    return undefined;
  }
}

/** Notes a file that this run reads, now or later. */
export function noteInput(path: string): void {
  inputs.add(identityOf(path === "-" ? 0 : path));
}

/** Refuses to write over a file that this run reads. With no `path`, that is standard output. */
export function refuseInput(path: string | undefined): void {
  const identity = identityOf(path ?? 1);
  if (identity !== undefined && inputs.has(identity))
    throw new Failure({
      en: `${path ?? "standard output"} is also an input, which would be lost. Write to another file.`,
      fr: `${path ?? "la sortie standard"} est aussi un fichier à lire, qui serait perdu. Écrivez dans un autre fichier.`,
    });
}

function chunksOf(path: string): AsyncIterable<Buffer> {
  noteInput(path);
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
        throw new FileFault({
          en: "the file is over the limit of 16 MiB.",
          fr: "le fichier dépasse la limite de 16 Mio.",
        });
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
          throw new FileFault({
            en: "the file is over the limit of 16 MiB. Use JSON Lines, which has none.",
            fr: "le fichier dépasse la limite de 16 Mio. Utilisez JSON Lines, qui n’en a pas.",
          });
        yield all.subarray(0, end);
        // Each part of UTF-16 needs the file's byte order mark.
        const mark = all.subarray(0, all[0] === 0xff || all[0] === 0xfe ? 2 : 0);
        pending = [mark, all.subarray(end)];
        length -= end - mark.length;
      }
    }
  } catch (error) {
    throw toFailure(error, nameOf(path));
  }
  yield Buffer.concat(pending);
}

/** The text of a file, which may be a workbook. */
export function readText(path: string, sheet?: string): Promise<string> {
  return readWhole(path, (bytes) => decodeFile(bytes, { sheet }));
}

export function sheetOption(): Option {
  return new Option("--sheet <name>", "one sheet of a workbook: its name or its number");
}

/** The value of a small JSON file. */
export function readJson(path: string): Promise<unknown> {
  return readWhole(path, async (bytes) => {
    const text = decodeFile(bytes);
    try {
      return JSON.parse(text) as unknown;
    } catch {
      const { firstBadLine } = await import("../../readers/json.js");
      const line = firstBadLine(text);
      throw new FileFault(at({ en: `Line ${line}`, fr: `ligne ${line}` }, NOT_JSON));
    }
  });
}
