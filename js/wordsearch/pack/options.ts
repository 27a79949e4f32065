// Packs the usual options, in the layout of crates/wire/src/wordsearch/packed/options.rs, since JSON
// takes a quarter of a small puzzle's time. It judges nothing: any other options go as JSON.
import {
  DIRECTIONS,
  MAX_WORD_CHARACTERS,
  MAX_WORDS,
  OPTION_NAMES,
  VALUE_TAGS,
} from "../../generated/wordsearch.js";
import type { Direction } from "../../play/geometry.js";
import type { SentOptions } from "../options.js";
import { packBuffer, packedBytes, UNFIT, writeCount, writeText } from "./bytes.js";

/** The bytes of `options`. The next call overwrites them. */
export function packOptions(options: SentOptions): Uint8Array | undefined {
  const out = packBuffer();
  let count = 0;
  let at = 1;
  for (const name in options) {
    const value: unknown = options[name as keyof SentOptions];
    if (value == null) continue;
    const index = OPTION_NAMES.indexOf(name as keyof SentOptions);
    if (index < 0) return undefined;
    out[at] = index;
    at =
      name === "directions" ? writeDirections(out, at + 1, value) : writeValue(out, at + 1, value);
    count++;
  }
  out[0] = count;
  return packedBytes(at);
}

function writeValue(out: Uint8Array, at: number, value: unknown): number {
  if (typeof value === "number") {
    out[at] = VALUE_TAGS.whole;
    if (value >>> 0 !== value) return UNFIT;
    return writeCount(out, writeCount(out, at + 1, value >>> 16), value & 0xffff);
  }
  if (typeof value === "boolean") {
    out[at] = VALUE_TAGS.flag;
    out[at + 1] = value ? 1 : 0;
    return at + 2;
  }
  if (typeof value === "string") {
    out[at] = VALUE_TAGS.text;
    return writeText(out, at + 1, value, MAX_WORD_CHARACTERS);
  }
  if (!Array.isArray(value) || value.length > MAX_WORDS) return UNFIT;
  out[at] = VALUE_TAGS.texts;
  at = writeCount(out, at + 1, value.length);
  for (let index = 0; index < value.length; index++)
    at = writeText(out, at, value[index], MAX_WORD_CHARACTERS);
  return at;
}

function writeDirections(out: Uint8Array, at: number, directions: unknown): number {
  if (!Array.isArray(directions) || directions.length > DIRECTIONS.length) return UNFIT;
  out[at++] = VALUE_TAGS.directions;
  out[at++] = directions.length;
  for (let index = 0; index < directions.length; index++) {
    const number = DIRECTIONS.indexOf(directions[index] as Direction);
    if (number < 0) return UNFIT;
    out[at++] = number;
  }
  return at;
}
