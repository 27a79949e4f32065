import { mustBe, overLimit } from "../options.js";
import { bytesOf } from "../readers/bytes.js";

/** In base 64 this still leaves a request room for its puzzles. */
const MAX_FONT_BYTES = 11_000_000;
/** A multiple of three, so that the parts join with no padding. */
const BYTES_PER_PART = 8190;

/** A caller's font as a request carries it. */
export function encodeFont(field: string, font: unknown): string | undefined {
  if (font == null) return undefined;
  const bytes = bytesOf(font);
  if (!bytes) throw mustBe(field, "the bytes of a TTF or OTF file", font);
  if (bytes.length > MAX_FONT_BYTES) throw overLimit(field, bytes.length, MAX_FONT_BYTES, "bytes");
  let encoded = "";
  for (let at = 0; at < bytes.length; at += BYTES_PER_PART) {
    encoded += btoa(
      Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + BYTES_PER_PART)),
    );
  }
  return encoded;
}
