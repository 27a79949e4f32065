// `crossword ipuz`: a saved crossword in the format that other programs open.
import type { Command } from "commander";
import { toIpuz, type Crossword } from "@mots/engine/crossword";
import { about, EXIT, Failure, say } from "../../failure.js";
import { example, pick } from "../../flags.js";
import { nameOf } from "../../input/files.js";
import { readRows, type Row } from "../../input/rows.js";
import { addOutputFlags, fileOf, formatOf, type OutputFlags } from "../../output/format.js";
import { deliver } from "../../output/whole.js";
import { printableJson } from "../../printable.js";

type Flags = OutputFlags & { title?: string; author?: string };

async function convert(path: string, flags: Flags): Promise<void> {
  formatOf(flags, ["ipuz", "json"]);
  const rows: Row[] = [];
  for await (const row of readRows(path)) if (rows.push(row) > 1) break;
  const [row] = rows;
  if (!row || rows.length > 1 || "fault" in row)
    throw new Failure(
      `${nameOf(path)}: give the JSON of one crossword. A batch writes many with --format ipuz --output-dir.`,
      EXIT.failed,
    );
  const ipuz = await about(nameOf(path), () =>
    toIpuz(row.value as Crossword, pick(flags, ["title", "author"])),
  );
  const file = fileOf(flags);
  await deliver(file, `${printableJson(ipuz)}\n`, flags.overwrite);
  if (file !== undefined) say(`Saved ${file}.`);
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
