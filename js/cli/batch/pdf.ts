// A class set: a whole batch in one PDF, with the keys last.
import { randomSeed } from "@mots/engine";
import type { Printable } from "@mots/engine/print";
import { Failure } from "../failure.js";
import { fileOf } from "../output/format.js";
import { pdfOptions } from "../output/pages.js";
import { deliver } from "../output/whole.js";
import type { BatchFlags, Destination } from "./destination.js";

/** The library's limit. Checked here so that a refusal does not wait for the puzzles. */
const MAX_PUZZLES = 10_000;

export async function openPdf(flags: BatchFlags): Promise<Destination> {
  if (flags.count < 1 || flags.count > MAX_PUZZLES)
    throw new Failure(`a PDF holds from 1 to ${MAX_PUZZLES} puzzles, not ${flags.count}.`);
  const { renderPdf } = await import("@mots/engine/print");
  const options = await pdfOptions(flags);
  const pages: Printable[] = [];
  return {
    seedStart: flags.seedStart ?? randomSeed(),
    skip: 0,
    add: (puzzle) => void pages.push(puzzle.page()),
    async close() {
      if (pages.length > 0)
        await deliver(fileOf(flags), await renderPdf(pages, options), flags.overwrite);
    },
  };
}
