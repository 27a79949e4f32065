// Output that is written in one piece.
import { statSync } from "node:fs";
import { about, Failure, flagFor, toFailure } from "../failure.js";

/** Resolves once standard output has taken `content`. */
export function writeOut(content: string | Uint8Array): Promise<void> {
  return about(
    "standard output",
    () =>
      new Promise<void>((resolve, reject) => {
        process.stdout.write(content, (error) => (error ? reject(error) : resolve()));
      }),
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch (error) {
    throw toFailure(error, path);
  }
}

/** Refuses to go on towards a file that would be lost. */
export function refuseExisting(path: string | undefined, overwrite: boolean | undefined): void {
  if (path !== undefined && !overwrite && isFile(path))
    throw new Failure(`${path} exists already. Add ${flagFor("overwrite")} to replace it.`);
}

/** Writes so that the file is whole or is as it was. */
export function writeWhole(
  path: string,
  content: string | Uint8Array,
  overwrite: boolean | undefined,
): Promise<void> {
  return about(path, async () => {
    refuseExisting(path, overwrite);
    const { writeWholeFile } = await import("#write");
    // Waiting for the disk would set the pace of a folder of many files.
    await writeWholeFile(path, content, { fsync: false });
  });
}

/** Writes to a file, or to standard output if there is none. */
export function deliver(
  path: string | undefined,
  content: string | Uint8Array,
  overwrite: boolean | undefined,
): Promise<void> {
  if (path !== undefined) return writeWhole(path, content, overwrite);
  if (typeof content === "string" || !process.stdout.isTTY) return writeOut(content);
  throw new Failure("a PDF cannot be shown in a terminal. Add --output FILE.");
}
