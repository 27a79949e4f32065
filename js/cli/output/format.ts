import { extname } from "node:path";
import { Option, type Command } from "commander";
import { Failure } from "../failure.js";
import { choiceOption, storedAs } from "../flags.js";
import { oneLine, printableJson } from "../printable.js";

/** The formats in which a file holds any number of results. */
export type RecordFormat = "text" | "json" | "jsonl" | "line";
export type PageFormat = "svg" | "pdf" | "html";
export type Format = RecordFormat | PageFormat | "ipuz";

/** The formats of every report. */
export const RECORD_FORMATS: readonly RecordFormat[] = ["text", "json", "jsonl"];
/** The formats of every kind of puzzle. */
export const PUZZLE_FORMATS: readonly Format[] = [...RECORD_FORMATS, "svg", "pdf", "html"];

export type OutputFlags = { format?: Format; output?: string; overwrite?: boolean };

/** One result: its data, the same in lines for people, and the forms that only some kinds have. */
export type Result = { data: object; text(): string[]; line?(): string; ipuz?(): object };

const BY_EXTENSION: Record<string, Format> = {
  json: "json",
  jsonl: "jsonl",
  ndjson: "jsonl",
  svg: "svg",
  pdf: "pdf",
  html: "html",
  htm: "html",
  ipuz: "ipuz",
};

/** Pictures, office documents and archives. Text under such a name is a file that will not open. */
// oxfmt-ignore
const NEVER_WRITTEN = new Set([
  "png", "apng", "jpg", "jpeg", "jfif", "jxl", "gif", "webp", "avif", "heic", "heif", "bmp", "tif", "tiff",
  "ico", "svgz", "eps", "ps", "ai", "psd", "xcf", "emf", "wmf",
  "doc", "docx", "docm", "dot", "dotx", "odt", "ott", "rtf", "wps", "pages", "pub", "indd", "xps", "epub",
  "mobi", "xls", "xlsx", "xlsm", "xlsb", "ods", "numbers", "ppt", "pptx", "pps", "ppsx", "odp", "odg", "puz",
  "zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz", "zst", "lz", "lz4", "lzma", "br", "cab", "iso",
]);

/** `--force`, or `--overwrite` in a command whose `--force` means something else. */
export function overwriteOption(command: Command): Option {
  const isTaken = command.options.some(({ long }) => long === "--force");
  const option = new Option(isTaken ? "--overwrite" : "--force", "replace an existing file");
  return storedAs("overwrite", option);
}

export function addOutputFlags(
  command: Command,
  formats: readonly Format[],
  usual = "by default from the file's extension, else text",
): Command {
  return command
    .optionsGroup("Output:")
    .option("-o, --output <file>", "where to write; standard output by default")
    .addOption(choiceOption("--format <format>", usual, formats))
    .addOption(overwriteOption(command));
}

/** The file to write, or `undefined` for standard output. */
export function fileOf({ output }: OutputFlags): string | undefined {
  if (output === "" || output?.endsWith("/"))
    throw new Failure({
      en: `--output needs the name of a file, not "${output}".`,
      fr: `--output demande un nom de fichier, et non « ${output} ».`,
    });
  return output === "-" ? undefined : output;
}

/** The format that the flags ask for. Where nothing says, it is the first that is `allowed`. */
export function formatOf<F extends Format>(flags: OutputFlags, allowed: readonly F[]): F {
  const extension = extname(flags.output ?? "")
    .slice(1)
    .toLowerCase();
  const isKnown = Object.hasOwn(BY_EXTENSION, extension);
  const implied = isKnown ? BY_EXTENSION[extension] : NEVER_WRITTEN.has(extension) && extension;
  const format = flags.format ?? (implied || allowed[0]);
  if (allowed.includes(format as F)) return format as F;
  throw new Failure({
    en: `${flags.output}: this command cannot write ${format}. Its formats are ${allowed.join(", ")}.`,
    fr: `${flags.output} : cette commande n’écrit pas le format ${format}. Formats possibles : ${allowed.join(", ")}.`,
  });
}

export function isPage(format: Format): format is PageFormat {
  return format === "svg" || format === "pdf" || format === "html";
}

export function holdsOnePuzzle(format: Format): format is "svg" | "html" | "ipuz" {
  return format === "svg" || format === "html" || format === "ipuz";
}

/** A result with no line feed after it. */
export function encode(result: Result, format: Exclude<Format, PageFormat>): string {
  if (format === "text") return result.text().map(oneLine).join("\n");
  if (format === "line" && result.line) return result.line();
  return printableJson(format === "ipuz" ? result.ipuz?.() : result.data);
}

/** A puzzle's JSON, less when and how fast it was made. */
export function timeless(json: string): string {
  return json.replace(/"generat(?:edAt|ionTimeMs)":[^,}]*/g, "");
}
