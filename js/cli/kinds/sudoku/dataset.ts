// Writes a training set to a folder: a file of JSON Lines for each split, and a data card.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PuzzleGenerationError, randomSeed } from "@mots/engine";
import {
  generateSudokuDataset,
  promptFor,
  puzzleFromJSON,
  type DatasetOptions,
  type DatasetRecord,
  type DatasetSplit,
} from "@mots/engine/sudoku";
import { otherRun } from "../../batch/destination.js";
import { recordsOf } from "../../batch/file.js";
import { stopOnInterrupt } from "../../batch/interrupt.js";
import { lockFolder } from "../../batch/lock.js";
import { EXIT, Failure, flagFor, say } from "../../failure.js";
import { pick } from "../../flags.js";
import { countedFr, named } from "../../language.js";
import { showProgress } from "../../output/progress.js";
import { RecordWriter } from "../../output/records.js";
import { writeWhole } from "../../output/whole.js";
import { counted } from "../../printable.js";
import { dataCard, fileOfSplit } from "./data-card.js";

export type DatasetFlags = DatasetOptions & {
  outputDir: string;
  resume?: boolean;
  overwrite?: boolean;
};

const CARD = "README.md";
/** In the order that the library makes them. */
const SPLITS: DatasetSplit[] = ["test", "validation", "train"];
/** What decides the records, besides the seed. */
// oxfmt-ignore
const OPTIONS = [
  "train", "validation", "test", "size", "variant", "difficulty", "symmetry", "technique", "minimal", "clues",
  "explain", "language", "seedMode",
] as const;
const REMAKE = /^mots sudoku dataset .*?--seed(-start)? (\d+) --output-dir/m;

/** The command that gives these options. No value of theirs needs quoting. */
function commandOf(options: DatasetOptions): string {
  const flags = Object.entries(options).map(([name, value]) => {
    if (value === true) return flagFor(name);
    const shown = name === "clues" ? `${options.clues?.min}-${options.clues?.max}` : String(value);
    return `${flagFor(name)} ${shown.replace(/[^\w,-]/g, "")}`;
  });
  return `mots sudoku dataset ${flags.join(" ")} --output-dir sudoku-set`;
}

function seedOf(flags: DatasetFlags, card: string | undefined): DatasetOptions {
  if ((flags.seed ?? flags.seedStart) !== undefined) return pick(flags, ["seed", "seedStart"]);
  const [, isStart, seed = randomSeed()] = (flags.resume && REMAKE.exec(card ?? "")) || [];
  return isStart ? { seedStart: seed } : { seed };
}

/** The whole records of an earlier run. `ends` learns where those of each split end. */
async function* storedRecords(
  { outputDir, language }: DatasetFlags,
  ends: Map<DatasetSplit, number>,
): AsyncGenerator<DatasetRecord> {
  for (const split of SPLITS) {
    const path = join(outputDir, fileOfSplit(split));
    if (!existsSync(path)) continue;
    ends.set(split, 0);
    for await (const { line, end } of recordsOf(path)) {
      const record = JSON.parse(line) as DatasetRecord;
      let prompt;
      try {
        prompt = promptFor(puzzleFromJSON(record), { language });
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError)) throw error;
      }
      if (prompt === undefined || prompt !== record.prompt) throw otherRun(path);
      ends.set(split, end);
      yield record;
    }
  }
}

/** Refuses a folder that holds anything but the start of this set, unless it is a set to replace. */
function checkFolder(flags: DatasetFlags, stored: string | undefined, card: string): void {
  const { outputDir, resume, overwrite } = flags;
  const held = readdirSync(outputDir).filter((name) => !name.startsWith("."));
  if (held.length === 0) return;
  if (!REMAKE.test(stored ?? ""))
    throw new Failure({
      en: `${outputDir} holds other files. Give a training set a folder of its own.`,
      fr: `${outputDir} contient d’autres fichiers. Réservez un dossier au jeu de données.`,
    });
  if (resume && stored !== card) throw otherRun(outputDir);
  if (!resume && !overwrite)
    throw new Failure({
      en: `${outputDir} holds a set already. Add --resume to finish it, or --force to replace it.`,
      fr: `${outputDir} contient déjà un jeu de données. Ajoutez --resume pour le terminer, ou --force pour le remplacer.`,
    });
}

export async function writeDataset(flags: DatasetFlags): Promise<void> {
  const { outputDir, resume } = flags;
  const stop = new AbortController();
  await lockFolder(outputDir, stop);
  const cardPath = join(outputDir, CARD);
  const stored = existsSync(cardPath) ? readFileSync(cardPath, "utf8") : undefined;
  const options: DatasetOptions = { ...pick(flags, OPTIONS), ...seedOf(flags, stored) };
  const counts = SPLITS.toReversed()
    .map((split): [DatasetSplit, number] => [split, flags[split] ?? 0])
    .filter(([, count]) => count > 0);
  const card = dataCard(commandOf(options), counts, flags.language ?? "fr");
  checkFolder(flags, stored, card);

  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const progress = await showProgress(total, false);
  stopOnInterrupt(stop);
  const ends = new Map<DatasetSplit, number>();
  let [done, made] = [0, 0];
  let [writer, current]: [RecordWriter?, DatasetSplit?] = [];
  const records = generateSudokuDataset({
    ...options,
    ...pick(flags, [
      "concurrency",
      "seedVersion",
      "validateUniqueness",
      "maxRetries",
      "timeBudgetMs",
    ]),
    after: resume ? storedRecords(flags, ends) : undefined,
    signal: stop.signal,
    onProgress: (now) => progress.update((done = now.current)),
  });
  try {
    for await (const record of records) {
      // An earlier set goes only once this one is known to be possible.
      if (made++ === 0 && ends.size === 0) {
        for (const split of SPLITS) rmSync(join(outputDir, fileOfSplit(split)), { force: true });
        await writeWhole(cardPath, card, true);
      }
      if (!writer || record.split !== current) {
        await writer?.close();
        current = record.split;
        const path = join(outputDir, fileOfSplit(current));
        writer = new RecordWriter(path, "jsonl", { resumeAt: ends.get(current) });
      }
      const writing = writer.add({ data: record, text: () => [] });
      if (writing) await writing;
    }
  } catch (error) {
    if (error instanceof PuzzleGenerationError && error.details.field === "after")
      throw otherRun(outputDir);
    if (!stop.signal.aborted) throw error;
    if (stop.signal.reason instanceof Failure) throw stop.signal.reason;
    throw new Failure(
      {
        en: `interrupted after ${counted(done, "record")}. Add --resume to go on.`,
        fr: `interruption après ${countedFr(done, "grille")}. Ajoutez --resume pour continuer.`,
      },
      EXIT.interrupted,
    );
  } finally {
    progress.clear();
    await writer?.close(true);
  }
  const kept =
    made < total
      ? {
          en: `, after ${total - made} already there`,
          fr: `, en plus de ${countedFr(total - made, "déjà faite")}`,
        }
      : named("");
  say({
    en: `Wrote ${counted(made, "record")} in ${outputDir}${kept.en}. Its ${CARD} has the command that remakes it.`,
    fr: `${countedFr(made, "grille écrite", "grilles écrites")} dans ${outputDir}${kept.fr}. Son ${CARD} donne la commande pour tout refaire.`,
  });
}
