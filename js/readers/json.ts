import { describe } from "../options.js";
import { linesOf } from "./decode.js";
import { lineAt, type Fault } from "./fault.js";

/** A JSON value, with its line if the file is JSON Lines. */
export type JsonDocument = { value: unknown; line?: number };

/** Whether text sets out to be JSON. A checklist (`[ ] chat`) and a `[Section]` do not. */
export function looksLikeJson(text: string): boolean {
  const start = text.trimStart().replace(/^(\/\/.*\n\s*){1,20}/, "");
  return /^[[{]/.test(start) && !/^\[[ xX]\] +\S|^\[(?!null)\p{L}[\p{L} ]*\] *\n/u.test(start);
}

/** The one value of a JSON file, or the value of each line of a JSON Lines file. */
export function readJson(text: string, fault: Fault): JsonDocument[] {
  const whole = tryParse(text);
  if (whole) return [whole];
  const documents: JsonDocument[] = [];
  for (const { text: record, line } of linesOf(text)) {
    if (record.trim() === "") continue;
    const document = tryParse(record);
    if (document) documents.push({ ...document, line });
    else if (documents.length === 0) throw syntaxFault(text, 1, fault);
    else throw syntaxFault(record, line, fault);
  }
  return documents;
}

function tryParse(text: string): JsonDocument | undefined {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return undefined;
  }
}

function syntaxFault(text: string, firstLine: number, fault: Fault): Error {
  const offset = firstBadToken(text);
  const rest = text.slice(offset, offset + 20).split("\n")[0];
  const cause = rest ? `the JSON is not valid at ${describe(rest)}.` : "the JSON ends too soon.";
  return fault(firstLine + firstBadLine(text, offset) - 1, cause);
}

/** The line on which JSON goes wrong, or its last if it ends too soon. */
export function firstBadLine(text: string, offset: number = firstBadToken(text)): number {
  return lineAt(text, Math.min(offset, text.trimEnd().length));
}

/** Where JSON goes wrong. `JSON.parse` does not say, or says it differently in each browser. */
function firstBadToken(text: string): number {
  const token = /\s*("(?:[^"\\\n]|\\.){0,9999}"|-?\d[\d.eE+-]*|true|false|null|[[\]{}:,]|)/y;
  let previous = "";
  for (;;) {
    const next = token.exec(text)?.[1] ?? "";
    const followsValue = !"[{:,".includes(previous);
    const isClosing = "]}".includes(next);
    const fits = isClosing ? previous !== "," : ":,".includes(next) === followsValue;
    if (next === "" || !fits) return token.lastIndex - next.length;
    previous = next;
  }
}
