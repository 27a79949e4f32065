export type { FileContent } from "./decode.js";
export { parseSudoku, type SudokuFileOptions } from "./sudoku.js";
export type { SudokuAlphabet } from "./sudoku/cells.js";
export type { ParsedSudoku } from "./sudoku/types.js";
export { parseWordBank, parseWordList, type WordFileOptions } from "./words.js";
