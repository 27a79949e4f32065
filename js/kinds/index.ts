// Every kind of puzzle. Each is loaded only for a request that names it.
import { keyOf } from "../options.js";
import type { PupilFacts } from "../pupil.js";
import type { Kind } from "../run/kind.js";
import type { CrosswordKinds } from "./crossword/kind.js";
import type { PuzzleKind } from "./kind-of.js";
import type { SplitWordsKinds } from "./split-words/kind.js";
import type { SudokuKinds } from "./sudoku/pictured-kind.js";
import type { WordSearchKinds } from "./word-search/kind.js";

/** Under each kind's name, its `request` and its `puzzle`. */
type Kinds = WordSearchKinds & SudokuKinds & CrosswordKinds & SplitWordsKinds;

/** What to make: a kind, and that kind's options. */
export type PuzzleRequest<K extends PuzzleKind = PuzzleKind> = { kind: K } & {
  [Name in K]: { kind: Name; title?: string | undefined } & Kinds[Name]["request"];
}[K];

/** A puzzle of a kind. `level` is there if one was asked for, and `title` is its request's or its theme's. */
export type PuzzleOf<K extends PuzzleKind = PuzzleKind> = Kinds[K]["puzzle"] &
  PupilFacts & {
    level?: number;
    title?: string;
  };

const crossword = () => import("./crossword/kind.js");

const KINDS: Record<PuzzleKind, () => Promise<{ KIND: Kind }>> = {
  "word-search": () => import("./word-search/kind.js"),
  sudoku: () => import("./sudoku/pictured-kind.js"),
  "criss-cross": crossword,
  "fill-in": crossword,
  "split-words": () => import("./split-words/kind.js"),
  crossword,
  arrowword: crossword,
};

export async function loadKind(name: unknown): Promise<Kind> {
  return (await KINDS[keyOf("kind", name, KINDS)]()).KIND;
}
