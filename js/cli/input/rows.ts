// Reads the rows of a JSON or JSON Lines file of any size.
import { heldItems, HOLDERS, parseJson } from "../../run/saved.js";
import { EXIT, Failure } from "../failure.js";
import { at, joined, lineNumber, type Message } from "../language.js";
import { nameOf, NOT_JSON, readParts } from "./files.js";

/** A value and where it stands in its file, or why nothing could be read there. */
export type Row = { place: Message } & ({ value: unknown } | { fault: Message });

const LINE_END = /\r\n|[\r\n]/;

export function placeOfRow(path: string, { place }: Row): Message {
  return joined([nameOf(path), place], { en: " ", fr: ", " });
}

/** The place of an item of a file, from 1. */
export function itemNumber(number: number): Message {
  return { en: `#${number}`, fr: `nº ${number}` };
}

function parseLine(line: string): unknown {
  return parseJson(line.replace(/,\s*$/, ""));
}

/** Whether rows stand a line each, with no brackets around them. The first may be damaged. */
function isJsonLines(text: string): boolean {
  const lines = text.trim().split(LINE_END, 100);
  const isRow = (line: string): boolean => line.startsWith("{") && parseLine(line) !== undefined;
  return !/^\[|^\{\s*$|\[\s*$/.test(lines[0] ?? "") && lines.some(isRow);
}

/** A line that cannot be read is one fault, and the others go on. */
async function* rowsOfLines(parts: AsyncIterable<string>): AsyncGenerator<Row> {
  let number = 0;
  for await (const text of parts) {
    for (const line of text.replace(/(\r\n|[\r\n])$/, "").split(LINE_END)) {
      const place = lineNumber(++number);
      if (line.trim() === "") continue;
      const value = parseLine(line);
      yield typeof value === "object" ? { place, value } : { place, fault: NOT_JSON };
    }
  }
}

/** The rows of arrays and objects, as they end. Nothing after a fault can be trusted. */
async function* rowsOfDocuments(parts: AsyncIterable<string>, name: Message): AsyncGenerator<Row> {
  const { JSONParser } = await import("@streamparser/json");
  const paths = ["$", "$.*", ...HOLDERS.map((holder) => `$.${holder}.*`)];
  const parser = new JSONParser({ paths, separator: "" });
  const ready: Row[] = [];
  let [count, line, lastFilled] = [0, 1, 1];
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length > 1 && Array.isArray(value)) return;
    // A row leaves its array, so that memory stays flat.
    if (Array.isArray(parent)) parent.pop();
    else if (stack.length > 0 || heldItems(value)) return;
    ready.push({ place: itemNumber(++count), value });
  };
  let fault = {
    en: "this is not valid JSON, so nothing after it was checked.",
    fr: "ce JSON est incorrect, et la suite n’a pas été vérifiée.",
  };
  try {
    for await (const text of parts) {
      for (const piece of text.split(/(?<=\n|\r(?!\n))/)) {
        if (piece.trim() !== "") lastFilled = line;
        parser.write(piece);
        if (/[\r\n]$/.test(piece)) line++;
        yield* ready.splice(0);
      }
    }
    fault = {
      en: "the JSON ends too soon, so rows may be missing.",
      fr: "le JSON s’arrête trop tôt, et il manque peut-être des grilles.",
    };
    parser.end();
  } catch (error) {
    if (error instanceof Failure) throw error;
    yield* ready;
    if (count > 0) return yield { place: lineNumber(lastFilled), fault };
    const cause = {
      en: "this is not JSON or JSON Lines. Give a puzzle saved as JSON, or an export of them.",
      fr: "ce n’est ni du JSON ni du JSON Lines. Donnez une grille enregistrée en JSON, ou un export de grilles.",
    };
    const place = joined([name, lineNumber(lastFilled)], { en: ": ", fr: ", " });
    throw new Failure(at(place, cause), EXIT.failed);
  }
}

async function* textParts(path: string): AsyncGenerator<string> {
  const { decodeText } = await import("../../readers/decode.js");
  for await (const bytes of readParts(path, ["\n", "\r", "}"])) yield decodeText(bytes);
}

/** Every row of a file: a line of JSON Lines, an item of an array, or the one object. */
export async function* readRows(path: string): AsyncGenerator<Row> {
  const parts = textParts(path);
  const first = ((await parts.next()).value ?? "") as string;
  const second = await parts.next();
  const whole = second.done ? parseJson(first) : undefined;
  if (whole !== undefined) {
    for (const [index, value] of (heldItems(whole) ?? [whole]).entries())
      yield { place: itemNumber(index + 1), value };
    return;
  }
  async function* all(): AsyncGenerator<string> {
    yield first;
    if (!second.done) yield second.value;
    yield* parts;
  }
  yield* isJsonLines(first) ? rowsOfLines(all()) : rowsOfDocuments(all(), nameOf(path));
}
