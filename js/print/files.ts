// Fonts and logos. Calls that are given the same array share one copy of it, however many wait.
import { MAX_FONT_BYTES, MAX_LOGO_BYTES } from "../generated/print.js";
import { mustBe, overLimit } from "../options.js";
import { bytesOf } from "../readers/bytes.js";
import { BOLD_BASE64, REGULAR_BASE64 } from "./font-bytes.js";
import type { PrintOptions } from "./types.js";

/** The files of a call, under the names that crates/print-wire knows. */
export type Files = Record<string, Uint8Array>;

const FONT = { format: "a TTF or OTF file", limit: MAX_FONT_BYTES };
const FORMATS = {
  font: FONT,
  boldFont: FONT,
  logo: { format: "a PNG, JPEG or SVG file", limit: MAX_LOGO_BYTES },
};

/** What each of the callers' arrays last held. The engine keeps a file as long as this copy lives. */
const copies = new WeakMap<object, Uint8Array>();
let builtIn: Files | undefined;

export function decode(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  // Four bytes at a time, since a font of several megabytes is compared at every call.
  const first = new DataView(a.buffer, a.byteOffset);
  const second = new DataView(b.buffer, b.byteOffset);
  const end = a.length - (a.length % 4);
  for (let at = 0; at < end; at += 4)
    if (first.getInt32(at, true) !== second.getInt32(at, true)) return false;
  return a.subarray(end).every((byte, at) => byte === b[end + at]);
}

/** The built-in font, and those of the caller's files that were given. */
export function filesOf(given: Pick<PrintOptions, keyof typeof FORMATS>): Files {
  if (given.boldFont != null && given.font == null)
    throw mustBe("font", "given with boldFont", given.font);
  builtIn ??= { regular: decode(REGULAR_BASE64), bold: decode(BOLD_BASE64) };
  const files = { ...builtIn };
  for (const [field, { format, limit }] of Object.entries(FORMATS)) {
    const file = given[field as keyof typeof FORMATS];
    if (file == null) continue;
    const bytes = bytesOf(file);
    if (!bytes) throw mustBe(field, `the bytes of ${format}`, file);
    if (bytes.length > limit) throw overLimit(field, bytes.length, limit, "bytes");
    const known = copies.get(file);
    files[field] = known && areEqual(known, bytes) ? known : bytes.slice();
    copies.set(file, files[field]);
  }
  return files;
}
