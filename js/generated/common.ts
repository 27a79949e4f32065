// Generated from crates/typescript/src/common.rs by `npm run generate`. Do not edit.

/** Why a call failed. */
export type PuzzleErrorCode = "EMPTY_WORD_LIST" | "INVALID_WORD" | "PLACEMENT_FAILED" | "TIME_BUDGET_EXCEEDED" | "BATCH_SIZE_EXCEEDED" | "INSUFFICIENT_WORD_BANK" | "INVALID_OPTIONS" | "INVALID_GRID" | "GENERATION_FAILED" | "LIMIT_EXCEEDED" | "INTERNAL";

/** A language that puzzles come in. */
export type Language = "fr" | "pt" | "en" | "es" | "de";

/** In the order that replies number them. */
export const LANGUAGES: readonly Language[] = ["fr","pt","en","es","de"];

/** The longest request or input file, in bytes. */
export const MAX_REQUEST_BYTES: number = 16777216;

/** The WebAssembly builds. */
export const MODULE_NAMES: readonly string[] = ["words","wordtools","sudoku","crossword","print"];
