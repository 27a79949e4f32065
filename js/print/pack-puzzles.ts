// The puzzle of one sheet of a pack: what each grade is given.
import { PuzzleGenerationError } from "../errors.js";
import { GRADE_ORDER } from "../generated/wordsearch.js";
import type { PuzzleOf } from "../kinds/index.js";
import { makePuzzle, type SingleRequest } from "../run/make.js";
import { keyOf, type PackSettings, type PackWord } from "./pack-words.js";

export const PACK_KINDS = ["word-search", "criss-cross", "fill-in", "split-words"] as const;

/** A kind of puzzle in a pack. */
export type PackKind = (typeof PACK_KINDS)[number];

export type Shared = PackSettings & {
  signal: AbortSignal | undefined;
  /** Whether grids are in lower case, where a missing accent is a spelling mistake. */
  isLowerCase: boolean;
  /** The puzzles of the kinds before. */
  earlier: PuzzleOf<PackKind>[];
};

type Make = <K extends PackKind>(options: object) => Promise<PuzzleOf<K>>;

/** By the order of a grade, the level of a word search and of mots coupés. */
const SEARCH_LEVELS = [1, 1, 1, 2, 2, 3, 3];
const SPLIT_LEVELS = [1, 1, 1, 2, 3, 3, 3];

export const orderOf = ({ grade }: PackSettings): number => GRADE_ORDER[grade ?? "ce1"];

/** Goes on at level 1 if `making` fails for this reason. */
function orEasier<T>(making: Promise<T>, reason: string, easier: () => Promise<T>): Promise<T> {
  return making.catch((error: unknown) => {
    if (error instanceof PuzzleGenerationError && error.details.reason === reason) return easier();
    throw error;
  });
}

function wordSearch(
  make: Make,
  words: PackWord[],
  shared: Shared,
): Promise<PuzzleOf<"word-search">> {
  const hasTwins = new Set(words.map(({ letters }) => letters)).size < words.length;
  const accents = (shared.isLowerCase || hasTwins) && { simplifyAccents: false };
  const level = SEARCH_LEVELS[orderOf(shared)];
  const making = make<"word-search">({ ...accents, level, requireDirections: level !== 1 });
  return orEasier(making, "directions", () => make({ ...accents, level: 1 }));
}

const gridOptions = ({ isLowerCase }: Shared) => ({ leaveOut: true, matchAccents: isLowerCase });

async function crossword(
  make: Make,
  words: PackWord[],
  shared: Shared,
): Promise<PuzzleOf<"criss-cross">> {
  // A beginner copies words, and cannot spell them yet.
  const help = orderOf(shared) <= GRADE_ORDER.cp ? "word-bank" : undefined;
  const puzzle = await make<"criss-cross">({ ...gridOptions(shared), help, lexiconClues: false });
  const entries = [...puzzle.across, ...puzzle.down];
  // Its only clue may have named another answer.
  for (const entry of entries.filter(({ clue, picture }) => !clue && !picture)) {
    const picture = words.find(({ noun }) => keyOf(noun) === keyOf(entry.word))?.sparePicture;
    if (picture) entry.picture = picture;
  }
  const bare = entries.filter(({ clue, picture }) => !clue && !picture).map(({ word }) => word);
  if (bare.length === 0) return puzzle;
  throw new PuzzleGenerationError("INVALID_WORD", "", { reason: "no-clue", words: bare });
}

async function splitWords(
  make: Make,
  words: PackWord[],
  shared: Shared,
): Promise<PuzzleOf<"split-words">> {
  const making = make<"split-words">({ level: SPLIT_LEVELS[orderOf(shared)] });
  const puzzle = await orEasier(making, "three-parts", () => make({ level: 1 }));
  // Where cuts leave a doubt, a child needs the words, unless she can read true clues for it.
  const clues =
    orderOf(shared) > GRADE_ORDER.ce1
      ? words.flatMap(({ entry }) => entry.clue ?? entry.clues)
      : [];
  const isUnsettled = ({ clue, picture }: (typeof puzzle.pairs)[number]) =>
    clue && !picture && !clues.includes(clue);
  if (puzzle.showClues && puzzle.pairs.some(isUnsettled)) puzzle.help = "word-bank";
  return puzzle;
}

export function puzzleOf(
  kind: PackKind,
  words: PackWord[],
  shared: Shared,
  seed: number,
): Promise<PuzzleOf<PackKind>> {
  const { grade, language, signal, earlier } = shared;
  const request: object = { kind, words: words.map(({ entry }) => entry), seed, grade, language };
  const make: Make = <K extends PackKind>(own: object) =>
    makePuzzle({ ...request, ...own } as SingleRequest<K>, { signal });
  if (kind === "word-search") return wordSearch(make, words, shared);
  if (kind === "criss-cross") return crossword(make, words, shared);
  if (kind === "split-words") return splitWords(make, words, shared);
  // In the crossword's own layout, its answers could be copied from there.
  const grids = earlier.filter((puzzle) => puzzle.kind === "criss-cross");
  const exclude = grids.map(({ id }) => id.replace("criss-cross", kind));
  return make({ ...gridOptions(shared), exclude });
}
