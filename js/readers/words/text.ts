// Tells a table with a header, a table without one and a list apart.
import { filled, readRows, withoutSeparatorHint, type Row } from "../csv.js";
import { wordFault } from "../fault.js";
import { linesOf, type Line } from "../text.js";
import { tableDelimiter } from "./delimiter.js";
import { findHeader, startsWithNames, type Header } from "./header.js";
import { isComment, isRule, readsAsTitle, titleOf } from "./headings.js";
import { readList } from "./list.js";
import { namesWords } from "./names.js";
import { isPlainWord, type Reading } from "./reading.js";
import { isCapitalised, isLowerCase, isSentence, most } from "./spelling.js";
import { overflows, readTable } from "./table.js";

const LINES_SAMPLED = 200;
const LONGEST_SAMPLE = 2000;
const QUOTED_CELL = /(?<=^|[;,\t])"(?:[^"]|""){0,2000}"(?=$|[;,\t])/gm;

/** Reads text that is not JSON. */
export function readText(reading: Reading, text: string): void {
  const lines = withSpacedColumns(bodyOf(reading, text));
  const { column } = reading.request;
  const header = findHeader(sampleOf(lines), column);
  if (!header) {
    readWithoutHeader(reading, lines, false);
    return;
  }
  readPreamble(
    reading,
    lines.filter(({ line }) => line < header.line),
  );
  const below = lines.filter(({ line }) => line > header.line);
  if (header.delimiter === "" && below.every((line) => !line.text.startsWith('"'))) {
    // A lone name may head any kind of list.
    reading.skip(header.line, "columnNames");
    if (typeof column === "string" && column !== "all") reading.request.column = undefined;
    readWithoutHeader(reading, below, true);
  } else {
    readUnderHeader(reading, header, below);
  }
}

/** The lines that may hold words: all but front matter and Excel's `sep=` line. */
function bodyOf(reading: Reading, text: string): Line[] {
  const lines = [...linesOf(text)];
  const isFence = (line: Line): boolean => /^(?:---|\+\+\+)$/.test(line.text);
  const [first, second] = lines;
  const opens = first && second && isFence(first) && /^[\w-]+ ?[:=]/.test(second.text);
  const end = opens ? lines.findIndex((line, index) => index > 0 && isFence(line)) : -1;
  return lines.filter(({ text: content, line }, index) => {
    const isHint = index < LINES_SAMPLED && withoutSeparatorHint(content) === "";
    if (index <= end || isHint) reading.skip(line, isHint ? "separatorHint" : "frontMatter");
    return index > end && !isHint;
  });
}

function sampleOf(lines: Line[]): Line[] {
  const sample: Line[] = [];
  for (const line of lines) {
    if (!isComment(line.text) && !isRule(line.text) && sample.push(line) === LINES_SAMPLED) break;
  }
  return sample;
}

/** Where most lines are set in columns with spaces, puts a separator between the columns. */
function withSpacedColumns(lines: Line[]): Line[] {
  // A gap after a bullet, or beside a separator, parts nothing.
  const gap = /(?<=\p{L}[\p{L}\d)]|\p{L} \d{1,2})[ \u00A0]{2,}(?=[\p{L}\d])/gu;
  const sample = sampleOf(lines).filter(({ text }) => !text.endsWith(":"));
  const gaps = sample.map(({ text }) =>
    /[;\t]|\S,\S/.test(text) ? [] : (text.slice(0, LONGEST_SAMPLE).match(gap) ?? []),
  );
  const isWide = gaps.some((found) => found.some((spaces) => spaces.length > 2));
  const isRegular = gaps.length > 1 && most(gaps, (found) => found.length > 1);
  const lined = gaps.filter((found) => found.length > 0).length;
  if (!(isWide || isRegular) || lined * 2 < gaps.length + (lined === 1 ? 0 : -1)) return lines;
  const withGaps = (separator: string): Line[] =>
    lines.map(({ text, line }) => ({ text: text.replace(gap, separator), line }));
  const table = withGaps("\t");
  const rows = sampleOf(table).map(({ text, line }) => ({ cells: text.split("\t", 50), line }));
  const isTable =
    findHeader(sampleOf(table), undefined)?.delimiter === "\t" ||
    startsWithNames(rows) ||
    most(
      rows,
      ({ cells }) =>
        cells.length === 2 && (isSentence(cells[1] ?? "") || /\d|^CP$/.test(cells[1] ?? "")),
    );
  // Words in columns with no names are only a list that saves paper.
  return isTable ? table : withGaps(" • ");
}

