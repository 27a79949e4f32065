// Reads the rows of a table, from text or from JSON.
import { filled } from "../csv.js";
import { wordFault } from "../fault.js";
import { alternativesOf, cellsOf } from "./cells.js";
import { columnsOf, hasListInEachRow, type Columns, type Table, type TableRow } from "./columns.js";
import { gradeOfHeading, isInstruction, isNumberedHeading, titleOf } from "./headings.js";
import { namesSeveralWords } from "./names.js";
import { isPlainWord, type List, type Reading } from "./reading.js";
import { fold, hasLetter } from "./spelling.js";

/** Reads a table. The cells of one that was `typed` by hand may hold several words, or a heading. */
export function readTable(reading: Reading, table: Table, isTyped: boolean): void {
  const { names = [], rows } = table;
  if (rows.length === 0) return;
  const columns = columnsOf(table, reading.request);
  const isWide = filled(names).length > 1;
  const listOf = listFinder(reading, table, columns);
  const holdsSeveral = (index: number): boolean =>
    columns.group !== undefined && namesSeveralWords(names[index] ?? "");
  const isOnlyColumn = columns.words.length === 1 && reading.request.column !== "all";
  let headingGrade: string | undefined;
  for (const row of rows) {
    const { cells, line, path } = row;
    const cellAt = (index: number | undefined): string => cells[index ?? -1] ?? "";
    const [first = "", second] = filled(cells);
    if (isTyped && second === undefined && !isPlainWord(first)) {
      if (first.endsWith(":") || isNumberedHeading(first)) {
        headingGrade =
          gradeOfHeading(reading.startList(titleOf(first), line).title) ?? headingGrade;
        continue;
      }
      if (isWide && row === rows.at(-1) && isInstruction(first)) {
        reading.skip(line, "instruction");
        continue;
      }
    }
    const before = reading.entries.length;
    for (const index of columns.words) {
      if (index >= cells.length && isOnlyColumn && cells.some(hasLetter)) {
        throw wordFault(
          path ?? line,
          `the row stops before column ${index + 1}, which holds the words.`,
          "uneven-row",
        );
      }
      const cell = cellAt(index);
      const list = listOf(row, index);
      if (cell === "") continue;
      const grade =
        cellAt(columns.grade) || (columns.areLists && gradeOfHeading(list.title)) || headingGrade;
      const source = {
        line,
        path,
        list,
        grade,
        clue: cellAt(columns.clue),
        label: cellAt(columns.label),
      };
      const words = holdsSeveral(index) ? cellsOf(cell.replace(/\n| {3,}/g, ";"), line) : [cell];
      for (const word of isTyped ? words.flatMap(alternativesOf) : words) {
        reading.add(word, source);
      }
    }
    if (reading.entries.length === before) reading.skip(line, "noWord");
    else if (table.names && isWide && overflows(row, names)) {
      reading.doubt(line, "extraCells");
    }
  }
}

/** Whether a row has cells that no name of the header covers. */
export function overflows({ cells }: TableRow, names: string[]): boolean {
  return filled(cells.slice(names.length)).length > 0 && !hasListInEachRow(names);
}

/** Gives the list of a cell: that of its column, of its row's group, or else the current one. */
function listFinder(reading: Reading, table: Table, { words, areLists, group }: Columns) {
  if (areLists) {
    const lists = new Map(
      words.map((index) => [index, reading.startList(table.names?.[index] ?? "", table.line)]),
    );
    return (_row: TableRow, index: number): List => lists.get(index) ?? reading.list;
  }
  const titleIn = ({ cells }: TableRow): string => cells[group ?? -1] ?? "";
  const outer = reading.list;
  // One group for the whole table says less than a title above it.
  const isOneGroup = new Set(filled(table.rows.map(titleIn))).size < 2;
  if (group === undefined || (isOneGroup && outer.title !== "")) return (): List => reading.list;
  const lists = new Map<string, List>();
  // A spreadsheet writes a merged cell on its first row only.
  const isMerged = group < (words[0] ?? 0);
  return (row: TableRow): List => {
    const title = titleIn(row);
    if (title === "") return isMerged ? reading.list : outer;
    const key = fold(title) || title;
    reading.list = lists.get(key) ?? reading.startList(title, row.line);
    lists.set(key, reading.list);
    return reading.list;
  };
}
