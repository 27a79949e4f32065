// What the Node and browser decoders share.
import type { chardet } from "jschardet";

/** A file's text, and the name of the encoding that it was read in. */
export type Decoded = { text: string; encoding: string };

/** The encoding of bytes that are not text: it has a character for each, so the check sees them. */
export const SINGLE_BYTE = "Windows-1252";

/** The whole file is examined, since its first accent may be near the end. */
export const DETECTION: chardet.DetectOptions = {
  maxBytes: 16 * 1024 * 1024,
  includeEncodings: ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"],
};

/** Two opening capitals say nothing of the encoding, and would make `BMX` a bitmap's signature. */
export function withoutInitials(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(/[A-Z]{2}/.test(String.fromCharCode(...bytes.subarray(0, 2))) ? 2 : 0);
}
