// Generated from crates/typescript/src/common.rs by `npm run generate`. Do not edit.

/** Why a call failed. */
export type PuzzleErrorCode = "EMPTY_WORD_LIST" | "INVALID_WORD" | "PLACEMENT_FAILED" | "TIME_BUDGET_EXCEEDED" | "BATCH_SIZE_EXCEEDED" | "INSUFFICIENT_WORD_BANK" | "INVALID_OPTIONS" | "INVALID_GRID" | "GENERATION_FAILED" | "LIMIT_EXCEEDED" | "INTERNAL";

/** The cause of a failure, within its code. */
export type PuzzleErrorReason = "empty" | "all-too-long" | "too-short" | "blank" | "digit" | "control-character" | "alphabet" | "clue" | "repeat" | "no-clue" | "no-picture" | "length" | "fit" | "directions" | "mystery" | "crossing" | "room" | "slot" | "time" | "batch-size" | "too-few-words" | "no-new-list" | "lexicon" | "uncut" | "three-parts" | "type" | "range" | "choice" | "required" | "unknown-option" | "conflict" | "value" | "character" | "malformed" | "no-solution" | "several-solutions" | "attempts" | "limit" | "page" | "busy" | "internal";

/** What becomes of the article in "le chat". */
export type Articles = "keep" | "list";

/** A word, with what is known of it. Every list of words takes these, and strings. */
export type WordEntry = {
  /** The true spelling of what the grid holds. */
  word: string;
  /** What the list shows in its place, such as "le chat". */
  label?: string | undefined;
  /** Its definition. */
  clue?: string | undefined;
  /** Marks a built-in theme's clue, which a word search keeps only with `clues: true`. */
  clueOnRequest?: boolean | undefined;
  /** Definitions to choose from. */
  clues?: ReadonlyArray<string> | undefined;
  /** Definitions that play on words, for the higher forces. */
  trickyClues?: ReadonlyArray<string> | undefined;
  /** The first force that may draw it from a lexicon, from 1 to 5. By default 1. */
  level?: number | undefined;
  /** Forms that share a lemma never share a grid that is filled from a lexicon. */
  lemma?: string | undefined;
  /** Whether it is initials, a symbol or a numeral. */
  abbreviation?: boolean | undefined;
  /** In a lexicon, how welcome it is: 50 is ordinary, and higher is preferred. */
  score?: number | undefined;
  /** In a bank, the order of the grade from which children know it. */
  minGradeOrder?: number | undefined;
  /** In a bank, its number of grid letters. Counted if absent. */
  length?: number | undefined;
  /** The order of the grade that its file gave it. It serves in place of `minGradeOrder`. */
  grade?: number | undefined;
  /** Its line in the file that it was read from. */
  line?: number | undefined;
};

/** A word alone, or with what is known of it. */
export type WordInput = string | WordEntry;

/** A language that puzzles come in. */
export type Language = "fr" | "pt" | "en" | "es" | "de";

/** In the order that replies number them. */
export const LANGUAGES: readonly Language[] = ["fr","pt","en","es","de"];

/** The articles that a list may put before a noun. An elided one ends in `'`. */
export const ARTICLES: Record<Language, readonly string[]> = {"de":["der","die","das","ein","eine"],"en":["the","a","an"],"es":["el","la","los","las","un","una","unos","unas"],"fr":["le","la","les","l'","un","une","des","du","de la","de l'"],"pt":["o","a","os","as","um","uma","uns","umas"]};

/** The longest request or input file, in bytes. */
export const MAX_REQUEST_BYTES: number = 16777216;

/** The WebAssembly builds. */
export const MODULE_NAMES: readonly string[] = ["words","wordtools","sudoku","crossword","splitwords","text","compat","print","logo"];
