// A file as text for the library's readers. Each sheet of an Excel workbook becomes CSV.
import { decodeFile } from "@mots/engine";
import { Failure } from "../failure.js";
import { chosen } from "../flags.js";

/** A small archive can hold gigabytes, and the workbook's library unpacks it whole. */
const MAX_UNPACKED_BYTES = 64 * 2 ** 20;

/** `sheet` is named only where a workbook has several. */
export type Table = { sheet?: string | undefined; text: string };

function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 2) === "PK" && bytes.includes("xl/workbook.xml");
}

async function sheetsOf(bytes: Buffer): Promise<{ sheet: string; data: unknown[][] }[]> {
  const { unzipSync } = await import("fflate");
  const { default: readWorkbook } = await import("read-excel-file/universal");
  let unpacked = 0;
  try {
    unzipSync(bytes, { filter: ({ originalSize }) => ((unpacked += originalSize), false) });
    if (unpacked <= MAX_UNPACKED_BYTES) return await readWorkbook(new Uint8Array(bytes).buffer);
  } catch (cause) {
    throw new Error("This is an Excel workbook that cannot be read. Save it again, or as CSV.", {
      cause,
    });
  }
  throw new Error("This workbook is over the limit of 64 MiB once unpacked. Save it as CSV.");
}

/** The text of a file, or of each sheet that holds anything, or of the one that is `wanted`. */
export async function tablesOf(bytes: Buffer, wanted?: string): Promise<Table[]> {
  if (!isWorkbook(bytes)) return [{ text: decodeFile(bytes) }];
  const { csvOf } = await import("../../readers/csv.js");
  const all = await sheetsOf(bytes);
  const names = all.map(({ sheet }) => sheet);
  const name = wanted && (chosen(wanted, names) ?? names[Number(wanted) - 1]);
  if (wanted && !name) throw new Failure(`--sheet must be one of ${names.join(", ")}.`);
  const sheets = all.filter(({ sheet, data }) => (name ? sheet === name : data.length > 0));
  if (sheets.length === 0) return [{ text: "" }];
  return sheets.map(({ sheet, data }) => ({
    sheet: sheets.length > 1 ? sheet : undefined,
    text: csvOf(data),
  }));
}
