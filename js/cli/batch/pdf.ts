// A class set: a whole batch in one PDF, with the keys last.
import { randomSeed } from "@mots/engine";
import type { Printable } from "@mots/engine/print";
import { Failure } from "../failure.js";
import { countedFr } from "../language.js";
import { fileOf } from "../output/format.js";
import { MAX_PDF_PUZZLES, pdfOptions } from "../output/pages.js";
import { deliver } from "../output/whole.js";
import type { BatchFlags, Destination } from "./destination.js";

export async function openPdf(flags: BatchFlags): Promise<Destination> {
  if (flags.count < 1 || flags.count > MAX_PDF_PUZZLES)
    throw new Failure({
      en: `a PDF holds from 1 to ${MAX_PDF_PUZZLES} puzzles, not ${flags.count}.`,
      fr: `un PDF contient de 1 à ${countedFr(MAX_PDF_PUZZLES, "grille")}, et non ${flags.count}.`,
    });
  const { renderPdf } = await import("@mots/engine/print");
  const options = await pdfOptions(flags);
  const pages: Printable[] = [];
  return {
    seedStart: flags.seedStart ?? randomSeed(),
    has: () => false,
    add: (puzzle) => void pages.push(puzzle.made),
    async close() {
      if (pages.length > 0)
        await deliver(fileOf(flags), await renderPdf(pages, options), flags.overwrite);
    },
  };
}
