import { decodeBytes, fileTypesOf } from "#readers/decoder";
import { describe, mustBe } from "../options.js";
import { bytesOf } from "./bytes.js";
import { lineAt, wordFault, type Fault } from "./fault.js";
import { describeBinary } from "./foreign.js";
import { SINGLE_BYTE } from "./libraries/detection.js";
import { checkSize, checkText, cleanText, tidy } from "./text.js";

/** A file's text, or its bytes in UTF-8, UTF-16 or Windows-1252. */
export type FileContent = string | Uint8Array | ArrayBuffer;

const SIGNATURE_BYTES = 512;

// oxlint-disable-next-line no-control-regex -- no text file holds these
const BINARY = /[\0-\x06]|^\x1F|^ÐÏ\x11|^‰PNG|^ÿØÿ/;
// Text with a few stray zero bytes can pass for UTF-16 with no mark, and then reads as Chinese.
const NOT_UTF_16 = /[\u3400-\u9FFF]/;
// What Mac Roman, the DOS code pages and non-Latin encodings look like when read as Windows-1252.
// A word processor may turn the apostrophe of l‘école the wrong way.
const OTHER_ENCODING =
  /[‚ƒ„†‡ˆ‰˜›]\p{L}|\p{L}[‚ƒ„†‡ˆ‰˜‹ŽŠ]|Ž\p{Ll}|\p{L}[“”•™…¢£¤¡]\p{Ll}|\p{L}{2}(?<![qQ]u|rd)‘\p{Ll}|[À-ÿ]{4}/u;

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252. Binary data and other encodings are refused.
 * @example readWordLists(decodeFile(await file.arrayBuffer()))
 */
export function decodeFile(bytes: Uint8Array | ArrayBuffer): string {
  const source = bytesOf(bytes);
  if (!source) throw mustBe("bytes", "a Uint8Array or an ArrayBuffer", bytes);
  return decodeAndCheck(source, wordFault).written;
}

/** A file's text or bytes as tidy, checked text. */
export function textOf(content: FileContent, fault: Fault): string {
  if (typeof content === "string") return cleanText(content, fault);
  const bytes = bytesOf(content);
  if (bytes) return decodeAndCheck(bytes, fault).text;
  throw mustBe("content", "a file's text or bytes (string, Uint8Array or ArrayBuffer)", content);
}

function decodeAndCheck(bytes: Uint8Array, fault: Fault): { written: string; text: string } {
  checkSize(bytes.length);
  const { text: written, encoding } = decodeBytes(bytes);
  const text = tidy(written);
  if (BINARY.test(text)) {
    throw fault(
      undefined,
      describeBinary(fileTypesOf(bytes.subarray(0, SIGNATURE_BYTES)), text),
      "not-text",
    );
  }
  if (encoding.startsWith("utf-16-") && NOT_UTF_16.test(text)) {
    const cause = "This file holds zero bytes, and does not read as UTF-16. Save it as UTF-8.";
    throw fault(undefined, cause, "encoding");
  }
  checkText(text, fault);
  const at = encoding === SINGLE_BYTE ? text.search(OTHER_ENCODING) : -1;
  if (at < 0) return { written, text };
  const [line] = text.slice(text.lastIndexOf("\n", at) + 1).split("\n", 1);
  const cause = `${describe(line)} is not in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.`;
  throw fault(lineAt(text, at), cause, "encoding");
}
