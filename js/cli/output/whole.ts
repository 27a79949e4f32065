// Output that is written in one piece.
import { closeSync, lstatSync, mkdirSync, openSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Seed } from "@mots/engine";
import { about, Failure, flagFor, systemCode, toFailure } from "../failure.js";
import { refuseInput } from "../input/files.js";
import type { Message } from "../language.js";

/** Resolves once standard output has taken `content`. */
export function writeOut(content: string | Uint8Array): Promise<void> {
  return about(
    { en: "standard output", fr: "sortie standard" },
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

function existsAlready(path: string): Failure {
  return new Failure({
    en: `${path} exists already. Add ${flagFor("overwrite")} to replace it.`,
    fr: `${path} existe déjà. Ajoutez ${flagFor("overwrite")} pour le remplacer.`,
  });
}

/** Refuses to go on towards a file that would be lost. */
export function refuseExisting(path: string | undefined, overwrite: boolean | undefined): void {
  refuseInput(path);
  if (path !== undefined && !overwrite && isFile(path)) throw existsAlready(path);
}

/** Opens a file to write. Of two runs that find it missing, only one gets it, unless they may overwrite. */
export function claim(path: string, overwrite: boolean | undefined): number {
  refuseExisting(path, overwrite);
  mkdirSync(dirname(path), { recursive: true });
  // A device, or a link to a file that is still to be made, cannot be created anew.
  const isSpecial = !isFile(path) && lstatSync(path, { throwIfNoEntry: false })?.isFile() === false;
  try {
    return openSync(path, overwrite || isSpecial ? "w" : "wx");
  } catch (error) {
    throw systemCode(error) === "EEXIST" ? existsAlready(path) : error;
  }
}

/** Writes so that the file is whole or is as it was. */
export function writeWhole(
  path: string,
  content: string | Uint8Array,
  overwrite: boolean | undefined,
): Promise<void> {
  return about(path, async () => {
    const { writeWholeFile } = await import("#write");
    const isNew = !overwrite && !lstatSync(path, { throwIfNoEntry: false });
    if (isNew) closeSync(claim(path, false));
    else refuseExisting(path, overwrite);
    try {
      // Waiting for the disk would set the pace of a folder of many files.
      await writeWholeFile(path, content, { fsync: false });
    } catch (error) {
      if (isNew) rmSync(path, { force: true });
      throw error;
    }
  });
}

/** What to say of a file that now holds one puzzle. */
export function saved(path: string, seed: Seed): Message {
  return {
    en: `Saved ${path} (seed ${seed}).`,
    fr: `Grille enregistrée dans ${path} (graine ${seed}).`,
  };
}

/** Writes to a file, or to standard output if there is none. */
export function deliver(
  path: string | undefined,
  content: string | Uint8Array,
  overwrite: boolean | undefined,
): Promise<void> {
  if (path !== undefined) return writeWhole(path, content, overwrite);
  if (typeof content === "string" || !process.stdout.isTTY) return writeOut(content);
  throw new Failure({
    en: "a PDF cannot be shown in a terminal. Add --output FILE.",
    fr: "un PDF ne s’affiche pas dans un terminal. Ajoutez --output FICHIER.",
  });
}
