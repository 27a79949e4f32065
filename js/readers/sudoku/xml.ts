// OpenSudoku's collections, which hold each puzzle in the `data` attribute of a `<game>`.
import { gridFault } from "../fault.js";
import { gridsOf, isArea } from "./cells.js";
import type { ParsedSudoku } from "./types.js";

const TAG_OR_LINE_END = /<!--|-->|<game\s[^<>]*|\n/g;

/** The puzzles of an OpenSudoku file. Other XML, and HTML, is refused. */
export function puzzlesOfXml(text: string): ParsedSudoku[] {
  if (!/<opensudoku[\s>]/.test(text)) {
    throw gridFault(undefined, "This is HTML or XML, and not OpenSudoku's. Save it as plain text.");
  }
  const puzzles: ParsedSudoku[] = [];
  let line = 1;
  let isInComment = false;
  for (const [found] of text.matchAll(TAG_OR_LINE_END)) {
    if (found === "<!--" || found === "-->") isInComment = found === "<!--";
    else if (found !== "\n" && !isInComment) puzzles.push(puzzleOf(found, line));
    line += found.split("\n").length - 1;
  }
  if (text.includes("</opensudoku")) return puzzles;
  throw gridFault(line, "the file is cut off before </opensudoku>.");
}

function puzzleOf(tag: string, line: number): ParsedSudoku {
  const data = /\sdata ?= ?["']([^"']*)/.exec(tag)?.[1]?.trim() ?? "";
  // A saved game gives each cell as `value|marks|editable`. The clues are those that are not editable.
  const fields = /^version: ?[12]\b/.test(data)
    ? data.replace(/^version: ?\d(?:\s|&#10;|\\n)*/, "").split("|", 244)
    : [];
  const cells =
    fields.length > 1
      ? fields.flatMap((field, at) =>
          at % 3 === 2 ? [field === "0" ? (fields[at - 2] ?? "") : "0"] : [],
        )
      : data.split("", 1000);
  if (!isArea(cells.length)) throw gridFault(line, `this game has ${cells.length} cells, not 81.`);
  return gridsOf({ cells, placeOf: () => line }, undefined, undefined);
}
