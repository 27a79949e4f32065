import type { Command } from "commander";
import { repairPuzzle, type RepairOptions, type StoredPuzzle } from "@mots/engine";
import { isRecord } from "../../../options.js";
import { unwrapped, withGrid } from "../../../run/saved.js";
import { labelOfRow } from "../../commands/validate.js";
import { asFound, EXIT, Failure, NO_PUZZLE, say } from "../../failure.js";
import { example, listOf, pick, whole } from "../../flags.js";
import { nameOf, noteInput } from "../../input/files.js";
import { placeOfRow, readRows } from "../../input/rows.js";
import { at, countedFr, joined, type Message } from "../../language.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../../output/format.js";
import { RecordWriter } from "../../output/records.js";
import { counted } from "../../printable.js";

const FORMATS = ["json", "jsonl"] as const;

type Flags = OutputFlags & RepairOptions & { changedOnly?: boolean };

/** Why a row cannot be written as it was read, if JavaScript has rounded one of its numbers. */
function roundingIn(row: unknown): Message | undefined {
  const isRounded = ([, value]: [string, unknown]): boolean =>
    Number.isInteger(value) && !Number.isSafeInteger(value);
  const [column] = (isRecord(row) && Object.entries(row).find(isRounded)) || [];
  if (!column) return undefined;
  return {
    en: `${column} is too large a number to keep exactly. Export it as text.`,
    fr: `${column} est un nombre trop grand pour rester exact. Exportez-le en texte.`,
  };
}

async function repair(paths: string[], flags: Flags): Promise<void> {
  const options = pick(flags, ["language", "forbiddenWords", "timeBudgetMs"]);
  // Wrong flags fail here, and are not blamed on every row.
  await repairPuzzle({} as StoredPuzzle, options);
  // Rows are written while they are read, so no later file may be the output either.
  paths.forEach(noteInput);
  const { overwrite } = flags;
  const writer = new RecordWriter(fileOf(flags), formatOf(flags, FORMATS), { overwrite });
  let [total, changed, left] = [0, 0, 0];
  try {
    for (const path of paths) {
      for await (const row of readRows(path)) {
        const where = placeOfRow(path, row);
        const fault = "fault" in row ? row.fault : roundingIn(row.value);
        total++;
        if (fault) say(at(where, at({ en: "left out", fr: "grille écartée" }, fault)));
        if ("fault" in row || fault) {
          left++;
          continue;
        }
        const stored = unwrapped(row.value);
        const { puzzle, changes, unmended } = await repairPuzzle(stored as StoredPuzzle, options);
        for (const found of unmended) {
          const verdict = { en: `not mended: ${found.code}`, fr: `non réparée (${found.code})` };
          say(at(labelOfRow(where, stored), at(verdict, asFound(found))));
        }
        left += Number(unmended.length > 0);
        changed += Number(changes.length > 0);
        if (changes.length === 0 && flags.changedOnly) continue;
        const data = changes.length > 0 ? withGrid(row.value, puzzle) : row.value;
        await writer.add({ data: data as object, text: () => [] });
      }
    }
  } catch (error) {
    await writer.close(true);
    throw error;
  }
  if (total === 0) throw new Failure(at(joined(paths.map(nameOf), ", "), NO_PUZZLE), EXIT.failed);
  await writer.close();
  say({
    en: `${counted(total, "puzzle")}, ${changed} changed, ${left} with faults that remain.`,
    fr: `${countedFr(total, "grille lue", "grilles lues")} : ${countedFr(changed, "modifiée")}, ${left} avec des défauts qui restent.`,
  });
  if (left > 0) process.exitCode = EXIT.failed;
}

export function addRepairCommand(group: Command): void {
  const command = group
    .command("repair")
    .description(
      "Remove rude words and second copies from stored rows, by changing filler letters.",
    )
    .argument("<files...>", "JSON or JSON Lines files, or - for standard input")
    .option("--language <tag>", "chooses the rude words; by default each puzzle's own")
    .option("--forbidden-words <words>", "more words to remove", listOf(String))
    .option("--changed-only", "write only the rows that changed")
    .option("--time-budget-ms <number>", "the longest that a puzzle may take", whole);
  addOutputFlags(command, FORMATS, "by default from the file's extension, else json")
    .addHelpText("after", example("mots words repair export.json --output repaired.json"))
    .action(repair);
}
