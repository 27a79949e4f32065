// Chooses a batch's destination, and keeps other runs out of it.
import { Failure } from "../failure.js";
import type { Generator } from "../kinds/generator.js";
import type { Kind } from "../kinds/kind.js";
import { fileOf, formatOf, holdsOnePuzzle } from "../output/format.js";
import { refuseExisting } from "../output/whole.js";
import type { BatchFlags, Destination } from "./destination.js";
import { openFile } from "./file.js";
import { openFolder } from "./folder.js";
import { lockFile, lockFolder } from "./lock.js";
import { openPdf } from "./pdf.js";

/** `stop` is aborted if another run takes the destination over. */
export async function openDestination(
  kind: Kind,
  generator: Generator,
  flags: BatchFlags,
  stop: AbortController,
): Promise<Destination> {
  const { outputDir, resume = false } = flags;
  if (outputDir !== undefined) {
    await lockFolder(outputDir, stop);
    return openFolder(generator, flags, outputDir);
  }
  const file = fileOf(flags);
  const format = formatOf(flags, kind.formats);
  if (holdsOnePuzzle(format))
    throw new Failure({
      en: `an ${format} file holds one puzzle. Use --format ${format} with --output-dir, or write a PDF.`,
      fr: `un fichier ${format} ne contient qu’une grille. Utilisez --format ${format} avec --output-dir, ou faites un PDF.`,
    });
  if (resume && (file === undefined || format !== "jsonl"))
    throw new Failure({
      en: "--resume needs --output FILE.jsonl or --output-dir.",
      fr: "--resume demande --output FICHIER.jsonl ou --output-dir.",
    });
  refuseExisting(file, flags.overwrite || resume);
  if (format === "pdf") return openPdf(flags);
  if (file !== undefined) await lockFile(file, stop);
  return openFile(generator, flags, format);
}
