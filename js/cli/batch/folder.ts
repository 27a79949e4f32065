// A batch as numbered files in a folder.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { randomSeed } from "@mots/engine";
import { Failure, flagFor, say } from "../failure.js";
import type { Generator } from "../kinds/generator.js";
import { FILE_STEMS } from "../kinds/index.js";
import type { Puzzle } from "../kinds/kind.js";
import { countedFr } from "../language.js";
import { encode, isPage, timeless } from "../output/format.js";
import { pageSettings, rendererFor } from "../output/pages.js";
import { refuseExisting, writeWhole } from "../output/whole.js";
import { counted } from "../printable.js";
import { checkStored, type BatchFlags, type Destination, type Stored } from "./destination.js";

/** `--force` deletes the files that match, so it must match none that a person would name. */
const FILE_NAME = new RegExp(
  String.raw`^(\d{3,})-((?:${FILE_STEMS.join("|")})-(\d+)\.(?:jsonl?|txt|svg|pdf|html|ipuz))$`,
);

/** A numbered file. `ending` is its name without the number. */
type EarlierFile = { path: string; index: number; ending: string; seed: number };

function earlierFiles(folder: string): EarlierFile[] {
  return readdirSync(folder)
    .flatMap((name) => {
      const [, number, ending, seed] = FILE_NAME.exec(name) ?? [];
      if (ending === undefined || Number(number) === 0) return [];
      return [{ path: join(folder, name), index: Number(number) - 1, ending, seed: Number(seed) }];
    })
    .sort((a, b) => a.index - b.index);
}

function stamped(page: string | Uint8Array, stamp: string): string | Uint8Array {
  if (typeof page === "string") return page.replace(/<\/\w+>\s*$/, `<!-- ${stamp} -->\n$&`);
  // After the table of offsets, a comment moves none of them.
  const at = Buffer.from(page).lastIndexOf("startxref");
  return Buffer.concat([page.subarray(0, at), Buffer.from(`% ${stamp}\n`), page.subarray(at)]);
}

export async function openFolder(
  generator: Generator,
  flags: BatchFlags,
  folder: string,
): Promise<Destination> {
  const format = flags.format ?? "json";
  const extension = format === "text" || format === "line" ? "txt" : format;
  const digits = Math.max(3, String(flags.count).length);
  const render = await rendererFor(format, flags);
  const settings = await pageSettings(flags);
  /** A page cannot be read back, so it carries a digest of its puzzle and its flags in a comment. */
  const stampOf = ({ made }: Puzzle): string => {
    const digest = createHash("sha256").update(settings + timeless(JSON.stringify(made)));
    return `mots batch ${digest.digest("hex").slice(0, 16)}`;
  };

  const earlier = earlierFiles(folder);
  if (earlier.length > 0 && !flags.resume && !flags.overwrite) {
    const overwrite = flagFor("overwrite");
    throw new Failure({
      en: `${folder} has ${counted(earlier.length, "file")} of a run already. Add --resume to go on with it, or ${overwrite} to replace it.`,
      fr: `${folder} contient déjà ${countedFr(earlier.length, "fichier")} d’un lot. Ajoutez --resume pour le poursuivre, ou ${overwrite} pour le remplacer.`,
    });
  }
  const [kept, replaced] = flags.resume ? [earlier, []] : [[], earlier];
  for (const { path } of replaced) refuseExisting(path, true);
  const [first] = kept;
  const seedStart = flags.seedStart ?? (first ? (first.seed - first.index) >>> 0 : randomSeed());
  const stored = kept.map(({ path, index, ending }, at): Stored => ({
    index,
    standsAlone: true,
    isLast: at === kept.length - 1,
    mayBe: (name) =>
      ending === `${name}.${extension}` &&
      (!extension.startsWith("json") || generator.isSound(readFileSync(path, "utf8"))),
    holds(puzzle) {
      if (ending !== `${puzzle.name}.${extension}`) return false;
      const content = readFileSync(path, "utf8");
      if (isPage(format)) return content.includes(stampOf(puzzle));
      return timeless(content) === timeless(`${encode(puzzle, format)}\n`);
    },
  }));
  await checkStored(generator, { seedStart, count: flags.count }, stored, folder);

  const present = new Set(kept.map(({ index }) => index));
  return {
    seedStart,
    has: (index) => present.has(index),
    async add(puzzle, index) {
      const name = `${String(index + 1).padStart(digits, "0")}-${puzzle.name}.${extension}`;
      const content = await render(puzzle);
      // The earlier run goes only once there is something to put in its place.
      if (replaced.length > 0)
        say({
          en: `Deleting ${counted(replaced.length, "file")} of the run before.`,
          fr: `Suppression de ${countedFr(replaced.length, "fichier")} du lot précédent.`,
        });
      for (const { path } of replaced.splice(0)) rmSync(path);
      await writeWhole(
        join(folder, name),
        isPage(format) ? stamped(content, stampOf(puzzle)) : content,
        true,
      );
    },
    close() {},
  };
}
