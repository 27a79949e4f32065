// A file as text for the library's readers. A workbook gives a text for each sheet.
import { Option } from "commander";
import { decodeFile } from "@mots/engine";
import { Failure, flagFor, toFailure } from "../failure.js";
import { chosen } from "../flags.js";

/** `sheet` is named only where a workbook has several. */
export type Table = { sheet?: string | undefined; text: string };

export function sheetOption(): Option {
  return new Option("--sheet <name>", "one sheet of a workbook: its name or its number");
}

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 2) === "PK" && bytes.includes("xl/workbook.xml");
}

/** The text of a file, or of each sheet that shows anything, or of the one that is `wanted`. */
export async function tablesOf(bytes: Buffer, wanted?: string): Promise<Table[]> {
  if (!isWorkbook(bytes)) return [{ text: decodeFile(bytes) }];
  const { sheetsOf } = await import("./workbook.js");
  const all = await sheetsOf(bytes, Boolean(wanted));
  const names = all.map(({ name }) => name);
  const named = wanted && (chosen(wanted, names) ?? names[Number(wanted) - 1]);
  if (wanted && !named) throw new Failure(`--sheet must be one of ${names.join(", ")}.`);
  const sheets = all.filter(({ name, text }) => (named ? name === named : text !== ""));
  if (sheets.length === 0) return [{ text: "" }];
  return sheets.map(({ name, text }) => ({ sheet: sheets.length > 1 ? name : undefined, text }));
}

/** A table as messages name it. */
export function nameOfTable(file: string, { sheet }: Table): string {
  return sheet === undefined ? file : `${file}, sheet "${sheet}"`;
}

/** Why a table cannot be read. One sheet among several may only be a page of notes. */
export function tableFailure(error: unknown, file: string, table: Table): Failure {
  const { message, exitCode } = toFailure(error, nameOfTable(file, table));
  const canChoose = table.sheet !== undefined && flagFor("sheet") === "--sheet";
  return new Failure(canChoose ? `${message} To read one sheet, use --sheet.` : message, exitCode);
}
