// `batch`: streams puzzles of any kind to a file, a folder or standard output.
import { Option, type Command } from "commander";
import type { BatchFlags, Destination } from "../batch/destination.js";
import { stopOnInterrupt } from "../batch/interrupt.js";
import { EXIT, Failure, say, reworded } from "../failure.js";
import { example, seed, whole } from "../flags.js";
import { generatorOf, type Generator } from "../kinds/generator.js";
import type { Kind } from "../kinds/kind.js";
import { at, countedFr, joined } from "../language.js";
import { addOutputFlags, fileOf, holdsOnePuzzle } from "../output/format.js";
import { addWorksheetFlags } from "../output/pages.js";
import { showProgress } from "../output/progress.js";
import { counted } from "../printable.js";

/** The most different notes on its puzzles that a batch shows. */
const MAX_NOTES = 20;

async function run(
  generator: Generator,
  destination: Destination,
  flags: BatchFlags,
  stop: AbortController,
): Promise<void> {
  const { count } = flags;
  const { seedStart } = destination;
  // Quick puzzles are all made again, so that a repeat of a stored one is seen.
  let skip = 0;
  while (generator.turns < Infinity && skip < count && destination.has(skip)) skip++;
  const place = flags.outputDir ?? fileOf(flags);
  const progress = await showProgress(count, place === undefined);
  stopOnInterrupt(stop);
  const noted = new Set<string>();
  let [done, kept, failed, repeated] = [skip, skip, 0, 0];
  try {
    for await (const item of generator.stream({ seedStart, skip, count, signal: stop.signal })) {
      if ("isRepeat" in item && item.isRepeat) repeated++;
      if (destination.has(done)) kept++;
      else if ("message" in item) {
        progress.clear();
        const puzzle = {
          en: `puzzle ${done + 1} (seed ${item.seed})`,
          fr: `grille ${done + 1} (graine ${item.seed})`,
        };
        say(at("mots", reworded(item, puzzle)));
        failed++;
      } else {
        for (const note of item.notes?.() ?? []) {
          if (noted.has(note.en) || noted.size >= MAX_NOTES) continue;
          noted.add(note.en);
          progress.clear();
          say(note);
        }
        const writing = destination.add(item, done);
        if (writing) await writing;
      }
      progress.update(++done);
    }
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    if (stop.signal.reason instanceof Failure) throw stop.signal.reason;
  } finally {
    progress.clear();
    await destination.close(done < count || failed > 0);
  }
  const made = done - kept - failed;
  const notes = joined(
    [
      kept > 0 && {
        en: `after ${kept} already there`,
        fr: `en plus de ${countedFr(kept, "déjà faite")}`,
      },
      failed > 0 && { en: `${failed} failed`, fr: countedFr(failed, "échec") },
      repeated > 0 && {
        en: `${repeated} the same as an earlier one`,
        fr: countedFr(repeated, "doublon"),
      },
      `--seed-start ${seedStart}`,
    ].filter((note) => note !== false),
    ", ",
  );
  const en = `${counted(made, "puzzle")}${place === undefined ? "" : ` in ${place}`} (${notes.en}).`;
  const fr = `${countedFr(made, "grille écrite", "grilles écrites")}${place === undefined ? "" : ` dans ${place}`} (${notes.fr}).`;
  if (done < count)
    throw new Failure(
      { en: `interrupted, with ${en}`, fr: `interruption après ${fr}` },
      EXIT.interrupted,
    );
  say({ en: `Wrote ${en}`, fr });
  if (failed > 0) process.exitCode = EXIT.failed;
}

async function batch(kind: Kind, flags: BatchFlags): Promise<void> {
  const { openDestination } = await import("../batch/open.js");
  const generator = await generatorOf(kind, flags);
  const stop = new AbortController();
  await run(generator, await openDestination(kind, generator, flags, stop), flags, stop);
}

export function addBatchCommand(group: Command, kind: Kind): void {
  const command = group
    .command("batch")
    .description(`Make many ${kind.nouns[1]}, or a class set in one PDF.`);
  kind.addFlags(command, true);
  command
    .optionsGroup("Batch:")
    .option("-n, --count <number>", "how many puzzles", whole, 10)
    .option("--seed-start <seed>", "the first seed; random by default", seed)
    .option("--concurrency <number>", "the most puzzles at once; every core by default", whole)
    .addOption(
      new Option("--resume", "go on with an interrupted run, in JSON Lines or a folder").conflicts(
        "overwrite",
      ),
    );
  const single = kind.formats.filter(holdsOnePuzzle);
  addOutputFlags(
    command,
    kind.formats,
    `by default from the file's extension, else text; ${single.join(" or ")} needs --output-dir`,
  ).addOption(
    new Option(
      "--output-dir <folder>",
      "write a file for each puzzle, in JSON by default",
    ).conflicts("output"),
  );
  addWorksheetFlags(command)
    .addHelpText("after", example(...kind.examples.batch))
    .action(() => batch(kind, { ...command.opts<BatchFlags>(), typed: command.args }));
}
