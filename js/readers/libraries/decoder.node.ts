// The libraries load on first use: the detector alone would double the time of an import.
import { createRequire } from "node:module";
import { DETECTION, SINGLE_BYTE, withoutInitials, type Decoded } from "./detection.js";

const require = createRequire(import.meta.url);

/** Bytes as text, with no check of what they hold. */
export function decodeBytes(bytes: Uint8Array): Decoded {
  const { chardet } = require("jschardet") as typeof import("jschardet");
  const iconv = require("iconv-lite") as typeof import("iconv-lite");
  const encoding = chardet.detect(withoutInitials(bytes), DETECTION).encoding ?? SINGLE_BYTE;
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** The types of file whose signature these bytes start with, such as `png`. */
export function fileTypesOf(bytes: Uint8Array): string[] {
  return (require("magic-bytes.js") as typeof import("magic-bytes.js")).filetypename(bytes);
}
