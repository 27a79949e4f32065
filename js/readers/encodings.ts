import { describe } from "../options.js";
import { lineAt, type Fault } from "./fault.js";

const UTF8_SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}/;

// What Mac Roman, the DOS code pages and non-Latin encodings look like when read as Windows-1252.
const OTHER_ENCODING =
  /[\x81\x8D\x8F\x90\x9D]|[‚ƒ„†‡ˆ‰˜›]\p{L}|\p{L}[‚ƒ„†‡ˆ‰˜‹ŽŠ]|Ž\p{Ll}|\p{L}[‘“”•™…¢£¤¡]\p{Ll}|[À-ÿ]{4}/u;

/** Bytes as Windows-1252 text. */
function fromWindows1252(bytes: Uint8Array): string {
  // Unless it streams, Node 20 decodes this label as Latin-1, which has no œ and no ’.
  return new TextDecoder("windows-1252").decode(bytes, { stream: true });
}

/** Bytes as a string with the same numbers. */
export function byteString(bytes: Uint8Array): string {
  return new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
}

/** The byte order of UTF-16 text, from its mark or from where its zero bytes fall. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, 400);
  const [even, odd] = [0, 1].map(
    (side) => head.filter((byte, at) => byte === 0 && at % 2 === side).length,
  ) as [number, number];
  if (even === 0 && odd > head.length / 4) return "utf-16le";
  return odd === 0 && even > head.length / 4 ? "utf-16be" : undefined;
}

function fromUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. Any other encoding is refused. */
export function decodeBytes(bytes: Uint8Array, fault: Fault): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const utf8 = fromUtf8(bytes);
  if (utf8 !== undefined) return utf8;
  if (bytes.includes(0)) throw fault(undefined, "This is a binary file, not text.");

  const raw = byteString(bytes).replace(/\r\n?/g, "\n");
  const text = fromWindows1252(bytes).replace(/\r\n?/g, "\n");
  // A capital before ’, a no-break space or the like is the only chance UTF-8 in French text.
  const mixed = raw.replace(/[\xC4-\xDF][\x85\x92\x94\xA0\xBB]|[\xE0-\xEF]\xA0\xBB/g, "??");
  const utf8At = mixed.search(UTF8_SEQUENCE);
  if (utf8At >= 0) {
    const damaged = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
    const cause = "this line is not UTF-8, though other parts of the file are. Save it as UTF-8.";
    throw fault(lineAt(damaged, damaged.indexOf("\uFFFD")), cause);
  }
  const strange = OTHER_ENCODING.exec(text);
  if (!strange) return text;
  const around = /[^\n]*/y;
  around.lastIndex = text.lastIndexOf("\n", strange.index) + 1;
  const shown = describe(around.exec(text)?.[0]);
  const cause = `${shown} is not in UTF-8, UTF-16 or Windows-1252. Save the file as UTF-8.`;
  throw fault(lineAt(text, strange.index), cause);
}
