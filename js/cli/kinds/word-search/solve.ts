// `words solve`: finds words in a grid, whoever made it.
import type { Command } from "commander";
import { findWords } from "@mots/engine";
import { EXIT, Failure, say } from "../../failure.js";
import { example } from "../../flags.js";
import { nameOf, readWhole } from "../../input/files.js";
import { notePlaces } from "../../input/places.js";
import { addReadFlags, readGivenWords, type ReadFlags } from "../../input/words.js";
import { countedFr } from "../../language.js";
import {
  addOutputFlags,
  encode,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
} from "../../output/format.js";
import { deliver } from "../../output/whole.js";
import { counted, paragraphs } from "../../printable.js";
import { readGrid } from "./grid-file.js";
import { gridLines, keyLines } from "./text.js";

type Flags = OutputFlags & ReadFlags & { file?: string };

async function solve(path: string, typed: string[], flags: Flags): Promise<void> {
  const format = formatOf(flags, RECORD_FORMATS);
  const { grid, words: own } = await readWhole(path, readGrid);
  const { entries } = await readGivenWords({ ...flags, typed });
  notePlaces("words", entries);
  const words = entries.length > 0 ? entries.map(({ word }) => word) : own;
  if (words.length === 0)
    throw new Failure({
      en: `${nameOf(path).en} lists no words. Give them after it, or with --file.`,
      fr: `${nameOf(path).fr} : aucun mot à chercher. Donnez-les après son nom, ou avec --file.`,
    });
  const data = await findWords(grid, words);
  const { found, missing } = data;
  const text = (): string[] =>
    paragraphs(
      gridLines(grid, found),
      keyLines(found),
      missing.map((word) => `Not found: ${word}`),
    );
  await deliver(fileOf(flags), `${encode({ data, text }, format)}\n`, flags.overwrite);
  const total = new Set(found.map(({ word }) => word)).size;
  say({
    en: `${counted(total, "word")} found, ${missing.length} missing, in a grid of ${grid.length}×${grid[0]?.length}.`,
    fr: `${countedFr(total, "mot trouvé", "mots trouvés")} et ${countedFr(missing.length, "introuvable")}, dans une grille de ${grid.length}×${grid[0]?.length}.`,
  });
  if (missing.length > 0) process.exitCode = EXIT.failed;
}

export function addSolveCommand(group: Command): void {
  const command = group
    .command("solve")
    .description("Find words in a grid.")
    .argument(
      "<grid>",
      "a file of rows of letters, a table or a saved puzzle, or - for standard input",
    )
    .argument("[words...]", "the words to find; by default those that the grid's file lists")
    .option("-f, --file <file>", "find every word of a list, CSV, JSON or Excel file");
  addOutputFlags(addReadFlags(command), RECORD_FORMATS)
    .addHelpText(
      "after",
      example(
        "mots words solve grille.txt chat loup",
        "mots words solve grille.csv --file liste.txt",
      ),
    )
    .action(solve);
}
