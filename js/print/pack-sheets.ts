// The sheets of one kind in a pack: what a grade is given, and which words they do without.
import { PuzzleGenerationError } from "../errors.js";
import { GRADE_ORDER, type GradeSlug } from "../generated/wordsearch.js";
import type { PuzzleOf } from "../kinds/index.js";
import { isFrench } from "../language.js";
import { whyUncut } from "../messages/uncut.js";
import { describe } from "../options.js";
import type { RequestWord } from "../pictures/types.js";
import { makePuzzle, type SingleRequest } from "../run/make.js";
import { nounOf } from "../sources/articles.js";
import { wordOf } from "../sources/entry.js";
import { lexiconOf, withClues } from "../sources/lexicon.js";
import type { LeftOut, Pack } from "./pack.js";

export const PACK_KINDS = ["word-search", "criss-cross", "fill-in", "split-words"] as const;

/** A kind of puzzle in a pack. */
export type PackKind = (typeof PACK_KINDS)[number];

type Shared = {
  grade: GradeSlug | undefined;
  language: string | undefined;
  pictures: boolean | undefined;
  signal: AbortSignal | undefined;
  /** The puzzles of the kinds before. */
  earlier: Pack["puzzles"];
};

/** With fewer words, a puzzle solves itself. */
const FEWEST_WORDS = 3;
/** By the order of a grade: the most words on a sheet, and the level of a word search and of mots coupés. */
const MOST_WORDS = [8, 12, 15, 20, 20, 20, 20];
const SEARCH_LEVELS = [1, 1, 1, 2, 2, 3, 3];
const SPLIT_LEVELS = [1, 1, 1, 2, 3, 3, 3];
/** Mots coupés need a line to write on for each word. */
const MOST_PAIRS = 15;
/** How many layouts of a crossword are tried, for one whose pictures each have a cell. */
const LAYOUTS = 8;
/** The failures that a list is to blame for. */
const OF_WORDS = ["INVALID_WORD", "PLACEMENT_FAILED", "INSUFFICIENT_WORD_BANK"];

const orderOf = ({ grade }: Shared): number => GRADE_ORDER[grade ?? "ce1"];
const listed = (words: string[]): string => words.map(describe).join(", ");

/** A word as a puzzle and its errors spell it, whatever article or emoji it was typed with. */
function keyOf(entry: RequestWord, { language }: Shared): string {
  const text = String(wordOf(entry)).normalize();
  const noun = nounOf(text.replace(/^[^\p{L}\p{N}]+/u, ""), { language });
  return noun.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

/** `items` in the fewest groups of at most `most`, of about one size. */
function groupsOf<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const start = (group: number) => Math.ceil((group * items.length) / count);
  return Array.from({ length: count }, (_, group) => items.slice(start(group), start(group + 1)));
}

/** A word's only clue may name another answer, and then its picture serves. */
async function pictureUnclued({ across, down }: PuzzleOf<"criss-cross">): Promise<void> {
  for (const entry of [...across, ...down].filter(({ clue, picture }) => !clue && !picture)) {
    const picture = (await import("../pictures/set.js")).pictureOf(entry.word);
    if (picture) entry.picture = picture;
  }
}

/** A crossword asks only for what its pupil can be told: a child of five cannot read a clue. */
function refuseUnclued({ across, down }: PuzzleOf<"criss-cross">, needsPicture: boolean): void {
  const words = [...across, ...down]
    .filter(({ picture, clue }) => !picture && (needsPicture || !clue))
    .map(({ word }) => word);
  if (words.length === 0) return;
  const [reason, message] = needsPicture
    ? ["no-picture", `There is no picture for ${listed(words)}. Put an emoji beside each.`]
    : ["no-clue", `There is no clue for ${listed(words)}. Give each a clue or a picture.`];
  throw new PuzzleGenerationError("INVALID_WORD", message, { reason, words });
}

/** A picture goes in the cell before its word, and two in one cell are small for a child. */
function hasCrampedPictures({ across, down }: PuzzleOf<"criss-cross">): boolean {
  return across.some(
    ({ picture, row, col }) =>
      picture &&
      down.some((other) => other.picture && other.row === row + 1 && other.col === col - 1),
  );
}

