// The flags of printed pages, and one puzzle in any format.
import { createHash } from "node:crypto";
import type { Command } from "commander";
import type { HtmlOptions, PdfOptions, PrintOptions, SvgOptions } from "@mots/engine/print";
import { HELPS, SCRIPTS, type Help } from "../../generated/print.js";
import { asFound, Failure, flagFor, warnOnce } from "../failure.js";
import { choiceOption, choicesOption, pick, storedAs, whole } from "../flags.js";
import { readWhole } from "../input/files.js";
import type { Puzzle } from "../kinds/kind.js";
import { encode, isPage, type Format } from "./format.js";

const PLAIN_OPTIONS = [
  "title",
  "paper",
  "language",
  "largePrint",
  "showFiller",
  "uppercase",
  "letterCase",
  "list",
  "script",
  "dyslexia",
  "footer",
  "url",
] as const;
export const FILE_OPTIONS = ["font", "boldFont", "logo"] as const;
const WORKSHEET_OPTIONS = [
  ...PLAIN_OPTIONS,
  "help",
  "instruction",
  "nameLine",
  "perPage",
  "solution",
  "answerKey",
] as const;
const HTML_OPTIONS = ["title", "language", "largePrint"] as const;

/** The library's limit. It is checked first, so that a refusal does not wait for the puzzles. */
export const MAX_PDF_PUZZLES = 10_000;

export type PageFlags = Pick<PrintOptions, (typeof PLAIN_OPTIONS)[number]> &
  Partial<Record<(typeof FILE_OPTIONS)[number], string>> & {
    printTimeBudgetMs?: number;
    help?: Help[];
    instruction?: string;
    nameLine?: boolean;
    perPage?: 1 | 2;
    solution?: boolean;
    answerKey?: false | "next" | "end";
  };

/** Gives the content of a file that holds one puzzle. */
export type Renderer = (puzzle: Puzzle) => Promise<string | Uint8Array>;

/** Without `hasList`, each sheet keeps its own. */
export function addPageFlags(command: Command, hasList = true): Command {
  command
    .optionsGroup("Pages:")
    .option("--title <text>", "the heading")
    .addOption(
      choiceOption("--paper <size>", "a4 by default, or a3 for a giant grid", [
        "a4",
        "a3",
        "a5",
        "letter",
        "6x9",
        "8x10",
      ]),
    )
    .option("--large-print", "larger cells and heavier type")
    .option("--no-show-filler", "leave the filler out of answer keys")
    .option("--uppercase", "list the words in capitals")
    .addOption(
      choiceOption(
        "--letter-case <case>",
        "of the grid, upper by default but for cp",
        ["upper", "lower"],
        {
          majuscules: "upper",
          minuscules: "lower",
        },
      ),
    );
  if (hasList)
    command.addOption(
      choiceOption(
        "--list <what>",
        "under the grid, words by default",
        ["words", "clues", "pictures", "none"],
        { mots: "words", definitions: "clues", images: "pictures", aucune: "none" },
      ),
    );
  return command
    .addOption(
      choicesOption("--script <names>", "of the grid and the list, which shows each", SCRIPTS, {
        capitales: "capitals",
        majuscules: "capitals",
        script: "print",
        scripte: "print",
        minuscules: "print",
        cursif: "cursive",
        attache: "cursive",
      }),
    )
    .option("--dyslexia", "wider spacing, a list at the margin and no italics")
    .addOption(
      storedAs(
        "help",
        choicesOption("--with-help <helps>", "for a word puzzle; several take turns", HELPS, {
          aucune: "none",
          "premieres-lettres": "first-letters",
          mots: "word-bank",
        }),
      ),
    )
    .option("--footer <text>", "a line at the foot of each page")
    .option("--logo <file>", "a PNG, JPEG or SVG picture")
    .option("--url <address>", "drawn as a QR code")
    .option("--font <file>", "a TTF or OTF font, for other scripts")
    .option("--bold-font <file>", "its bold weight")
    .option("--print-time-budget-ms <number>", "the longest that drawing may take", whole);
}

