// Reads puzzles and stored rows out of JSON or JSON Lines.
import { firstBadLine } from "../../readers/json.js";
import { EXIT, Failure } from "../failure.js";
import { nameOf, readParts } from "../input.js";

/** A puzzle, or what stands in its place, and where it is in its file. */
export type Row = { place: string; value: Record<string, unknown> };

const JSON_COLUMNS = {
  gridData: "grid_data",
  wordList: "word_list",
  solutionData: "solution_data",
};
const HOLDERS = ["rows", "puzzles", "data", "successes"];

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** PowerShell redirects in UTF-16. */
function decode(bytes: Buffer): string {
  const order = { fffe: "utf-16le", feff: "utf-16be" }[bytes.subarray(0, 2).toString("hex")];
  return new TextDecoder(order).decode(bytes);
}

/** Some exports write JSON columns as strings, or name them in snake case. */
function rowOf(value: unknown, place: string): Row {
  const outer = Object(value) as Record<string, unknown>;
  const row = { ...outer, ...(outer.result as object | undefined) } as Record<string, unknown>;
  for (const [name, alias] of Object.entries(JSON_COLUMNS)) {
    const column = row[name] ?? row[alias];
    row[name] = typeof column === "string" ? (parse(column) ?? column) : column;
  }
  return { place, value: row };
}

function rowsOf(document: unknown): Row[] {
  const holder = Object(document) as Record<string, unknown>;
  const items = [document, ...HOLDERS.map((name) => holder[name])].find(Array.isArray) ?? [
    document,
  ];
  return items.map((item: unknown, index) => rowOf(item, `#${index + 1}`));
}

function parseLine(line: string): unknown {
  return parse(line.replace(/,\s*$/, ""));
}

/** A long array that a batch wrote has a row on each line too, between its brackets. */
function isBlank(line: string): boolean {
  return /^\s*[[\]]?\s*$/.test(line);
}

/** Whether rows stand a line each. After the first line, a deeply indented object is part of one. */
function hasRowLines(lines: string[]): boolean {
  const [first, ...rest] = lines.filter((line) => !isBlank(line));
  const isRow = (line: string): boolean => typeof parseLine(line) === "object";
  return (
    first === undefined ||
    isRow(first) ||
    rest.some((line) => /^\s{0,2}\{/.test(line) && isRow(line))
  );
}

/** Every row of a file. A line of JSON Lines that cannot be read is an `Error`, and the rest go on. */
export async function* readRows(path: string): AsyncGenerator<Row | Error> {
  for await (const { bytes, linesBefore } of readParts(path)) {
    const text = decode(bytes);
    const whole = linesBefore === 0 ? parse(text) : undefined;
    if (whole !== undefined) {
      yield* rowsOf(whole);
      continue;
    }
    const lines = text.split(/\r\n|[\r\n]/);
    if (linesBefore === 0 && !hasRowLines(lines)) {
      const cause =
        "this is not JSON or JSON Lines. Give a puzzle saved as JSON, or an export of stored rows.";
      throw new Failure(`${nameOf(path)}: line ${firstBadLine(text)}: ${cause}`, EXIT.failed);
    }
    for (const [index, line] of lines.entries()) {
      const place = `line ${linesBefore + index + 1}`;
      if (isBlank(line)) continue;
      const value = parseLine(line);
      yield typeof value === "object"
        ? rowOf(value, place)
        : new Error(`${nameOf(path)} ${place}: this is not valid JSON.`);
    }
  }
}
