// The flags of printed pages, and one puzzle in any format.
import type { Command } from "commander";
import type { Printable, PrintOptions } from "@mots/engine/print";
import { say } from "../failure.js";
import { choiceOption } from "../flags.js";
import { readWhole } from "../input.js";
import {
  ALL_FORMATS,
  encode,
  fileOf,
  formatOf,
  type Format,
  type OutputFlags,
  type Result,
} from "./format.js";
import { deliver } from "./whole.js";

export type PageFlags = Pick<
  PrintOptions,
  "title" | "paper" | "language" | "largePrint" | "showFiller" | "uppercase"
> & {
  font?: string;
  boldFont?: string;
  solution?: boolean;
  answerKey?: boolean;
};

/** A result that can also be drawn. */
export type PuzzleOutput = Result & { puzzle: Printable & { seed: number } };

export function addPageFlags(command: Command): Command {
  return command
    .optionsGroup("SVG and PDF:")
    .option("--title <text>", "the heading")
    .addOption(choiceOption("--paper <size>", "a4 by default", ["a4", "letter", "6x9"]))
    .option("--large-print", "larger cells and heavier type")
    .option("--no-show-filler", "leave the filler out of answer keys")
    .option("--uppercase", "list the words in capitals")
    .option("--font <file>", "a TTF or OTF font, for other scripts")
    .option("--bold-font <file>", "its bold weight");
}

/** The flags of a command whose pages are worksheets. */
export function addWorksheetFlags(command: Command): Command {
  return addPageFlags(
    command.option("--solution", "show the solution too, or draw it in an SVG"),
  ).option("--no-answer-key", "leave the key out of a PDF");
}

export async function printOptions(flags: PageFlags): Promise<PrintOptions> {
  const { title, paper, language, largePrint, showFiller, uppercase } = flags;
  const [font, boldFont] = await Promise.all(
    [flags.font, flags.boldFont].map((path) =>
      path === undefined ? undefined : readWhole(path, (bytes) => bytes),
    ),
  );
  return { title, paper, language, largePrint, showFiller, uppercase, font, boldFont };
}

/** The content of a file that holds one puzzle. */
export async function render(
  output: PuzzleOutput,
  format: Format,
  flags: PageFlags,
): Promise<string | Uint8Array> {
  if (format !== "svg" && format !== "pdf") return `${encode(output, format)}\n`;
  const { renderPdf, renderSvg } = await import("@mots/engine/print");
  const options = await printOptions(flags);
  return format === "svg"
    ? renderSvg(output.puzzle, { ...options, solution: flags.solution })
    : renderPdf(output.puzzle, { ...options, answerKey: flags.answerKey });
}

/** Writes one puzzle, and shows its seed where the output does not. */
export async function writePuzzle(
  output: PuzzleOutput,
  flags: OutputFlags & PageFlags,
): Promise<void> {
  const format = formatOf(flags, ALL_FORMATS);
  const file = fileOf(flags);
  await deliver(file, await render(output, format, flags), flags.force);
  if (file !== undefined) say(`Saved ${file} (seed ${output.puzzle.seed}).`);
  else if (format !== "text") say(`Seed ${output.puzzle.seed}.`);
}
