// Fonts and logos. The engine keeps each while its array lives, so a waiting call holds no copy.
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
  logo: { format: "a PNG or JPEG file", limit: MAX_LOGO_BYTES },
};

/** The engine knows a file by its view, so a caller's object always gets the same one. */
const views = new WeakMap<object, Uint8Array>();
let builtIn: Files | undefined;

function decode(base64: string): Uint8Array {
  const binary = atob(base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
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
    const bytes = views.get(file) ?? bytesOf(file);
    if (!bytes) throw mustBe(field, `the bytes of ${format}`, file);
    if (bytes.length > limit) throw overLimit(field, bytes.length, limit, "bytes");
    views.set(file, bytes);
    files[field] = bytes;
  }
  return files;
}
