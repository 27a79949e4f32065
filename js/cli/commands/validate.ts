// `validate`, for the kinds that are saved as JSON: a verdict on each row of some files.
import { PuzzleGenerationError } from "@mots/engine";
import { unwrapped } from "../../run/saved.js";
import { asFound, EXIT, Failure, NO_PUZZLE, reworded, say } from "../failure.js";
import { nameOf } from "../input/files.js";
import { placeOfRow, readRows } from "../input/rows.js";
import { at, inLanguage, countedFr, joined, type Message } from "../language.js";
import { fileOf, formatOf, RECORD_FORMATS, type OutputFlags } from "../output/format.js";
import { RecordWriter } from "../output/records.js";
import { counted } from "../printable.js";

const MAX_NAME_LETTERS = 200;

type Finding = { code: string; message: string };
type Report = { valid: boolean; errors: Finding[]; warnings: Finding[] };
type Check = (row: Record<string, unknown>) => Report | Promise<Report>;

/** A report, and how to word one of its findings. */
type Verdict = { report: Report; word(finding: Finding): Message };

function reportLines(label: Message, { report, word }: Verdict): string[] {
  const line = (en: string, fr: string) => (finding: Finding) =>
    at({ en: `  ${en} ${finding.code}`, fr: `  ${fr} ${finding.code}` }, word(finding));
  return [
    at(label, report.valid ? { en: "valid", fr: "valide" } : { en: "invalid", fr: "invalide" }),
    ...report.errors.map(line("error", "erreur")),
    ...report.warnings.map(line("warning", "avertissement")),
  ].map(inLanguage);
}

/** A row that the library will not even check is invalid, and the others go on. */
async function verdictOf(check: Check, row: Record<string, unknown>): Promise<Verdict> {
  try {
    return { report: await check(row), word: asFound };
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    const message = reworded(error);
    const errors = [{ code: error.code, message: message.en }];
    return { report: { valid: false, errors, warnings: [] }, word: () => message };
  }
}

/** A row's place, and its name if it has one. */
export function labelOfRow(place: Message, { slug, id, seed }: Record<string, unknown>): Message {
  const name = slug ?? id ?? seed;
  if (name == null) return place;
  const text = typeof name === "object" ? JSON.stringify(name) : String(name);
  const kind = (slug ?? id) == null ? { en: "seed ", fr: "graine " } : "";
  return joined([place, " (", kind, text.slice(0, MAX_NAME_LETTERS), ")"], "");
}

export async function validate(paths: string[], flags: OutputFlags, check: Check): Promise<void> {
  // Wrong flags fail here, and are not blamed on every row.
  await check({});
  const writer = new RecordWriter(fileOf(flags), formatOf(flags, RECORD_FORMATS), {
    overwrite: flags.overwrite,
    isCompact: true,
  });
  let [total, invalid, warned] = [0, 0, 0];
  const empty: Message[] = [];
  try {
    for (const path of paths) {
      const before = total;
      for await (const row of readRows(path)) {
        const where = placeOfRow(path, row);
        total++;
        if ("fault" in row) {
          say(at("mots", at(where, row.fault)));
          invalid++;
          continue;
        }
        const value = unwrapped(row.value);
        const verdict = await verdictOf(check, value);
        const { report } = verdict;
        if (!report.valid) invalid++;
        if (report.warnings.length > 0) warned++;
        const { id, slug, seed } = value;
        await writer.add({
          data: { file: path, place: row.place.en, id, slug, seed, ...report },
          text: () => reportLines(labelOfRow(where, value), verdict),
        });
      }
      if (total === before) empty.push(nameOf(path));
    }
  } finally {
    await writer.close(true);
  }
  if (total > 0)
    say({
      en: `${counted(total, "puzzle")}, ${invalid} invalid, ${warned} with warnings.`,
      fr: `${countedFr(total, "grille vérifiée", "grilles vérifiées")} : ${countedFr(invalid, "invalide")}, ${warned} avec avertissement.`,
    });
  if (empty.length > 0) throw new Failure(at(joined(empty, ", "), NO_PUZZLE), EXIT.failed);
  if (invalid > 0) process.exitCode = EXIT.failed;
}
