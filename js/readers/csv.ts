// This build is plain ES: it needs neither `Buffer` nor a `node:` module.
import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { linesOf } from "./decode.js";
import type { Fault } from "./fault.js";

/** A record's trimmed cells, and the line on which it starts. */
export type Row = { cells: string[]; line: number };

/** Blanks the `sep=;` line with which a file tells Excel its separator. */
export function withoutSeparatorHint(text: string): string {
  return text.replace(/^"?sep=.?"?[;,\t ]*$/im, "");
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
  let line = 1;
  try {
    parse(text, {
      delimiter: delimiters,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: !delimiters.includes("\t") || !text.includes("\t"),
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim());
        if (cells.length > 1 || cells[0] !== "") rows.push({ cells, line });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw fault(line, 'a quotation mark (") is not closed where its cell ends.');
  }
  return rows;
}
