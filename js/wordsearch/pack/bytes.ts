// The buffer that requests are packed in. Each writer takes the position to write at, and gives the
// next one, or `UNFIT`. That is so large that whatever is written after it is dropped.

/** Room for the largest puzzle. Memory that is never written costs nothing. */
const CAPACITY = 4_194_304;
const BLOCK = 256;
const CACHED_BLOCKS = 32;

/** What a writer gives for a value that the layout cannot hold. */
export const UNFIT = 4_194_305;

let buffer: Uint8Array | undefined;
/** The start of the buffer, by its length in blocks. A new view costs as much as a short list. */
const views: Uint8Array[] = [];

/** The buffer. Each request overwrites the last. */
export function packBuffer(): Uint8Array {
  return (buffer ??= new Uint8Array(CAPACITY));
}

/** What was written up to `end`, if it all fitted. Bytes that mean nothing may follow. */
export function packedBytes(end: number): Uint8Array | undefined {
  if (end > CAPACITY) return undefined;
  const blocks = Math.ceil(end / BLOCK);
  if (blocks > CACHED_BLOCKS) return packBuffer().subarray(0, end);
  return (views[blocks] ??= packBuffer().subarray(0, blocks * BLOCK));
}

/** A number under 65,536. */
export function writeCount(out: Uint8Array, at: number, count: number): number {
  out[at] = count >> 8;
  out[at + 1] = count;
  return at + 2;
}

/** A string of at most `limit` units, as its length and its UTF-8. */
export function writeText(out: Uint8Array, at: number, text: unknown, limit: number): number {
  if (typeof text !== "string" || text.length > limit) return UNFIT;
  let end = at + 2;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x80) {
      out[end++] = unit;
      continue;
    }
    if (unit >= 0xd800 && unit < 0xe000) return UNFIT;
    if (unit < 0x800) out[end++] = 0xc0 | (unit >> 6);
    else {
      out[end++] = 0xe0 | (unit >> 12);
      out[end++] = 0x80 | ((unit >> 6) & 0x3f);
    }
    out[end++] = 0x80 | (unit & 0x3f);
  }
  out[at] = (end - at - 2) >> 8;
  out[at + 1] = end - at - 2;
  return end;
}
