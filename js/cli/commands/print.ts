// `print`: worksheets from saved puzzles of any kind.
import type { Command } from "commander";
import type { GradeSlug } from "@mots/engine";
import { renderHtml, renderPdf, renderSvg, type Printable } from "@mots/engine/print";
import { savedPuzzle } from "../../run/parse.js";
import { isFailure } from "../../run/saved.js";
import { about, EXIT, Failure, NO_PUZZLE, say } from "../failure.js";
import { example, pick } from "../flags.js";
import { nameOf } from "../input/files.js";
import { placeOfRow, readRows } from "../input/rows.js";
import { gradeOption } from "../input/themes.js";
import { readSudoku } from "../kinds/sudoku/files.js";
import { at, countedFr } from "../language.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../output/format.js";
import {
  addWorksheetFlags,
  htmlOptions,
  MAX_PDF_PUZZLES,
  pdfOptions,
  svgOptions,
  type PageFlags,
} from "../output/pages.js";
import { deliver, refuseExisting } from "../output/whole.js";
import { counted } from "../printable.js";

const FORMATS = ["pdf", "svg", "html"] as const;

type Flags = OutputFlags & PageFlags & { grade?: GradeSlug };

async function* puzzlesOf(path: string): AsyncGenerator<Printable> {
  // Only a sudoku is saved as text that reads back.
  if (/\.(?:txt|sdk|sdm)$/i.test(path)) return yield* readSudoku(path, {});
  for await (const row of readRows(path)) {
    const where = placeOfRow(path, row);
    if ("fault" in row) throw new Failure(at(where, row.fault), EXIT.failed);
    if (!isFailure(row.value)) yield await about(where, () => savedPuzzle(row.value, undefined));
  }
}

async function print(paths: string[], flags: Flags): Promise<void> {
  const [file, format] = [fileOf(flags), formatOf(flags, FORMATS)];
  refuseExisting(file, flags.overwrite);
  const puzzles: Printable[] = [];
  for (const path of paths) {
    const before = puzzles.length;
    for await (const puzzle of puzzlesOf(path)) {
      if (puzzles.push(puzzle) > MAX_PDF_PUZZLES)
        throw new Failure({
          en: `a PDF holds at most ${MAX_PDF_PUZZLES} puzzles.`,
          fr: `un PDF contient au plus ${countedFr(MAX_PDF_PUZZLES, "grille")}.`,
        });
    }
    if (puzzles.length === before) throw new Failure(at(nameOf(path), NO_PUZZLE), EXIT.failed);
  }
  if (format !== "pdf" && puzzles.length > 1)
    throw new Failure({
      en: `an ${format} file holds one puzzle, not ${puzzles.length}. Write a PDF.`,
      fr: `un fichier ${format} contient une seule grille, et non ${puzzles.length}. Faites un PDF.`,
    });
  const first = puzzles[0] as Printable;
  const pupil = pick(flags, ["grade", "help"]);
  const render = {
    pdf: async () => renderPdf(puzzles, { ...(await pdfOptions(flags)), ...pupil }),
    svg: async () => renderSvg(first, { ...(await svgOptions(flags)), ...pupil }),
    html: () => renderHtml(first, htmlOptions(flags)),
  }[format];
  await deliver(file, await render(), flags.overwrite);
  if (file !== undefined)
    say({
      en: `Saved ${counted(puzzles.length, "puzzle")} in ${file}.`,
      fr: `${countedFr(puzzles.length, "grille enregistrée", "grilles enregistrées")} dans ${file}.`,
    });
}

export function definePrintCommand(command: Command): void {
  command
    .argument("<files...>", "JSON or JSON Lines files, or - for standard input")
    .option("--language <tag>", "of the labels; by default each puzzle's own")
    .addOption(gradeOption("suits the letters, the lines and the instruction to it"));
  addWorksheetFlags(
    addOutputFlags(command, FORMATS, "by default from the file's extension, else pdf"),
  )
    .addHelpText("after", example("mots print grille.json sudoku.jsonl --output fiches.pdf"))
    .action(print);
}
