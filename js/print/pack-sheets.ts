// The sheets of one kind in a pack: how its words are shared out, and which it does without.
import { PuzzleGenerationError, type PuzzleErrorCode, type PuzzleErrorDetails } from "../errors.js";
import { messageFor } from "../messages.js";
import { nounOf } from "../sources/articles.js";
import { hasClue } from "../sources/entry.js";
import type { LeftOut, Pack } from "./pack.js";
import { orderOf, puzzleOf, type PackKind, type Shared } from "./pack-puzzles.js";
import { keyOf, type PackWord } from "./pack-words.js";

/** Why words are left out. */
type Cause = { code: PuzzleErrorCode; details: PuzzleErrorDetails };

/** With fewer words, a puzzle solves itself. */
const FEWEST_WORDS = 3;
/** By the order of a grade: the most words on a sheet, and the most letters that leave a grid large cells. */
const MOST_WORDS = [8, 12, 15, 20, 20, 20, 20];
const MOST_LETTERS = [50, 70, 100, 160, 160, 160, 160];
/** Mots coupés need a line to write on for each word. */
const MOST_PAIRS = 15;
/** The failures that a list is to blame for. */
const OF_WORDS = ["INVALID_WORD", "PLACEMENT_FAILED", "INSUFFICIENT_WORD_BANK"];

const nounsOf = (words: readonly PackWord[]): string[] => words.map(({ noun }) => noun);

/** The words in the fewest sheets that hold them, of about one size. */
function groupsOf(kind: PackKind, words: readonly PackWord[], order: number): PackWord[][] {
  const most = Math.min(MOST_WORDS[order] ?? 1, kind === "split-words" ? MOST_PAIRS : Infinity);
  const isWritten = kind === "criss-cross" || kind === "fill-in";
  const letters = isWritten ? keyOf(nounsOf(words).join("")).length : 0;
  const byLetters = Math.min(
    Math.ceil(letters / (MOST_LETTERS[order] ?? 1)),
    Math.floor(words.length / (FEWEST_WORDS + 1)),
  );
  const count = Math.max(Math.ceil(words.length / most), byLetters);
  const start = (group: number) => Math.ceil((group * words.length) / count);
  return Array.from({ length: count }, (_, group) => words.slice(start(group), start(group + 1)));
}

/** What keeps a word off every sheet of a kind, whatever the others on it. */
function obstacleTo(
  word: PackWord,
  kind: PackKind,
  before: PackWord[],
  shared: Shared,
): PuzzleErrorDetails | undefined {
  if (kind === "word-search") return undefined;
  const twin = before.find(({ letters }) => letters === word.letters);
  if (twin) return { reason: "repeat", other: twin.noun };
  if (kind !== "criss-cross" || word.entry.picture) return undefined;
  // A child of five cannot read a clue.
  if (shared.grade === "maternelle") return { reason: "no-picture" };
  return hasClue(word.entry) || word.sparePicture ? undefined : { reason: "no-clue" };
}

/** Adds a note, or adds its words to the one that has the same reason. */
function addNote(
  notes: LeftOut[],
  kind: PackKind,
  { code, details }: Cause,
  whole?: string[],
): void {
  // An index would be that of a sheet, and the engine's remedies are for a single puzzle.
  const { field: _field, problem: _problem, needed: _needed, ...facts } = details;
  const isSame = (note: LeftOut) =>
    !note.whole && note.details.reason === facts.reason && facts.reason !== "repeat";
  const same = whole ? undefined : notes.find(isSame);
  if (same) notes.splice(notes.indexOf(same), 1);
  facts.words = [...(same?.words ?? []), ...(facts.words ?? [])];
  if (same?.details.causes) facts.causes = [same.details.causes, facts.causes].flat();
  const message = messageFor({ code, details: facts }, "en");
  notes.push({
    kind,
    words: whole ?? facts.words,
    ...(whole && { whole: true }),
    code,
    message,
    details: facts,
  });
}

/** The sheets of one kind. A word that is refused is taken out, and the others are shared out again. */
export async function sheetsOf(
  kind: PackKind,
  all: readonly PackWord[],
  shared: Shared,
  seedAt: (sheet: number) => number,
): Promise<Pick<Pack, "puzzles" | "leftOut">> {
  const refused: LeftOut[] = [];
  let kept: PackWord[] = [];
  for (const word of all) {
    const obstacle = obstacleTo(word, kind, kept, shared);
    if (!obstacle) kept.push(word);
    else
      addNote(refused, kind, {
        code: "INVALID_WORD",
        details: { ...obstacle, words: [word.noun] },
      });
  }
  sharing: for (;;) {
    const [puzzles, leftOut]: [Pack["puzzles"], LeftOut[]] = [[], [...refused]];
    for (const [sheet, words] of groupsOf(kind, kept, orderOf(shared)).entries()) {
      if (kind !== "word-search" && words.length < FEWEST_WORDS) {
        const details = { reason: "too-few-words", fewest: FEWEST_WORDS };
        addNote(leftOut, kind, { code: "INSUFFICIENT_WORD_BANK", details }, nounsOf(words));
        continue;
      }
      try {
        const puzzle = await puzzleOf(kind, words, shared, seedAt(sheet));
        const lost = "leftOut" in puzzle ? (puzzle.leftOut ?? []) : [];
        const uncrossed = new PuzzleGenerationError("PLACEMENT_FAILED", "", {
          reason: "room",
          words: lost,
        });
        if (lost.length > 0 && words.length - lost.length < FEWEST_WORDS) throw uncrossed;
        if (lost.length > 0) addNote(leftOut, kind, uncrossed);
        puzzles.push(puzzle);
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError) || !OF_WORDS.includes(error.code))
          throw error;
        const named = (error.details.words ?? []).map((word) => keyOf(nounOf(word, shared)));
        const rest = kept.filter(({ noun }) => !named.includes(keyOf(noun)));
        if (rest.length === kept.length || rest.length === 0) {
          addNote(leftOut, kind, error, nounsOf(words));
          continue;
        }
        addNote(refused, kind, error);
        kept = rest;
        continue sharing;
      }
    }
    const last = leftOut.at(-1);
    if (last && puzzles.length === 0) last.whole = true;
    return { puzzles, leftOut };
  }
}
