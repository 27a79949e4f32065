import { PuzzleGenerationError } from "../errors.js";

/** The error of a file helper where there are no files. */
export function needsNode(): PuzzleGenerationError {
  const message = "Files need Node. In a browser, use puzzleToJSON and parseSudoku.";
  return new PuzzleGenerationError("INVALID_OPTIONS", message, { field: "path" });
}
