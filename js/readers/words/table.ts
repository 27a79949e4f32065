import { describe } from "../../options.js";
import { faultAt, wordFault, type Place } from "../fault.js";
import { addEntry, fold, hasLetter, type Column, type Entry } from "./entry.js";
import { knownGrade, namedGrade } from "./grade.js";
import { namesGrades, namesOther, namesWords } from "./names.js";

/** Rows of cells under optional column names. `place` is where the table starts. */
export type Table = {
  names: string[] | undefined;
  rows: { cells: string[]; place: Place }[];
  place: Place;
};

const MAX_COLUMNS = 200;
const CHOICES_SHOWN = 12;

/** The words of a table, from the chosen column or from the only one that can hold them. */
export function entriesOfTable(table: Table, column: Column): Entry[] {
  const entries: Entry[] = [];
  if (table.rows.length === 0) return entries;
  const columns = column === "all" ? wordColumns(table, true) : [chooseColumn(table, column)];
  const grades = gradeColumn(table, columns);
  for (const { cells, place } of table.rows) {
    const grade = grades === undefined ? "" : (cells[grades] ?? "");
    for (const index of columns) {
      if (index >= cells.length && column !== "all" && cells.some(hasLetter)) {
        throw wordFault(place, `the row stops before column ${index + 1}, which holds the words.`);
      }
      addEntry(entries, cells[index] ?? "", grade, place);
    }
  }
  return entries;
}

function indices({ names, rows }: Table): number[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), names?.length ?? 0);
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, index) => index);
}

function isText(cell: string | undefined = ""): boolean {
  return hasLetter(cell) && namedGrade(cell) === undefined;
}

/** The columns that could hold the words. */
function wordColumns(table: Table, takesAll = false): number[] {
  const { names, rows } = table;
  const named = indices(table).filter((index) => namesWords(names?.[index] ?? ""));
  if (named.length > 0 && !takesAll) return named;
  return indices(table).filter(
    (index) => !namesOther(names?.[index] ?? "") && rows.some(({ cells }) => isText(cells[index])),
  );
}

function chooseColumn(table: Table, column: Column): number {
  const all = indices(table);
  if (column !== undefined) {
    const name = typeof column === "string" ? fold(column) : undefined;
    const found = all.filter((index) =>
      name ? fold(table.names?.[index] ?? "") === name : index + 1 === column,
    );
    if (found.length === 1) return found[0] as number;
    const cause = found.length > 1 ? "several columns are named" : "there is no column";
    throw columnFault(table, `${cause} ${describe(column)}.`, all);
  }
  const candidates = wordColumns(table);
  if (candidates.length === 1) return candidates[0] as number;
  throw candidates.length === 0
    ? columnFault(table, "no column seems to hold the words.", all)
    : columnFault(table, "more than one column could hold the words.", candidates);
}

function columnFault({ names, rows, place }: Table, cause: string, among: number[]): Error {
  const choices = among.map((index) => names?.[index] || index + 1);
  const shown = among.slice(0, CHOICES_SHOWN).map((index) => {
    const name = names?.[index];
    return name ? describe(name) : `${index + 1} (${describe(rows[0]?.cells[index] ?? "")})`;
  });
  const advice = `Set column to one of ${shown.join(", ")}, or to "all" to read every cell.`;
  return faultAt("INVALID_OPTIONS", place, `${cause} ${advice}`, { field: "column", choices });
}

/** The column of grades: one so named, or else one that holds nothing but grades. */
function gradeColumn(table: Table, words: number[]): number | undefined {
  const { names, rows } = table;
  const others = indices(table).filter((index) => !words.includes(index));
  const holdsOnlyGrades = (index: number): boolean =>
    rows.every(({ cells }) => knownGrade(cells[index] ?? "") !== undefined);
  const named = others.filter((index) => namesGrades(names?.[index] ?? ""));
  if (named.length > 0)
    return named.length > 1 ? (named.find(holdsOnlyGrades) ?? named[0]) : named[0];

  const bySlug = others.find((index) =>
    rows.some(({ cells }) => namedGrade(cells[index] ?? "") !== undefined),
  );
  if (bySlug !== undefined || names) return bySlug;
  // Numbers before the words only count the rows.
  const next = (words.at(-1) ?? 0) + 1;
  return others.includes(next) && holdsOnlyGrades(next) ? next : undefined;
}
