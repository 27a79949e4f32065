// Streams a batch of either puzzle to a file, a folder or standard output.
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Option, type Command } from "commander";
import { randomSeed, type Seed } from "@mots/engine";
import { EXIT, Failure, say, withFlags } from "../failure.js";
import { seed, whole } from "../flags.js";
import {
  addOutputFlags,
  ALL_FORMATS,
  fileOf,
  formatOf,
  RECORD_FORMATS,
  type OutputFlags,
} from "../output/format.js";
import { addWorksheetFlags, render, type PageFlags, type PuzzleOutput } from "../output/pages.js";
import { ProgressBar } from "../output/progress.js";
import { RecordWriter } from "../output/records.js";
import { writeWhole } from "../output/whole.js";
import { counted } from "../text/printable.js";
import { numberedName, readEarlierFile, readEarlierFolder, type EarlierRecord } from "./resume.js";

export type BatchFlags = OutputFlags &
  PageFlags & {
    count: number;
    seedStart?: string;
    concurrency?: number;
    outputDir?: string;
    resume?: boolean;
  };

/** A puzzle, with a name that ends in its seed. */
export type Made = PuzzleOutput & { name: string };

/** Which puzzles of a run to make: those from `skip` up to `count`. */
export type Span = { seedStart: Seed; skip: number; count: number; signal?: AbortSignal };

export type BatchJob = {
  /** Whether puzzle `i` has the seed `seedStart + i`. */
  isSequential: boolean;
  stream(span: Span): AsyncIterable<Made | { seed: Seed | undefined; message: string }>;
};

type Destination = {
  seedStart: Seed;
  skip: number;
  add(made: Made, index: number): Promise<void> | undefined;
  close(hasFailed: boolean): Promise<void> | void;
};

export function addBatchFlags(command: Command): Command {
  command
    .optionsGroup("Batch:")
    .option("-n, --count <number>", "how many puzzles", whole, 10)
    .option("--seed-start <seed>", "the first seed; random by default", seed)
    .option("--concurrency <number>", "the most puzzles at once; every core by default", whole)
    .addOption(
      new Option("--resume", "go on with an interrupted run, in JSON Lines or a folder").conflicts(
        "force",
      ),
    );
  addOutputFlags(command, ALL_FORMATS).addOption(
    new Option(
      "--output-dir <folder>",
      "write a file for each puzzle, in JSON by default",
    ).conflicts("output"),
  );
  return addWorksheetFlags(command);
}

/** Refuses to add to output that other flags made. */
async function checkLast(
  job: BatchJob,
  seedStart: Seed,
  count: number,
  place: string,
  isSame: (made: Made) => boolean,
): Promise<void> {
  for await (const made of job.stream({ seedStart, skip: count - 1, count })) {
    if ("puzzle" in made && isSame(made)) return;
  }
  throw new Failure(
    `${place} was made with other flags. Repeat them to resume, or use --force to start again.`,
  );
}

async function openFile(job: BatchJob, flags: BatchFlags): Promise<Destination> {
  const file = fileOf(flags);
  const format = formatOf(flags, RECORD_FORMATS);
  if (flags.resume && (file === undefined || format !== "jsonl"))
    throw new Failure("--resume needs --output FILE.jsonl or --output-dir.");
  const earlier = flags.resume && file ? await readEarlierFile(file) : undefined;
  const seedStart = flags.seedStart ?? earlier?.records?.[0].seed ?? randomSeed();
  let skip = 0;
  if (earlier?.records) {
    const [first, last] = earlier.records;
    // A puzzle that failed has a seed and no record.
    skip = job.isSequential ? ((last.seed - first.seed) >>> 0) + 1 : earlier.count;
    await checkLast(job, seedStart, skip, file as string, ({ data }) => {
      const { grid, steps } = data as EarlierRecord;
      return isDeepStrictEqual([grid, steps], [last.grid, last.steps]);
    });
  }
  const writer = new RecordWriter(file, format, { force: flags.force, resumeAt: earlier?.end });
  return {
    seedStart,
    skip,
    add: (made) => writer.add(made),
    close: (hasFailed) => writer.close(hasFailed),
  };
}

async function openFolder(job: BatchJob, flags: BatchFlags, folder: string): Promise<Destination> {
  const format = flags.format ?? "json";
  const nameOf = (made: Made, index: number): string =>
    numberedName(index, flags.count, made.name, format === "text" ? "txt" : format);
  const earlier = flags.resume ? readEarlierFolder(folder) : undefined;
  const seedStart = flags.seedStart ?? earlier?.firstSeed ?? randomSeed();
  if (earlier) {
    const unnumbered = (name: string): string => name.replace(/^\d+/, "");
    await checkLast(
      job,
      seedStart,
      earlier.count,
      folder,
      (made) => unnumbered(nameOf(made, 0)) === unnumbered(earlier.lastName),
    );
  }
  const add = async (made: Made, index: number): Promise<void> =>
    writeWhole(join(folder, nameOf(made, index)), await render(made, format, flags), flags.force);
  return { seedStart, skip: earlier?.count ?? 0, add, close() {} };
}

export async function runBatch(job: BatchJob, flags: BatchFlags): Promise<void> {
  const { count, outputDir } = flags;
  const place = outputDir ?? fileOf(flags);
  const destination = await (outputDir === undefined
    ? openFile(job, flags)
    : openFolder(job, flags, outputDir));
  const { seedStart, skip } = destination;
  const bar = new ProgressBar(skip, count, place === undefined);
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  let [done, failed] = [skip, 0];
  try {
    for await (const made of job.stream({ seedStart, skip, count, signal: stop.signal })) {
      if ("puzzle" in made) {
        const writing = destination.add(made, done);
        if (writing) await writing;
      } else {
        bar.clear();
        say(`mots: puzzle ${done + 1} (seed ${made.seed}): ${withFlags(made.message)}`);
        failed++;
      }
      bar.update(++done);
    }
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
  } finally {
    bar.clear();
    await destination.close(done < count || failed > 0);
  }
  const made = `${counted(done - skip - failed, "puzzle")}${place === undefined ? "" : ` in ${place}`}`;
  const notes = [
    skip > 0 && `after ${skip} already there`,
    failed > 0 && `${failed} failed`,
    `--seed-start ${seedStart}`,
  ];
  const summary = `${made} (${notes.filter(Boolean).join(", ")}).`;
  if (done < count) throw new Failure(`interrupted, with ${summary}`, EXIT.interrupted);
  say(`Wrote ${summary}`);
  if (failed > 0) process.exitCode = EXIT.failed;
}