async function sheetOf(
  kind: PackKind,
  words: RequestWord[],
  shared: Shared,
  seed: number,
): Promise<PuzzleOf<PackKind>> {
  const order = orderOf(shared);
  const isBeginner = order <= GRADE_ORDER.cp;
  const pictures = shared.pictures ?? isBeginner;
  const { grade, language, signal, earlier } = shared;
  const request: object = { kind, words, seed, grade, language, pictures: pictures || undefined };
  const make = <K extends PackKind>(own: object) =>
    makePuzzle({ ...request, ...own } as SingleRequest<K>, { signal });
  if (kind === "word-search") return make({ level: SEARCH_LEVELS[order] });
  if (kind === "fill-in") {
    // In the crossword's own layout, its answers could be copied from there.
    const grids = earlier.filter((puzzle) => puzzle.kind === "criss-cross");
    return make({
      leaveOut: true,
      exclude: grids.map(({ id }) => id.replace("criss-cross", kind)),
    });
  }
  if (kind === "criss-cross") {
    // A beginner copies words, and cannot spell them yet.
    const help = isBeginner ? "word-bank" : undefined;
    const exclude: string[] = [];
    const layOut = () => make<"criss-cross">({ leaveOut: true, help, exclude });
    let puzzle = await layOut();
    while (hasCrampedPictures(puzzle) && exclude.push(puzzle.id) < LAYOUTS) {
      const other = await layOut();
      if ((other.leftOut?.length ?? 0) <= (puzzle.leftOut?.length ?? 0)) puzzle = other;
    }
    if (shared.pictures !== false && isFrench(language)) await pictureUnclued(puzzle);
    refuseUnclued(puzzle, pictures && order === GRADE_ORDER.maternelle);
    return puzzle;
  }
  // Where two cuts leave a doubt, a clue settles it better than mixed letters do.
  const isClued = isFrench(language) && words.every((word) => typeof wordOf(word) === "string");
  const clued = isClued ? withClues(words, await lexiconOf(undefined), shared) : words;
  return make({ words: clued, level: SPLIT_LEVELS[order] }).catch((error: unknown) => {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    const { reason, words: uncut, causes } = error.details;
    if (reason === "three-parts") return make({ words: clued, level: 1 });
    if (reason !== "uncut") throw error;
    // The engine also asks for another list, and a pack goes on with this one.
    const details = { reason, words: uncut ?? [], causes };
    throw new PuzzleGenerationError(error.code, whyUncut(details, "en"), details);
  });
}

function tooFew(available: number): PuzzleGenerationError {
  const message = `A sheet needs ${FEWEST_WORDS} words, and ${available} suit it. Add words.`;
  const details = { fewest: FEWEST_WORDS, available };
  return new PuzzleGenerationError("INSUFFICIENT_WORD_BANK", message, details);
}

function uncrossed(words: string[]): PuzzleGenerationError {
  const message = `No place was found for ${listed(words)}. Add words that share their letters.`;
  return new PuzzleGenerationError("PLACEMENT_FAILED", message, { reason: "room", words });
}

/** The sheets of one kind. A word that is refused is taken out, and the others are shared out again. */
export async function sheetsOf(
  kind: PackKind,
  all: readonly RequestWord[],
  shared: Shared,
  seedAt: (sheet: number) => number,
): Promise<Pick<Pack, "puzzles" | "leftOut">> {
  const most = Math.min(
    MOST_WORDS[orderOf(shared)] ?? 1,
    kind === "split-words" ? MOST_PAIRS : Infinity,
  );
  const note = ({ code, message, details }: PuzzleGenerationError, words: string[]): LeftOut => ({
    kind,
    words,
    code,
    message,
    details,
  });
  const refused: LeftOut[] = [];
  let kept = all;
  sharing: for (;;) {
    const [puzzles, leftOut]: [Pack["puzzles"], LeftOut[]] = [[], [...refused]];
    for (const [sheet, words] of groupsOf(kept, most).entries()) {
      try {
        if (kind !== "word-search" && words.length < FEWEST_WORDS) throw tooFew(words.length);
        const puzzle = await sheetOf(kind, words, shared, seedAt(sheet));
        const lost = "leftOut" in puzzle ? (puzzle.leftOut ?? []) : [];
        if (lost.length > 0 && words.length - lost.length < FEWEST_WORDS) throw uncrossed(lost);
        if (lost.length > 0) leftOut.push(note(uncrossed(lost), lost));
        puzzles.push(puzzle);
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError) || !OF_WORDS.includes(error.code))
          throw error;
        const named = (error.details.words ?? []).map((word) => keyOf(word, shared));
        const rest = kept.filter((word) => !named.includes(keyOf(word, shared)));
        if (rest.length === kept.length || rest.length === 0) {
          const typed = words.map((word) => String(wordOf(word)));
          leftOut.push({ ...note(error, typed), whole: true });
          continue;
        }
        refused.push(note(error, error.details.words ?? []));
        kept = rest;
        continue sharing;
      }
    }
    return { puzzles, leftOut };
  }
}