/** The flags of a command whose pages are worksheets. */
export function addWorksheetFlags(command: Command): Command {
  return addPdfFlags(command.option("--solution", "show the solution too, or draw it in an SVG"));
}

/** The same, for a command that writes nothing but a PDF. */
export function addPdfFlags(command: Command, hasList = true): Command {
  return addPageFlags(command, hasList)
    .option("--instruction <text>", "what to do, in place of the sentence of a pupil's sheet")
    .addOption(choiceOption("--per-page <number>", "worksheets on a sheet of a PDF", [1, 2]))
    .option("--no-name-line", "leave out the line for a name and a date")
    .addOption(
      choiceOption("--answer-key <place>", "where a PDF's keys go, end by default", [
        "next",
        "end",
      ]),
    )
    .option("--no-answer-key", "leave the keys out of a PDF");
}

/** A digest of every flag and file that changes how a page looks. */
export async function pageSettings(flags: PageFlags): Promise<string> {
  const digest = createHash("sha256").update(JSON.stringify(pick(flags, WORKSHEET_OPTIONS)));
  const options = await printOptions(flags);
  for (const name of FILE_OPTIONS)
    digest.update(name).update((options[name] as Buffer | undefined) ?? "");
  return digest.digest("hex");
}

export async function printOptions(flags: PageFlags, warn = warnOnce): Promise<PrintOptions> {
  const options: PrintOptions = {
    ...pick(flags, PLAIN_OPTIONS),
    onWarning: (found) => warn(asFound(found)),
  };
  if (flags.printTimeBudgetMs !== undefined) options.timeBudgetMs = flags.printTimeBudgetMs;
  for (const name of FILE_OPTIONS) {
    const path = flags[name];
    if (path !== undefined) options[name] = await readWhole(path, (bytes) => bytes);
  }
  return options;
}

export async function pdfOptions(flags: PageFlags, warn = warnOnce): Promise<PdfOptions> {
  const { instruction, nameLine, perPage, answerKey = "end" } = flags;
  return {
    ...(await printOptions(flags, warn)),
    instruction,
    nameLine,
    perPage,
    answerKey: answerKey === "next" || answerKey,
  };
}

export async function svgOptions(flags: PageFlags, warn = warnOnce): Promise<SvgOptions> {
  return {
    ...(await printOptions(flags, warn)),
    ...pick(flags, ["instruction", "nameLine", "solution"]),
  };
}

/** A flag for paper is refused, since `--list clues` would otherwise show the words that it hides. */
export function htmlOptions(flags: PageFlags): HtmlOptions {
  for (const name of [...WORKSHEET_OPTIONS, ...FILE_OPTIONS]) {
    // Commander sets these two unless they are turned off.
    const usual = name === "showFiller" || name === "nameLine" || undefined;
    if ((flags[name] ?? usual) === usual || HTML_OPTIONS.some((known) => known === name)) continue;
    const kebab = name.replace(/[A-Z]/g, "-$&").toLowerCase();
    const flag = flags[name] === false ? `--no-${kebab}` : flagFor(name);
    throw new Failure({
      en: `${flag} is for a printed page, not for an html file.`,
      fr: `${flag} sert à une page imprimée, et non à un fichier html.`,
    });
  }
  return pick(flags, HTML_OPTIONS);
}

export async function rendererFor(
  format: Format,
  flags: PageFlags,
  warn = warnOnce,
): Promise<Renderer> {
  if (!isPage(format)) return async (puzzle) => `${encode(puzzle, format)}\n`;
  const { renderHtml, renderPdf, renderSvg } = await import("@mots/engine/print");
  if (format === "html") {
    const options = htmlOptions(flags);
    return (puzzle) => renderHtml(puzzle.made, options);
  }
  if (format === "pdf") {
    const options = await pdfOptions(flags, warn);
    return (puzzle) => renderPdf(puzzle.made, options);
  }
  const options = await svgOptions(flags, warn);
  return (puzzle) => renderSvg(puzzle.made, options);
}

/** A puzzle for a file of its own, which is what a program that plays it is given. */
export function withPlayerFields(puzzle: Puzzle): Puzzle {
  return { ...puzzle, data: { ...puzzle.data, ...puzzle.forPlayer } };
}
