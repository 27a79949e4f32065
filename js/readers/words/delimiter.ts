// Tells a table with no known header from a list with several words a line.
import { filled } from "../csv.js";
import type { Line } from "../text.js";
import { DELIMITERS, isValue, startsWithNames } from "./header.js";
import { readsAsTitle } from "./headings.js";
import { isMarked } from "./markers.js";
import { hasLetter } from "./spelling.js";
import { isEnding } from "./word.js";

const LONGEST_ROW = 2000;
const CELLS_COMPARED = 50;

/** The delimiter that lines up these lines in columns, unless they are only a list of words. */
export function tableDelimiter(lines: Line[]): string | undefined {
  const texts = lines.map(({ text }) => text.slice(0, LONGEST_ROW)).filter(hasLetter);
  const isTitle = (text: string): boolean => readsAsTitle(text) && !/[;,\t]"?\p{L}/u.test(text);
  const body = texts.filter((text) => !isTitle(text));
  if (body.some((text) => isMarked(text) && !/^\d+[\t;,]/.test(text))) return undefined;
  const hasGroups = texts.some(
    (text, index) => isTitle(text) && index > texts.indexOf(body[0] ?? ""),
  );
  // The separators in a clue, or between brackets, are not those of a table.
  const bare = body.map((text) =>
    text.replace(/\([^()]*\)/g, "").replace(/^([^;,\t|"]*)(?::| [–—]) .*/, "$1"),
  );
  return DELIMITERS.find((delimiter) => linesUp(bare, delimiter, hasGroups));
}

function linesUp(texts: string[], delimiter: string, hasGroups: boolean): boolean {
  const rows = texts.map((text) =>
    filled(text.split(delimiter, CELLS_COMPARED).map((cell) => cell.trim())).filter(
      (cell, index, cells) => !isEnding(cell, cells[index - 1] ?? ""),
    ),
  );
  const wide = rows.filter((cells) => cells.length > 1);
  const valued = wide.filter((cells) => cells.some(isValue));
  if (valued.length > (rows.length - 1) / 2 && valued.length > 0) {
    return rows.length > 1 || valued[0]?.length === 2;
  }
  const width = wide[0]?.length ?? 0;
  // Prose has a space after each comma, and around each semicolon.
  const space = delimiter === ";" && width > 2 ? " ; " : delimiter === "," ? ", " : undefined;
  const isSpaced = space !== undefined && texts.some((text) => text.includes(space));
  const isHeaded = startsWithNames(wide.map((cells) => ({ cells, line: 0 })));
  // Titled columns may be of unequal lengths.
  const areTitled =
    isHeaded && !isSpaced && wide[0] === rows[0] && wide.every((cells) => cells.length <= width);
  if (areTitled && (rows.length > 2 || texts.at(-1)?.endsWith(delimiter))) return true;
  const even = wide.filter((cells) => cells.length === width);
  if (even.length < 2 || even.length <= rows.length / 2) return false;
  // A list that wraps has a shorter last line, or a comma at the end of a line.
  const isShorter = even.length === rows.length - 1 && rows.at(-1)?.length !== width && width !== 2;
  const wraps = isShorter || (delimiter === "," && texts.some((text) => text.endsWith(",")));
  return isHeaded || !(wraps || isSpaced || (hasGroups && width > 2));
}
