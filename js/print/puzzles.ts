// Puzzles as crates/print-wire reads them: a line of JSON each.
import { yieldToEventLoop } from "../facade/event-loop.js";
import { encodeRequest } from "../facade/request.js";
import { MAX_PUZZLES, MAX_PUZZLES_BYTES, PRINTED_KINDS } from "../generated/print.js";
import { kindOf } from "../kinds/kind-of.js";
import { isRecord, mustBe, overLimit } from "../options.js";
import { hasEmoji, isForeignPicture } from "../pictures/marks.js";

type Fields = Record<string, unknown>;

const PART_CHARACTERS = 1_000_000;
const PUZZLES_PER_TURN = 16;

const hasForeignPicture = (entry: unknown): entry is object =>
  isRecord(entry) && isForeignPicture(entry.picture);

/** A list of entries as it is, but for the pictures that are the site's own. */
function withoutForeignPictures(list: unknown): unknown {
  if (!Array.isArray(list) || !list.some(hasForeignPicture)) return list;
  return list.map((it) => (hasForeignPicture(it) ? { ...it, picture: undefined } : it));
}

/** Only what a page shows: a stored row's other columns may hold anything. */
function shownOf(puzzle: unknown, field: string, replaced: Fields): Fields {
  const given = isRecord(puzzle) ? puzzle : {};
  const kind = kindOf(puzzle);
  const drawing = PRINTED_KINDS.find(({ names }) => kind && names.includes(kind));
  if (!drawing) throw mustBe(field, "a word search, a stored row, a sudoku or a crossword", puzzle);
  const shown: Fields = {};
  for (const [name, member] of drawing.fields) {
    const value = name in replaced ? replaced[name] : given[name];
    if (member === undefined) shown[name] = withoutForeignPictures(value);
    else if (isRecord(value)) shown[name] = { ...(shown[name] as object), [member]: value[member] };
  }
  shown.kind = kind;
  // A stored row's `level` is the site's own.
  if (given.kind !== kind || ![1, 2, 3, 4, 5].includes(given.level as number)) delete shown.level;
  shown.difficulty ??= given.difficultyId;
  shown.grade ??= given.gradeId;
  // These may be relations or other values that a page has no use for.
  for (const name of ["difficulty", "language", "url", "grade", "help"]) {
    const value = shown[name];
    const text = isRecord(value) ? value.slug : value;
    shown[name] = typeof text === "string" ? text : undefined;
  }
  shown.script &&= [shown.script].flat().filter((name) => typeof name === "string");
  shown.dyslexia = shown.dyslexia === true || undefined;
  return shown;
}

const lineOf = (shown: Fields): string => `${encodeRequest("", shown)}\n`;

/** The lines of a document's puzzles. Small documents have only the last part. */
export type EncodedPuzzles = {
  count: number;
  sent: Uint8Array[];
  last: Uint8Array;
  hasCursive: boolean;
};

/**
 * Encodes one puzzle at once, and many in turns, so that the event loop keeps running. Each full
 * part goes to `send`, since copying them all to the engine in one turn would take too long.
 * `replacedAt` gives the fields that options replace, whatever the puzzle holds there.
 */
export async function encodePuzzles(
  given: unknown,
  replacedAt: (index: number) => Fields,
  send: (part: Uint8Array) => Promise<unknown>,
  signal: AbortSignal | undefined,
): Promise<EncodedPuzzles> {
  const isList = Array.isArray(given);
  if (isList && given.length > MAX_PUZZLES)
    throw overLimit("puzzles", given.length, MAX_PUZZLES, "entries");
  const puzzles: unknown[] = isList ? Array.from(given) : [given];
  const [encoder, sent] = [new TextEncoder(), [] as Uint8Array[]];
  let [lines, size, hasCursive] = ["", 0, false];
  const take = (): Uint8Array => {
    const part = encoder.encode(lines);
    [lines, size] = ["", size + part.length];
    if (size <= MAX_PUZZLES_BYTES) return part;
    throw overLimit("puzzles", size, MAX_PUZZLES_BYTES, "bytes or more");
  };
  for (const [index, puzzle] of puzzles.entries()) {
    const field = isList ? `puzzles[${index}]` : "puzzle";
    const shown = shownOf(puzzle, field, replacedAt(index));
    hasCursive ||= Array.isArray(shown.script) && shown.script.includes("cursive");
    let line = lineOf(shown);
    // A puzzle that no request made may still have an emoji beside a word.
    if (hasEmoji(line)) {
      const { redrawn } = await import("../pictures/puzzle.js");
      line = lineOf(shownOf(await redrawn(puzzle as object, false), field, replacedAt(index)));
    }
    lines += line;
    if (lines.length >= PART_CHARACTERS) {
      const part = take();
      sent.push(part);
      await send(part);
    } else if (index % PUZZLES_PER_TURN === PUZZLES_PER_TURN - 1) {
      await yieldToEventLoop();
      signal?.throwIfAborted();
    }
  }
  return { count: puzzles.length, sent, last: take(), hasCursive };
}
