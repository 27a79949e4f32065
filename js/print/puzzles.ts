// Puzzles as crates/print-wire reads them: a line of JSON each.
import { yieldToEventLoop } from "../facade/event-loop.js";
import { encodeRequest } from "../facade/request.js";
import { MAX_PUZZLES, MAX_PUZZLES_BYTES, PRINTED_KINDS } from "../generated/print.js";
import { isRecord, mustBe, overLimit } from "../options.js";

/** About a millisecond of encoding. */
const PART_CHARACTERS = 100_000;

/** Only what a page shows: a stored row's other columns may hold anything. */
function lineOf(puzzle: unknown, field: string): string {
  const given = isRecord(puzzle) ? puzzle : {};
  const kind = PRINTED_KINDS.find(({ knownBy }) => knownBy.some((name) => given[name] != null));
  if (!kind) throw mustBe(field, "a word search, a stored row, a sudoku or a crossword", puzzle);
  const shown: Record<string, unknown> = {};
  for (const [name, member] of kind.fields) {
    const value = given[name];
    if (member === undefined) shown[name] = value;
    else if (isRecord(value)) shown[name] = { ...(shown[name] as object), [member]: value[member] };
  }
  // These may be relations or other values that a page has no use for.
  for (const name of ["difficulty", "language", "url"]) {
    const value = shown[name];
    const text = isRecord(value) ? value.slug : value;
    shown[name] = typeof text === "string" ? text : undefined;
  }
  return `${encodeRequest("", shown)}\n`;
}

/** Encodes one puzzle at once, and many in turns, so that the event loop keeps running. */
export async function encodePuzzles(
  given: unknown,
  signal: AbortSignal | undefined,
): Promise<{ data: Uint8Array; count: number }> {
  const encoder = new TextEncoder();
  if (!Array.isArray(given)) return { data: encoder.encode(lineOf(given, "puzzle")), count: 1 };
  if (given.length > MAX_PUZZLES) throw overLimit("puzzles", given.length, MAX_PUZZLES, "entries");
  const puzzles: unknown[] = Array.from(given);
  const parts: Uint8Array[] = [];
  let [lines, size] = ["", 0];
  for (const [index, puzzle] of puzzles.entries()) {
    lines += lineOf(puzzle, `puzzles[${index}]`);
    if (lines.length < PART_CHARACTERS && index + 1 < puzzles.length) continue;
    const part = encoder.encode(lines);
    [lines, size] = ["", size + part.length];
    if (size > MAX_PUZZLES_BYTES)
      throw overLimit("puzzles", size, MAX_PUZZLES_BYTES, "bytes or more");
    parts.push(part);
    await yieldToEventLoop();
    signal?.throwIfAborted();
  }
  const data = new Uint8Array(size);
  size = 0;
  for (const part of parts) {
    data.set(part, size);
    size += part.length;
    await yieldToEventLoop();
  }
  return { data, count: puzzles.length };
}
