// iconv-lite needs Node's `Buffer`. A browser's own decoder knows the same encodings.
import { chardet } from "jschardet";
import { filetypename } from "magic-bytes.js";
import { DETECTION, SINGLE_BYTE, withoutInitials, type Decoded } from "./detection.js";

/** Bytes as text, with no check of what they hold. */
export function decodeBytes(bytes: Uint8Array): Decoded {
  const encoding = chardet.detect(withoutInitials(bytes), DETECTION).encoding ?? SINGLE_BYTE;
  // `TextDecoder` spells these names another way, and does not read a byte order mark.
  const label = encoding === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : encoding;
  // Unless it streams, that of Node 20 reads Windows-1252 as Latin-1, which has no œ.
  const stream = encoding === SINGLE_BYTE;
  return { text: new TextDecoder(label.replace("16-", "16")).decode(bytes, { stream }), encoding };
}

/** The types of file whose signature these bytes start with, such as `png`. */
export function fileTypesOf(bytes: Uint8Array): string[] {
  return filetypename(bytes);
}
