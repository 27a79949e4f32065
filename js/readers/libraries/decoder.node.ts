// The libraries load on first use: the detector alone would double the time of an import.
import loadDetector from "#lazy/jschardet";
import loadIconv from "#lazy/iconv-lite";
import loadSignatures from "#lazy/magic-bytes";
import { DETECTION, SINGLE_BYTE, withoutInitials, type Decoded } from "./detection.js";

/** Bytes as text, with no check of what they hold. */
export function decodeBytes(bytes: Uint8Array): Decoded {
  const { chardet } = loadDetector();
  const iconv = loadIconv();
  const encoding = chardet.detect(withoutInitials(bytes), DETECTION).encoding ?? SINGLE_BYTE;
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** The types of file whose signature these bytes start with, such as `png`. */
export function fileTypesOf(bytes: Uint8Array): string[] {
  return loadSignatures().filetypename(bytes);
}
