#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { addBatchCommand } from "./commands/batch.js";
import { addGenerateCommand } from "./commands/generate.js";
import { addTuiCommand } from "./commands/tui.js";
import { EXIT, nameFlagsAs, reportFailure } from "./failure.js";
import { example, storedAs } from "./flags.js";
import { noteInput } from "./input/files.js";
import { KINDS } from "./kinds/index.js";
import { inLanguage } from "./language.js";
import { printable } from "./printable.js";
import { HELP_HINT, usageError } from "./usage.js";

const program = new Command("mots")
  .description("Word searches (mots mêlés), sudoku and crosswords.")
  .version(packageJson.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printable(usageError(text))) })
  .showHelpAfterError(inLanguage(HELP_HINT))
  .addHelpText("after", example("mots words generate école cœur arc-en-ciel"))
  .hook("preAction", (_, command) => {
    nameFlagsAs(command.options);
    // These are read only as the output is written.
    if (command.registeredArguments[0]?.name() === "files") command.args.forEach(noteInput);
  });

// Only the command that was named is loaded, so that no kind slows the start of another.
const named = process.argv.slice(2).find((word) => word !== "help" && !word.startsWith("-")) ?? "";

for (const { names, description, load } of KINDS) {
  const group = program.command(names[0]).aliases(names.slice(1)).description(description);
  if (!names.includes(named)) continue;
  const kind = await load();
  group.addHelpText("after", example(...kind.examples.generate));
  addGenerateCommand(group, kind);
  addBatchCommand(group, kind);
  kind.addCommands?.(group);
}

const book = program
  .command("book")
  .description("Make a PDF book, with its solutions at the back.");
if (named === "book") await (await import("./commands/book.js")).defineBookCommand(book);
const pack = program
  .command("pack")
  .description("Make a week’s worksheets from one list, with their keys.");
if (named === "pack") (await import("./commands/pack.js")).definePackCommand(pack);
const print = program.command("print").description("Print saved puzzles of any kind.");
if (named === "print") (await import("./commands/print.js")).definePrintCommand(print);
addTuiCommand(program);

// Every command takes `--language`. Under another name, this one reaches no puzzle and no page.
for (const command of program.commands.flatMap((group) =>
  group.commands[0] ? group.commands : group,
)) {
  if (command.options.some(({ long }) => long === "--language")) continue;
  const option = new Option("--language <tag>", "of the messages: fr or en");
  command.addOption(storedAs("messageLanguage", option.helpGroup("Options:")));
}

// A failed write is reported by the call that made it.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError)
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else process.exitCode = reportFailure(error);
}
