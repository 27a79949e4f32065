// Reads the sudoku of a file of any size.
import { parseSudoku, type ParsedSudoku, type SudokuFileOptions } from "@mots/engine/sudoku";
import { about, Failure } from "../../failure.js";
import { nameOf, readParts } from "../../input/files.js";
import { isWorkbook, nameOfTable, tableFailure, tablesOf, type Table } from "../../input/tables.js";

/** A blank line is the safest place to cut, since a grid may take several lines. */
const CUTS = ["\n\n", "\r\n\r\n", "\n"];

/** Runs a reader on a part of a file, and makes its error count lines from the file's start. */
async function afterLines<T>(count: number, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Error)
      error.message = error.message.replace(/(?<=^Line )\d+/, (line) =>
        String(Number(line) + count),
      );
    throw error;
  }
}

/** A sheet ends at its last value, so its empty first row or column may be the grid's last. */
function checkPlace(table: Table, side: number, file: string): void {
  const rows = table.text.split("\n");
  const top = (rows[0] ?? "").split(";");
  const isRowUnclear = rows.length === side && top.every((cell) => cell === "");
  if (isRowUnclear || (top.length === side && rows.every((row) => row.startsWith(";")))) {
    const cause = `the first ${isRowUnclear ? "row" : "column"} is empty, so it is unclear where the grid starts`;
    throw new Failure(
      `${nameOfTable(file, table)}: ${cause}. Write 0 in the grid's empty corners.`,
    );
  }
}

export async function* readSudoku(
  path: string,
  options: SudokuFileOptions,
  sheet?: string,
): AsyncGenerator<ParsedSudoku> {
  const name = nameOf(path);
  let linesBefore = 0;
  for await (const bytes of readParts(path, CUTS)) {
    const tables = await about(name, () => afterLines(linesBefore, () => tablesOf(bytes, sheet)));
    for (const table of tables) {
      const puzzles = await afterLines(linesBefore, () => parseSudoku(table.text, options)).catch(
        (error: unknown) => Promise.reject(tableFailure(error, name, table)),
      );
      if (puzzles[0] && isWorkbook(bytes)) checkPlace(table, puzzles[0].grid.length, name);
      yield* puzzles;
      if (table.sheet === undefined) linesBefore += table.text.split("\n").length - 1;
    }
  }
}
