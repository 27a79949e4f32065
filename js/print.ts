export { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "./errors.js";
export { renderHtml } from "./print/html/render.js";
export { renderBook, renderPdf, renderSvg } from "./print/render.js";
export type * from "./print/types.js";
export {
  HELPS,
  PAPERS,
  SCRIPTS,
  type Help,
  type Script,
  type PageLabels,
  type PrintWarning,
  type PrintWarningCode,
} from "./generated/print.js";
export { makeBook, type BookPlan, type BookSection } from "./print/book.js";
export { makePack, type LeftOut, type Pack, type PackOptions } from "./print/pack.js";
export type { Theme as BookTheme } from "./sources/themes.js";
export type { WordList as BookList } from "./sources/words.js";
