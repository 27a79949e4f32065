import { parseCsv } from "#readers/csv";
import type { Fault } from "./fault.js";
import { linesOf } from "./text.js";

/** A record's trimmed cells, and the line on which it starts. */
export type Row = { cells: string[]; line: number };

/** Blanks the `sep=;` line with which a file tells Excel its separator. */
export function withoutSeparatorHint(text: string): string {
  return text.replace(/^"?sep=.?"?[;,\t ]*$/im, "");
}

/** The cells that hold something. */
export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

/** The records of delimited text. Blank lines give none. */
export function readRows(text: string, delimiters: string[], fault: Fault): Row[] {
  const rows: Row[] = [];
  if (!text.includes('"')) {
    // With no quotes a record is a line, and splitting it is many times faster than the parser.
    const separator = new RegExp(`[${delimiters.join("")}]`);
    for (const { text: record, line } of linesOf(text)) {
      rows.push({ cells: record.split(separator).map((cell) => cell.trim()), line });
    }
    return rows;
  }
  const options = {
    delimiter: delimiters,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: !delimiters.includes("\t") || !text.includes("\t"),
  };
  // The parser can give each record's line, but then takes several times as long.
  // It is also slow on each record that is not as wide as the first, so that must be no blank line.
  const body = text.replace(/^\n+/, "");
  let line = 1 + text.length - body.length;
  const add = (record: string[]): void => {
    const cells = record.map((cell) => cell.trim());
    if (cells.length > 1 || cells[0] !== "") rows.push({ cells, line });
    line += record.join("").split("\n").length;
  };
  try {
    parseCsv(body, options).forEach(add);
  } catch (error) {
    const { records } = error as { records?: number };
    if (records === undefined) throw error;
    if (records > 0) parseCsv(body, { ...options, to: records }).forEach(add);
    throw fault(line, 'a quotation mark (") is not closed where its cell ends.', "open-quote");
  }
  return rows;
}

/** The rows of a sheet as a spreadsheet saves them in CSV, but with each on one line. */
export function csvOf(rows: readonly (readonly unknown[])[]): string {
  const write = (cell: unknown): string => {
    const shown = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
    const text = shown.replace(/[\r\n]+/g, " ");
    return /[;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => row.map(write).join(";")).join("\n");
}
