// The commands that read sudoku files and say something of each puzzle.
import type { Command } from "commander";
import {
  parseSudoku,
  PuzzleGenerationError,
  SUDOKU_LANGUAGES,
  type Grid,
  type ParsedSudoku,
  type SudokuFileOptions,
} from "@mots/engine/sudoku";
import { about, EXIT, Failure, reworded, say } from "../../failure.js";
import { choiceOption, example, pick, whole } from "../../flags.js";
import { nameOf, readJson, sheetOption } from "../../input/files.js";
import { itemNumber } from "../../input/rows.js";
import {
  at,
  countedFr,
  inLanguage,
  joined,
  named,
  type Message,
  type Place,
} from "../../language.js";
import {
  addOutputFlags,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
  type RecordFormat,
} from "../../output/format.js";
import { RecordWriter } from "../../output/records.js";
import { counted } from "../../printable.js";
import * as answers from "./answers.js";
import type { Answer, Inspector, Settings } from "./answers.js";
import { readSudoku } from "./files.js";

type Flags = OutputFlags &
  SudokuFileOptions &
  Pick<Settings, "timeBudgetMs" | "language"> & {
    entries?: string;
    candidates?: string;
  };

type Inspection = {
  name: string;
  description: string;
  inspector: Inspector;
  /** Whether each answer is a few words, so that a failure can stand among them. */
  isCompact?: boolean;
  /** Whether its text is only for people. */
  isVerdict?: boolean;
  hasLines?: boolean;
  addFlags?(command: Command): Command;
};

function addLanguageFlag(command: Command): Command {
  return command.addOption(choiceOption("--language <tag>", "fr by default", SUDOKU_LANGUAGES));
}

const INSPECTIONS: Inspection[] = [
  {
    name: "validate",
    description: "Check that each sudoku has exactly one solution.",
    inspector: answers.validate,
    isVerdict: true,
    isCompact: true,
    addFlags: (command) =>
      command.option("--check-uniqueness", "accepted for scripts: uniqueness is always checked"),
  },
  {
    name: "grade",
    description: "Give the level of each sudoku.",
    inspector: answers.grade,
    isCompact: true,
  },
  {
    name: "rate",
    description: "Rate each sudoku on Sukaku Explainer's scale.",
    inspector: answers.rate,
    isCompact: true,
  },
  {
    name: "canonical",
    description: "Give the form that each classic 9×9 shares with its equivalents.",
    inspector: answers.canonical,
    isCompact: true,
    hasLines: true,
  },
  { name: "solve", description: "Solve each sudoku.", inspector: answers.solve, hasLines: true },
  {
    name: "explain",
    description: "Solve each sudoku step by step.",
    inspector: answers.explain,
    addFlags: addLanguageFlag,
  },
  {
    name: "hint",
    description: "Give a player's mistake, or the steps to the next digit.",
    inspector: answers.hint,
    addFlags: (command) =>
      addLanguageFlag(command)
        .option("--entries <grid>", "the player's digits: a file, or the grid on one line")
        .option("--candidates <file>", "the pencil marks, as JSON rows of lists of digits"),
  },
];

async function readEntries(given: string, options: SudokuFileOptions): Promise<Grid | undefined> {
  if (/^[\d.]{16,}$/.test(given))
    return about("--entries", () => parseSudoku(given, options)[0]?.grid);
  const grids: Grid[] = [];
  for await (const { grid } of readSudoku(given, options)) {
    if (grids.push(grid) > 1)
      throw new Failure(
        at(nameOf(given), {
          en: "--entries takes one grid, not several.",
          fr: "--entries ne prend qu’une seule grille.",
        }),
      );
  }
  return grids[0];
}

/** A puzzle that has no answer is one failed record, and the others go on. */
function answerOf(inspector: Inspector, puzzle: ParsedSudoku, settings: Settings): Answer {
  try {
    return inspector(puzzle, settings);
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    const { code, message } = error;
    return { isValid: false, data: { error: { code, message } }, summary: reworded(error) };
  }
}

/** Only a verdict is translated. A level, a rating or a form is data that scripts read. */
function summaryLine({ isVerdict }: Inspection, label: Message, summary: Place): string {
  const line = at(label, named(summary));
  return isVerdict ? inLanguage(line) : line.en;
}

function formatsOf({ hasLines }: Inspection): readonly RecordFormat[] {
  return hasLines ? [...RECORD_FORMATS, "line"] : RECORD_FORMATS;
}

async function inspect(inspection: Inspection, paths: string[], flags: Flags): Promise<void> {
  const format = formatOf(flags, formatsOf(inspection));
  const isCompact = Boolean(inspection.isCompact) && format !== "line";
  const writer = new RecordWriter(fileOf(flags), format, { overwrite: flags.overwrite, isCompact });
  const reading = pick(flags, ["alphabet"]);
  const settings: Settings = {
    ...pick(flags, ["timeBudgetMs", "language", "format"]),
    entries: flags.entries === undefined ? undefined : await readEntries(flags.entries, reading),
    // The library checks their shape.
    candidates:
      flags.candidates === undefined
        ? undefined
        : ((await readJson(flags.candidates)) as number[][][]),
  };
  let [total, invalid] = [0, 0];
  try {
    for (const path of paths) {
      let index = 0;
      for await (const puzzle of readSudoku(path, { ...reading, sheet: flags.sheet })) {
        const answer = answerOf(inspection.inspector, puzzle, settings);
        const { id, seed } = puzzle;
        const label = joined(
          [
            nameOf(path),
            { en: " ", fr: ", " },
            itemNumber(++index),
            seed === undefined ? "" : { en: ` (seed ${seed})`, fr: ` (graine ${seed})` },
          ],
          "",
        );
        total++;
        if (answer.isValid === false) invalid++;
        if (answer.isValid === false && !isCompact) {
          say(at("mots", at(label, named("summary" in answer ? answer.summary : ""))));
          continue;
        }
        await writer.add({
          data: { file: path, index, id, seed, ...answer.data },
          text: () =>
            "summary" in answer
              ? [summaryLine(inspection, label, answer.summary)]
              : [`# ${label.en}`, ...answer.lines],
          line: () => answer.line ?? "",
        });
      }
    }
  } finally {
    await writer.close(true);
  }
  if (total > 1)
    say({
      en: `${counted(total, "puzzle")}, ${invalid} invalid.`,
      fr: `${countedFr(total, "grille")}, dont ${countedFr(invalid, "invalide")}.`,
    });
  if (invalid > 0) process.exitCode = EXIT.failed;
}

export function addInspectCommands(group: Command): void {
  for (const inspection of INSPECTIONS) {
    const command = group
      .command(inspection.name)
      .description(inspection.description)
      .argument("<files...>", "files of one or many puzzles, or - for standard input")
      .addOption(sheetOption())
      .addOption(
        choiceOption("--alphabet <name>", "the symbols of a large grid, where they are ambiguous", [
          "letters",
          "hex",
          "alphanumeric",
        ]),
      )
      .option(
        "--time-budget-ms <number>",
        "the longest that a puzzle may take, 5000 by default",
        whole,
      );
    inspection.addFlags?.(command);
    addOutputFlags(command, formatsOf(inspection))
      .addHelpText("after", example(`mots sudoku ${inspection.name} puzzles.sdm`))
      .action((paths: string[], flags: Flags) => inspect(inspection, paths, flags));
  }
}
