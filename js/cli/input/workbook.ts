// Each sheet of an Excel workbook as the CSV that a spreadsheet would save.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

/** A small archive can hold gigabytes, and the workbook's library unpacks it whole. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

const ERROR_CELL = /(<(?:\w+:)?c\s[^<>]*\bt=)"e"/g;
const HIDDEN_SHEET = /<(?:\w+:)?sheet\s[^<>]*\bstate="(?:hidden|veryHidden)"[^<>]*\/>/g;

export type Sheet = { name: string; text: string };

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, { filter: ({ originalSize }) => ((size += originalSize), false) });
  return size;
}

/** The library takes `#N/A` for an empty cell, and a hidden sheet for any other. */
function asShown(bytes: Uint8Array, keepsHidden: boolean): Uint8Array {
  const parts = unzipSync(bytes, { filter: ({ name }) => /\.(?:xml|rels)$/.test(name) });
  for (const [name, part] of Object.entries(parts)) {
    if (name.startsWith("xl/worksheets/"))
      parts[name] = strToU8(strFromU8(part).replace(ERROR_CELL, '$1"str"'));
    else if (name === "xl/workbook.xml" && !keepsHidden)
      parts[name] = strToU8(strFromU8(part).replace(HIDDEN_SHEET, ""));
  }
  return zipSync(parts, { level: 0 });
}

/** A row must keep its number. A wide gap tells the readers that a cell may hold several words. */
function onOneLine(text: string): string {
  const isDefinition = /: *\S/.test(text);
  return text.replace(/[\r\n]+/g, isDefinition ? " " : "   ");
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A French spreadsheet stores the words vrai and faux as booleans.
  if (typeof cell === "boolean") return cell ? "VRAI" : "FAUX";
  const text = onOneLine(String(cell ?? ""));
  return /[;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export async function sheetsOf(bytes: Uint8Array, keepsHidden: boolean): Promise<Sheet[]> {
  try {
    if (unpackedSize(bytes) <= MAX_UNPACKED_BYTES) {
      const sheets = await readWorkbook(asShown(bytes, keepsHidden).buffer as ArrayBuffer);
      return sheets.map(({ sheet, data }) => ({
        name: sheet,
        text: data.map((row) => row.map(textOf).join(";")).join("\n"),
      }));
    }
  } catch (cause) {
    throw new Error("This is an Excel workbook that cannot be read. Save it again, or as CSV.", {
      cause,
    });
  }
  throw new Error("This workbook is over the limit of 64 MiB once unpacked. Save it as CSV.");
}
