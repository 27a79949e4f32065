import type { Command } from "commander";
import {
  validatePuzzleSync,
  type StoredPuzzle,
  type ValidationContext,
  type ValidationReport,
} from "@mots/engine";
import { about, EXIT, Failure, say } from "../failure.js";
import { example, listOf, whole } from "../flags.js";
import { nameOf } from "../input.js";
import {
  addOutputFlags,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
} from "../output/format.js";
import { RecordWriter } from "../output/records.js";
import { counted } from "../text/printable.js";
import { readRows } from "./export.js";
import { difficultyOption, gradeOption } from "./sources.js";

function reportText(label: string, { valid, errors, warnings }: ValidationReport): string {
  return [
    `${label}: ${valid ? "valid" : "invalid"}`,
    ...errors.map(({ code, message }) => `  error ${code}: ${message}`),
    ...warnings.map(({ code, message }) => `  warning ${code}: ${message}`),
  ].join("\n");
}

async function validate(paths: string[], flags: OutputFlags & ValidationContext): Promise<void> {
  const { format: _format, output: _output, force, ...context } = flags;
  const writer = new RecordWriter(fileOf(flags), formatOf(flags, RECORD_FORMATS), {
    force,
    isCompact: true,
  });
  let [total, invalid, warned] = [0, 0, 0];
  try {
    for (const path of paths) {
      for await (const row of readRows(path)) {
        total++;
        if (row instanceof Error) {
          say(`mots: ${row.message}`);
          invalid++;
          continue;
        }
        const { id, slug, seed } = row.value;
        const name = slug ?? id ?? (seed === undefined ? undefined : `seed ${String(seed)}`);
        const label = `${nameOf(path)} ${row.place}${name === undefined ? "" : ` (${String(name)})`}`;
        const report = await about(label, () =>
          validatePuzzleSync(row.value as StoredPuzzle, context),
        );
        if (!report.valid) invalid++;
        if (report.warnings.length > 0) warned++;
        await writer.add({
          data: { file: path, place: row.place, id, slug, seed, ...report },
          text: () => reportText(label, report),
        });
      }
    }
  } finally {
    await writer.close(true);
  }
  if (total === 0)
    throw new Failure(`${paths.map(nameOf).join(", ")}: there is no puzzle here.`, EXIT.failed);
  say(`${counted(total, "puzzle")}, ${invalid} invalid, ${warned} with warnings.`);
  if (invalid > 0) process.exitCode = EXIT.failed;
}

export function addWordsValidate(parent: Command): void {
  const command = parent
    .command("validate")
    .description("Check word searches, or audit an export of stored rows.")
    .argument("<files...>", "JSON or JSON Lines files, or - for standard input")
    .option("--words <words>", "the words that each must hold", listOf(String))
    .addOption(difficultyOption("bounds the number of words"))
    .addOption(gradeOption("bounds their length"))
    .option("--language <tag>", "chooses the rude words; by default each puzzle's own")
    .option("--strict", "make a wrong length an error")
    .option("--grade-order <number>", "a grade by its order, from 0", whole)
    .option("--word-count-min <number>", "the fewest words", whole)
    .option("--word-count-max <number>", "the most words", whole)
    .option("--min-word-length <number>", "the fewest letters", whole)
    .option("--max-word-length <number>", "the most letters", whole);
  addOutputFlags(command, RECORD_FORMATS)
    .addHelpText("after", example("mots words validate export.jsonl --grade ce1"))
    .action(validate);
}
