// `generate`: one puzzle of any kind.
import type { Command } from "commander";
import { say } from "../failure.js";
import { example, seed } from "../flags.js";
import { generatorOf } from "../kinds/generator.js";
import type { Kind } from "../kinds/kind.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../output/format.js";
import {
  addWorksheetFlags,
  rendererFor,
  withPlayerFields,
  type PageFlags,
} from "../output/pages.js";
import { deliver, refuseExisting, saved } from "../output/whole.js";

export type GenerateFlags = OutputFlags & PageFlags & { seed?: string; typed?: string[] };

/** Writes one puzzle, and shows its seed where the output does not. */
export async function generate(kind: Kind, flags: GenerateFlags): Promise<void> {
  const format = formatOf(flags, kind.formats);
  const file = fileOf(flags);
  refuseExisting(file, flags.overwrite);
  const puzzle = await (await generatorOf(kind, flags)).one(flags.seed);
  const render = await rendererFor(format, flags);
  await deliver(
    file,
    await render(file === undefined ? puzzle : withPlayerFields(puzzle)),
    flags.overwrite,
  );
  if (file !== undefined) say(saved(file, puzzle.made.seed));
  else if (format !== "text")
    say({ en: `Seed ${puzzle.made.seed}.`, fr: `Graine ${puzzle.made.seed}.` });
  for (const note of puzzle.notes?.() ?? []) say(note);
}

/** Every flag of `generate` but the seed. */
export function addGenerateFlags(command: Command, kind: Kind): Command {
  kind.addFlags(command, false);
  return addWorksheetFlags(addOutputFlags(command, kind.formats));
}

export function addGenerateCommand(group: Command, kind: Kind): void {
  const command = group
    .command("generate")
    .description(`Make one ${kind.nouns[0]}.`)
    .option("--seed <seed>", "random by default", seed);
  addGenerateFlags(command, kind)
    .addHelpText("after", example(...kind.examples.generate))
    .action(() => generate(kind, { ...command.opts(), typed: command.args }));
}
