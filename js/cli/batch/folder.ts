// A batch as numbered files in a folder.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { randomSeed } from "@mots/engine";
import { say } from "../failure.js";
import { seedAfter } from "../flags.js";
import type { Generator, Puzzle } from "../kinds/kind.js";
import { encode, isPage, type Format } from "../output/format.js";
import { pageFlagsOf, rendererFor } from "../output/pages.js";
import { writeWhole } from "../output/whole.js";
import {
  checkSamples,
  FIRST_SAMPLES,
  type BatchFlags,
  type Destination,
  type Sample,
} from "./destination.js";

const FILE_NAME = /^(\d+)-(.*-(\d+)\.(?:txt|jsonl?|svg|pdf|ipuz))$/;
const STAMP = /mots batch ([\da-f]{16})/;
const PAGE_TITLE = /<title>.*<\/title>|\/Title .*/;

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

/** A page cannot be read back, so it carries a digest of its puzzle and its flags in a comment. */
function stampOf(puzzle: Puzzle, flags: BatchFlags): string {
  const source = JSON.stringify([puzzle.text(), puzzle.page().title, pageFlagsOf(flags)]);
  return createHash("sha256").update(source).digest("hex").slice(0, 16);
}

function stamped(page: string | Uint8Array, stamp: string): string | Uint8Array {
  if (typeof page === "string")
    return page.replace(/<\/svg>\s*$/, `<!-- mots batch ${stamp} -->\n$&`);
  // After the table of offsets, a comment moves none of them.
  const at = Buffer.from(page).lastIndexOf("startxref");
  const comment = Buffer.from(`% mots batch ${stamp}\n`);
  return Buffer.concat([page.subarray(0, at), comment, page.subarray(at)]);
}

function holdsRecord(content: string, puzzle: Puzzle, format: Format): boolean {
  if (format === "text") return puzzle.isStoredAs(content.trimEnd());
  if (format === "line" || format === "ipuz") return content.trimEnd() === encode(puzzle, format);
  try {
    return puzzle.isStoredAs(JSON.parse(content) as Record<string, unknown>);
  } catch {
    return false;
  }
}

export async function openFolder(
  generator: Generator,
  flags: BatchFlags & { theme?: string },
  folder: string,
): Promise<Destination> {
  const format = flags.format ?? "json";
  const extension = format === "text" || format === "line" ? "txt" : format;
  const digits = Math.max(3, String(flags.count).length);
  const render = await rendererFor(format, flags);
  const files = flags.resume ? earlierFiles(folder) : [];
  const [first] = files;
  const seedStart = flags.seedStart ?? (first ? seedAfter(first.seed, -first.index) : randomSeed());

  let isUnchecked = false;
  async function holdsPage(page: string, puzzle: Puzzle): Promise<boolean> {
    const stamp = STAMP.exec(page)?.[1];
    if (stamp) return stamp === stampOf(puzzle, flags);
    // Version 0.1 wrote no digest, and drew pages otherwise. Only a title can tell.
    isUnchecked = true;
    if ((flags.title ?? flags.theme) === undefined) return true;
    const drawn = Buffer.from(await render(puzzle)).toString();
    return PAGE_TITLE.exec(page)?.[0] === PAGE_TITLE.exec(drawn)?.[0];
  }
  const samples = files
    .filter((_, at) => at < FIRST_SAMPLES || at === files.length - 1)
    .map(({ path, index, ending, seed }): Sample => ({
      index,
      seed,
      holds(puzzle) {
        if (ending !== `${puzzle.name}.${extension}`) return false;
        const content = readFileSync(path, "utf8");
        return isPage(format) ? holdsPage(content, puzzle) : holdsRecord(content, puzzle, format);
      },
    }));
  await checkSamples(generator, seedStart, samples, folder);
  if (isUnchecked)
    say(`Warning: an earlier version began ${folder}, so only names and titles were checked.`);

  const present = new Set(files.map(({ index }) => index));
  let skip = 0;
  while (present.has(skip)) skip++;
  return {
    seedStart,
    skip,
    has: (index) => present.has(index),
    async add(puzzle, index) {
      const name = `${String(index + 1).padStart(digits, "0")}-${puzzle.name}.${extension}`;
      const content = await render(puzzle);
      const whole = isPage(format) ? stamped(content, stampOf(puzzle, flags)) : content;
      await writeWhole(join(folder, name), whole, flags.overwrite);
    },
    close() {},
  };
}
