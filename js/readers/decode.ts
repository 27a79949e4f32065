import { mustBe, overLimit } from "../options.js";
import { bytesOf } from "./bytes.js";
import { byteString, decodeBytes } from "./encodings.js";
import { lineAt, type Fault } from "./fault.js";
import { foreignKind } from "./foreign.js";

/** A file's text, or its bytes in UTF-8, UTF-16 or Windows-1252. */
export type FileContent = string | Uint8Array | ArrayBuffer;

/** A line that is not blank, and its number from 1. */
export type Line = { text: string; line: number };

const MAX_FILE_BYTES = 16 * 1024 * 1024;
const SIGNATURE_BYTES = 65_536;

// oxlint-disable no-control-regex -- control characters are the subject
const LINE_END = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const COLOUR_CODE = /\x1B\[[\d;]{0,20}m/g;
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
// Fixed-width exports pad with NUL, and DOS ends a file with Ctrl-Z.
const PADDING = /(?<=[^\0\x1A])[\0\x1A]{1,64}(?=$|[\n\t;,"])/g;
const CONTROL = /[\0-\x08\x0E-\x1F\x7F-\x9F]/;
// oxlint-enable no-control-regex
const GARBLED = /\uFFFD|Ã[\u00A0-\u00BF‰€]|Å[“’]|â€/;
const CODE_FENCE = /^```[\w-]*[ \t]*$/gm;

/** Drops what an editor would not show. */
export function withoutInvisibles(text: string): string {
  return text.replace(COLOUR_CODE, "").replace(INVISIBLE, "").replace(PADDING, "");
}

/** Refuses text that holds a control character, or accents that an earlier conversion lost. */
export function flawIn(text: string): { offset: number; cause: string } | undefined {
  const control = CONTROL.exec(text);
  if (control) {
    const code = control[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
    const cause = `there is a control character (U+${code}). Only plain text can be read.`;
    return { offset: control.index, cause };
  }
  const garbled = GARBLED.exec(text);
  if (!garbled) return undefined;
  const cause = `"${garbled[0]}" is what a wrong encoding leaves of a letter. Use the original file.`;
  return { offset: garbled.index, cause };
}

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw overLimit("The file", bytes, MAX_FILE_BYTES, "bytes");
}

/** A file as clean text with `\n` line ends. Every line keeps its number. */
export function decode(content: FileContent, fault: Fault): string {
  const source = typeof content === "string" ? content : bytesOf(content);
  if (source === undefined)
    throw mustBe("content", "a file's text or bytes (string, Uint8Array or ArrayBuffer)", content);
  checkSize(source.length);
  const isText = typeof source === "string";
  if (isText && source.length > MAX_FILE_BYTES / 3) {
    checkSize(new TextEncoder().encode(source).length);
  }
  const kind = foreignKind(isText ? source : byteString(source.subarray(0, SIGNATURE_BYTES)));
  if (kind) throw fault(undefined, kind);

  const decoded = isText ? source : decodeBytes(source, fault);
  const text = withoutInvisibles(decoded.replace(LINE_END, "\n")).replace(CODE_FENCE, "");
  const flaw = flawIn(text);
  if (flaw) throw fault(lineAt(text, flaw.offset), flaw.cause);
  return text;
}

/** The lines that are not blank, trimmed of spaces. Tabs stay: they may part empty cells. */
export function* linesOf(text: string): Generator<Line> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const whole = text.slice(start, end);
    start = end + 1;
    if (whole.includes("\t")) yield { text: whole, line };
    else if (whole.trim() !== "") yield { text: whole.trim(), line };
  }
}
