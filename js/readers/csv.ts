import type { Options } from "csv-parse/sync";
import { parseCsv } from "#readers/csv";
import type { Fault } from "./fault.js";
import { linesOf } from "./text.js";

/** A record's trimmed cells, and the line on which it starts. */
export type Row = { cells: string[]; line: number };

/** What a spreadsheet shows for a formula that failed, such as `#N/A` or `#DIV/0!`. */
export const SHEET_ERROR: RegExp = /^#(?:N\/A|[A-Z/0]{3,}[!?])$/;

const LONGEST_UNTIDY_RECORD = 8192;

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
  // A stray quotation mark is tolerated only in short records: each one copies the longest cell.
  const tolerant = { ...options, relax_quotes: true, max_record_size: LONGEST_UNTIDY_RECORD };
  const strict = tryParse(body, options);
  const records = typeof strict === "number" ? tryParse(body, tolerant) : strict;
  if (typeof records !== "number") {
    records.forEach(add);
    return rows;
  }
  if (records > 0) parseCsv(body, { ...tolerant, to: records }).forEach(add);
  throw fault(line, 'a quotation mark (") is not closed where its cell ends.', "open-quote");
}

/** The records of the text, or else how many come before its fault. */
function tryParse(text: string, options: Options): string[][] | number {
  try {
    return parseCsv(text, options);
  } catch (error) {
    const { records } = error as { records?: number };
    if (records === undefined) throw error;
    return records;
  }
}
