// `crossword ipuz`: a saved crossword in the format that other programs open.
import type { Command } from "commander";
import { toIpuz } from "@mots/engine/crossword";
import { about, say } from "../../failure.js";
import { example, pick } from "../../flags.js";
import { nameOf } from "../../input/files.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../../output/format.js";
import { deliver } from "../../output/whole.js";
import { printableJson } from "../../printable.js";
import { readCrossword } from "./saved.js";

type Flags = OutputFlags & { title?: string; author?: string };

async function convert(path: string, flags: Flags): Promise<void> {
  formatOf(flags, ["ipuz", "json"]);
  const puzzle = await readCrossword(path, {
    en: " A batch writes many with --format ipuz --output-dir.",
    fr: " Un lot en écrit plusieurs avec --format ipuz --output-dir.",
  });
  const ipuz = await about(nameOf(path), () => toIpuz(puzzle, pick(flags, ["title", "author"])));
  const file = fileOf(flags);
  await deliver(file, `${printableJson(ipuz)}\n`, flags.overwrite);
  if (file !== undefined) say({ en: `Saved ${file}.`, fr: `Grille enregistrée dans ${file}.` });
}

export function addIpuzCommand(group: Command): void {
  const command = group
    .command("ipuz")
    .description("Convert a saved crossword to ipuz.")
    .argument("<file>", "its JSON, or - for standard input")
    .option("--title <text>", "its title")
    .option("--author <name>", "its author");
  addOutputFlags(command, ["ipuz"], "there is only one")
    .addHelpText("after", example("mots crossword ipuz grille.json --output grille.ipuz"))
    .action(convert);
}
