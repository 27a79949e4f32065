import type { GeneratedPuzzle, PuzzleResult } from "@mots/engine";
import type { Crossword, SplitWords } from "@mots/engine/crossword";

export type Puzzle = PuzzleResult | GeneratedPuzzle | Crossword | SplitWords;

/** A puzzle, with the fields that make it again. Its seed is added to them. */
export type Made = {
  puzzle: Puzzle;
  fields: Record<string, string | undefined>;
  title?: string;
  /** What the visitor should know about the way their list was read. */
  notices?: string[];
};

/** Why there is no puzzle, in words for the visitor. */
export type Problem = { problem: string };
