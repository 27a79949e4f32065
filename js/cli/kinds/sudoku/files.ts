// Reads the sudoku of a file of any size.
import { parseSudoku, type ParsedSudoku, type SudokuFileOptions } from "@mots/engine/sudoku";
import { toFailure } from "../../failure.js";
import { nameOf, readParts } from "../../input/files.js";
import { tablesOf } from "../../input/tables.js";

/** A blank line is the safest place to cut, since a grid may take several lines. */
const CUTS = ["\n\n", "\r\n\r\n", "\n"];

export async function* readSudoku(
  path: string,
  options: SudokuFileOptions,
): AsyncGenerator<ParsedSudoku> {
  let linesBefore = 0;
  for await (const bytes of readParts(path, CUTS)) {
    let place = nameOf(path);
    try {
      for (const { sheet, text } of await tablesOf(bytes)) {
        if (sheet !== undefined) place = `${nameOf(path)}, sheet "${sheet}"`;
        yield* parseSudoku(text, options);
        if (sheet === undefined) linesBefore += text.split("\n").length - 1;
      }
    } catch (error) {
      if (error instanceof Error)
        error.message = error.message.replace(/(?<=^Line )\d+/, (line) =>
          String(Number(line) + linesBefore),
        );
      throw toFailure(error, place);
    }
  }
}