/** The lines above a table: the first that could be a title is one, and the others are skipped. */
function readPreamble(reading: Reading, lines: Line[]): void {
  const texts = lines.map(({ text }) =>
    filled(text.split(/[;\t|]|,(?! )/, 50).map((cell) => cell.trim())),
  );
  const words = lines.filter(({ text }) => isPlainWord(text) && isLowerCase(text));
  if (words[0] && words.length > 1) {
    const advice = "Move it under the header, or start it with // if it is a remark.";
    throw wordFault(
      words[0].line,
      `"${words[0].text}" stands above the names of the columns. ${advice}`,
      "remark-or-word",
    );
  }
  const titleAt = texts.findIndex(
    ([first = "", second]) => !second && /^["#]|^\p{Lu}/u.test(first),
  );
  lines.forEach(({ line }, index) => {
    const [first] = texts[index] ?? [];
    if (index === titleAt) reading.startList(titleOf(first ?? ""), line);
    else if (first) reading.skip(line, "aboveTable");
  });
}

function readWithoutHeader(reading: Reading, lines: Line[], isTitled: boolean): void {
  const { column } = reading.request;
  const sample = sampleOf(lines);
  const delimiter = tableDelimiter(sample) ?? runOnDelimiter(sample);
  if (!delimiter && (column === undefined || column === "all" || column === 1)) {
    readList(reading, lines, isTitled || column === "all");
    return;
  }
  const commonest = [..."\t;,"].find((mark) => lines.some(({ text }) => text.includes(mark)));
  const all = rowsOf(reading, lines, delimiter ?? commonest ?? ";");
  const start = all.findIndex((row, index) => !isTitleRow(row, all[index + 1]));
  for (const { cells, line } of all.slice(0, start))
    reading.startList(titleOf(filled(cells)[0] ?? ""), line);
  const rows = all.slice(start);
  const line = rows[0]?.line ?? 1;
  const names = startsWithNames(rows) ? rows.shift()?.cells : undefined;
  readNamedTable(reading, { names, rows, line });
}

/** The delimiter of a table whose quoted cells run over several lines, as a spreadsheet saves them. */
function runOnDelimiter(sample: Line[]): string | undefined {
  const records = sample
    .map(({ text }) => text.slice(0, LONGEST_SAMPLE))
    .join("\n")
    .replace(QUOTED_CELL, (cell) => cell.replaceAll("\n", " "))
    .split("\n");
  if (records.length >= sample.length) return undefined;
  return tableDelimiter(records.map((text) => ({ text, line: 0 }))) ?? ";";
}

function isTitleRow(row: Row, next: Row | undefined): boolean {
  const [title = "", second] = filled(row.cells);
  if (second !== undefined || !next) return false;
  const headsWiderRows =
    filled(next.cells).length > 1 && isCapitalised(title) && title.includes(" ");
  return readsAsTitle(title) || (headsWiderRows && next.line > row.line + 1);
}

function readUnderHeader(
  reading: Reading,
  { names, line, delimiter }: Header,
  below: Line[],
): void {
  const rows = rowsOf(reading, below, delimiter || ";").filter(({ cells, line: at }) => {
    const repeats =
      filled(names).length > 1 && names.every((name, index) => name === (cells[index] ?? ""));
    if (repeats) reading.skip(at, "columnNames");
    return !repeats;
  });
  const wordsComeFirst = namesWords(names[0] ?? "") && filled(names).length > 1;
  for (const row of rows) {
    const [first = "", second] = row.cells;
    if (second === undefined && names.length > 1 && /[;,\t]/.test(first)) {
      throw wordFault(
        row.line,
        `this row does not use the separator of the header on line ${line}.`,
        "uneven-row",
      );
    }
    if (!wordsComeFirst && overflows(row, names)) {
      throw wordFault(
        row.line,
        `this row has more cells than the header on line ${line}.`,
        "uneven-row",
      );
    }
  }
  readNamedTable(reading, { names, rows, line });
}

/** Reads a table, and accounts for its header and for the lines that its long cells run over. */
function readNamedTable(
  reading: Reading,
  table: { names: string[] | undefined; rows: Row[]; line: number },
): void {
  const before = reading.lists.length;
  readTable(reading, table, true);
  const givesTitles = reading.lists.slice(before).some(({ line }) => line === table.line);
  if (table.names && !givesTitles) reading.skip(table.line, "columnNames");
  if (!reading.request.givesLists) return;
  for (const { cells, line } of table.rows) {
    cells
      .join(" ")
      .split("\n")
      .forEach((text, offset) => {
        if (offset > 0 && text.trim() !== "") reading.skip(line + offset, "restOfRow");
      });
  }
}

/** The records of these lines, under their own line numbers. A `#` in a quoted cell is no comment. */
function rowsOf(reading: Reading, lines: Line[], delimiter: string): Row[] {
  let last = 1;
  let isInQuotes = false;
  const records = lines.map(({ text, line }) => {
    const gap = "\n".repeat(line - last);
    last = line;
    const isRemark = !isInQuotes && (isComment(text) || isRule(text));
    if (isRemark) reading.skip(line, isRule(text) ? "rule" : "comment");
    else if (text.includes('"')) isInQuotes = endsInQuotes(text, delimiter, isInQuotes);
    return isRemark ? gap : gap + text;
  });
  const rows = readRows(records.join(""), [delimiter], wordFault);
  return rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
}

/** Whether a line leaves a quoted cell open. Only a quote at the start of a cell opens one. */
function endsInQuotes(text: string, delimiter: string, startsInQuotes: boolean): boolean {
  const pieces = text.replaceAll('""', "").split('"').slice(0, -1);
  return pieces.reduce((isOpen, piece, index) => {
    const before = piece.trim() === "" ? piece.replaceAll(" ", "") : piece.replace(/(?<! ) +$/, "");
    return !isOpen && (before.endsWith(delimiter) || (index === 0 && before === ""));
  }, startsInQuotes);
}
