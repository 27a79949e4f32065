// Apart, so that only a page in cursive loads its font.
import { CURSIVE_BASE64 } from "./cursive-bytes.js";
import { decode } from "./files.js";

export const CURSIVE: Uint8Array = decode(CURSIVE_BASE64);
