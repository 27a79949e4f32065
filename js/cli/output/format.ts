import { extname } from "node:path";
import type { Command } from "commander";
import { Failure } from "../failure.js";
import { choiceOption } from "../flags.js";
import { printable, printableJson } from "../text/printable.js";

export type RecordFormat = "text" | "json" | "jsonl";
export type Format = RecordFormat | "svg" | "pdf";

export const RECORD_FORMATS: readonly RecordFormat[] = ["text", "json", "jsonl"];
export const ALL_FORMATS: readonly Format[] = [...RECORD_FORMATS, "svg", "pdf"];

export type OutputFlags = { format?: Format; output?: string; force?: boolean };

/** One result: its data, and the same for people. */
export type Result = { data: object; text(): string };

const BY_EXTENSION: Record<string, Format> = {
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".svg": "svg",
  ".pdf": "pdf",
};

export function addOutputFlags(command: Command, formats: readonly Format[]): Command {
  return command
    .optionsGroup("Output:")
    .option("-o, --output <file>", "where to write; standard output by default")
    .addOption(
      choiceOption("--format <format>", "by default from the file's extension, else text", formats),
    )
    .option("--force", "replace an existing file");
}

/** The file to write, or `undefined` for standard output. */
export function fileOf({ output }: OutputFlags): string | undefined {
  return output === "-" ? undefined : output;
}

export function formatOf<F extends Format>(flags: OutputFlags, allowed: readonly F[]): F {
  const format = flags.format ?? BY_EXTENSION[extname(flags.output ?? "").toLowerCase()] ?? "text";
  if (allowed.includes(format as F)) return format as F;
  throw new Failure(`this command cannot write ${format}. Its formats are ${allowed.join(", ")}.`);
}

/** A result with no line feed after it. */
export function encode(result: Result, format: RecordFormat): string {
  return format === "text" ? printable(result.text()) : printableJson(result.data);
}
