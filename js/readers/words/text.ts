import { readRows, type Row } from "../csv.js";
import { linesOf, type Line } from "../decode.js";
import { wordFault } from "../fault.js";
import { hasLetter, type Column, type Entry } from "./entry.js";
import { knownGrade } from "./grade.js";
import { findHeader, startsWithNames, type Header } from "./header.js";
import { entriesOfList, isMarked } from "./list.js";
import { namesWords } from "./names.js";
import { entriesOfTable, type Table } from "./table.js";
import { isComment, isRule, readsAsTitle } from "./titles.js";

const LINES_SAMPLED = 200;

/** The words of text, which is a table with a header, a table without one, or a list. */
export function entriesOfText(text: string, column: Column): Entry[] {
  const lines = [...linesOf(text)].filter((line) => !isComment(line.text) && !isRule(line.text));
  const header = findHeader(lines, column);
  if (header) {
    const below = lines.filter(({ line }) => line > header.line);
    if (header.delimiter === "" && below.every((line) => !line.text.startsWith('"'))) {
      // A lone name may head any kind of list.
      const isNamed = typeof column === "string" && column !== "all";
      return entriesWithoutHeader(below, isNamed ? undefined : column, true);
    }
    return entriesOfTable(tableUnder(header, below), column);
  }
  return entriesWithoutHeader(lines, column, false);
}

function entriesWithoutHeader(lines: Line[], column: Column, isTitled: boolean): Entry[] {
  const delimiter = tableDelimiter(lines.slice(0, LINES_SAMPLED));
  const readsEveryCell = column === undefined || column === "all" || (column === 1 && !delimiter);
  if (!delimiter && readsEveryCell) return entriesOfList(lines, isTitled || column === "all");

  const commonest = [..."\t;,"].find((mark) => lines.some(({ text }) => text.includes(mark)));
  const rows = rowsOf(lines, delimiter ?? commonest ?? ";");
  while (rows[0] && isTitleRow(rows[0], rows[1])) rows.shift();
  const place = rows[0]?.line;
  const names = startsWithNames(rows) ? rows.shift()?.cells : undefined;
  return entriesOfTable({ names, rows: placed(rows), place }, column);
}

function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

function isTitleRow(row: Row, next: Row | undefined): boolean {
  const [title = "", second] = filled(row.cells);
  if (second !== undefined || !next) return false;
  const headsWiderRows = filled(next.cells).length > 1 && /^\p{Lu}.* /u.test(title);
  return readsAsTitle(title) || (headsWiderRows && next.line > row.line + 1);
}

function placed(rows: Row[]): Table["rows"] {
  return rows.map(({ cells, line }) => ({ cells, place: line }));
}

/** The records of these lines that hold something, under their own line numbers. */
function rowsOf(lines: Line[], delimiter: string): Row[] {
  let last = 1;
  const text = lines.map(({ text: record, line }) => {
    const gap = "\n".repeat(line - last);
    last = line;
    return gap + record;
  });
  const rows = readRows(text.join(""), [delimiter], wordFault);
  return rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
}

function tableUnder({ names, line, delimiter }: Header, below: Line[]): Table {
  const repeatsHeader = ({ cells }: Row): boolean =>
    filled(names).length > 1 && names.every((name, index) => name === (cells[index] ?? ""));
  const rows = rowsOf(below, delimiter || ";").filter((row) => !repeatsHeader(row));
  const wordsComeFirst = namesWords(names[0] ?? "") && filled(names).length > 1;
  for (const { cells, line: at } of rows) {
    const [first = "", second] = cells;
    if (second === undefined && names.length > 1 && /[;,\t]/.test(first)) {
      throw wordFault(at, `this row does not use the separator of the header on line ${line}.`);
    }
    if (!wordsComeFirst && filled(cells.slice(names.length)).length > 0) {
      throw wordFault(at, `this row has more cells than the header on line ${line}.`);
    }
  }
  return { names, rows: placed(rows), place: line };
}

/** The delimiter that lines up these lines in columns, unless they are only a list of words. */
function tableDelimiter(lines: Line[]): string | undefined {
  const body = lines.filter(({ text }) => hasLetter(text) && !readsAsTitle(text));
  if (body.some(({ text }) => isMarked(text) && !/^\d+[\t;,]/.test(text))) return undefined;
  return [..."\t;,|"].find((delimiter) => {
    const rows = body.map(({ text }) =>
      filled(text.split(delimiter, 50).map((cell) => cell.trim())),
    );
    const isValue = (cell: string): boolean => !hasLetter(cell) || knownGrade(cell) !== undefined;
    const valued = rows.filter((cells) => cells.length > 1 && cells.some(isValue));
    if (valued.length > (rows.length - 1) / 2 && valued.length > 0) {
      return rows.length > 1 || valued[0]?.length === 2;
    }
    const wide = rows.filter((cells) => cells.length > 1);
    const width = wide[0]?.length;
    const even = wide.filter((cells) => cells.length === width);
    if (even.length < 2 || even.length <= rows.length / 2) return false;
    // A list that wraps has a shorter last line, and prose has a space after each comma.
    const wraps = even.length === rows.length - 1 && rows.at(-1)?.length !== width && width !== 2;
    const isProse = delimiter === "," && body.some(({ text }) => /, |,$/.test(text));
    const isHeaded = startsWithNames(wide.map((cells) => ({ cells, line: 0 })));
    return isHeaded || !(wraps || isProse);
  });
}
