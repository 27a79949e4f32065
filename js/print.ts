export { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "./errors.js";
export { renderBook, renderPdf, renderSvg } from "./print/render.js";
export type * from "./print/types.js";
export { PAPERS, type PrintWarning, type PrintWarningCode } from "./generated/print.js";
