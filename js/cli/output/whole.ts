// Output that is written in one piece.
import { statSync } from "node:fs";
import fs from "node:fs/promises";
import { dirname } from "node:path";
import { about, Failure } from "../failure.js";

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

/** Refuses to go on towards a file that would be lost. */
export function refuseExisting(path: string | undefined, force: boolean | undefined): void {
  if (path !== undefined && !force && statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Failure(`${path} exists already. Add --force to replace it.`);
}

/** Writes through a temporary file and a rename, so that the file is whole or is as it was. */
export function writeWhole(
  path: string,
  content: string | Uint8Array,
  force: boolean | undefined,
): Promise<void> {
  return about(path, async () => {
    refuseExisting(path, force);
    const existing = await fs.stat(path).catch(() => undefined);
    // A rename would replace a device or a pipe, and not write to it.
    if (existing && !existing.isFile()) return fs.writeFile(path, content);
    const target = existing ? await fs.realpath(path) : path;
    const temporary = `${target}.${process.pid}.tmp`;
    await fs.mkdir(dirname(target), { recursive: true });
    try {
      await fs.writeFile(temporary, content, { mode: existing?.mode });
      await fs.rename(temporary, target);
    } catch (error) {
      await fs.rm(temporary, { force: true });
      throw error;
    }
  });
}

/** Writes to a file, or to standard output if there is none. */
export function deliver(
  path: string | undefined,
  content: string | Uint8Array,
  force: boolean | undefined,
): Promise<void> {
  if (path !== undefined) return writeWhole(path, content, force);
  if (typeof content === "string" || !process.stdout.isTTY) return writeOut(content);
  throw new Failure("a PDF cannot be shown in a terminal. Add --output FILE.");
}
