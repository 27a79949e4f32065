import { describe } from "../../options.js";
import { readRows, type Row } from "../csv.js";
import type { Line } from "../decode.js";
import { faultAt, wordFault } from "../fault.js";
import { fold, hasLetter, type Column } from "./entry.js";
import { knownGrade } from "./grade.js";
import { namesGrades, namesOther, namesWords } from "./names.js";
import { isCapitalised, readsAsTitle } from "./titles.js";

/** A table's row of column names. */
export type Header = { names: string[]; line: number; delimiter: string };

const DELIMITERS = ["\t", ";", ",", "|"];
const LINES_SEARCHED = 12;

function cellsOf({ text }: Line, delimiter: string): string[] {
  try {
    return readRows(text, [delimiter], wordFault)[0]?.cells ?? [];
  } catch {
    // A cell that runs over several lines: this is no header.
    return [];
  }
}

/** The row of known column names near the top of a file, if there is one. */
export function findHeader(lines: Line[], column: Column): Header | undefined {
  const isChosen = (name: string): boolean =>
    typeof column === "string" && column !== "all" && fold(name) === fold(column);
  const top = lines.slice(0, LINES_SEARCHED + 1).filter(({ text }) => text.length < 2000);
  const found = top.slice(0, LINES_SEARCHED).flatMap((line, index) =>
    DELIMITERS.filter((delimiter) => line.text.includes(delimiter)).flatMap((delimiter) => {
      const names = cellsOf(line, delimiter);
      const filled = names.filter((name) => name !== "");
      const below = top.slice(index + 1).map((other) => cellsOf(other, delimiter));
      const above = top.slice(0, index).map((other) => cellsOf(other, delimiter));
      const weight = names.some(isChosen) ? 4 : headerWeight(filled, above, below);
      const header = { names, line: line.line, delimiter };
      return weight > 0 && filled.length > 1 ? [{ header, weight }] : [];
    }),
  );
  // The sort is stable, so the first of equals wins.
  return found.sort((a, b) => b.weight - a.weight)[0]?.header ?? loneHeader(top, isChosen, column);
}

/** How sure it is that these cells are names, and not words such as "mot" or "classe". */
function headerWeight(names: string[], above: string[][], below: string[][]): number {
  const hasWords = names.some(namesWords);
  const known = names.filter((name) => namesWords(name) || namesOther(name)).length;
  if (known === 0 || names.some((name) => /^\d+$/.test(name))) return 0;
  const rows = below.filter((cells) => cells.some((cell) => cell !== ""));
  if (rows.length === 0) return hasWords && known === names.length ? 1 : 0;
  const width = (cells: string[]): number => cells.filter((cell) => cell !== "").length;
  if (hasWords && known > 1) return 3;
  if (above.filter((cells) => width(cells) >= names.length).length > 0 && !hasWords) return 0;
  const standsOut = names.every(isCapitalised) && rows.some((cells) => !cells.every(isCapitalised));
  if (hasWords) {
    const isFirst = above.every((cells) => width(cells) < names.length);
    const fits = rows.every((cells) => width(cells) <= names.length);
    return standsOut || (isFirst && fits && namesWords(names[0] ?? "")) ? 2 : 0;
  }
  const isGrade = (cell: string): boolean => cell !== "" && knownGrade(cell) !== undefined;
  const headsGrades = names.some(namesGrades) && !names.some(isGrade) && rows[0]?.some(isGrade);
  return standsOut || headsGrades ? 1 : 0;
}

/** The name above a single column: on the first line, or under nothing but titles. */
function loneHeader(
  top: Line[],
  isChosen: (name: string) => boolean,
  column: Column,
): Header | undefined {
  const filled = top.filter(({ text }) => hasLetter(text));
  for (const [index, line] of filled.slice(0, 3).entries()) {
    const delimiter = DELIMITERS.find((candidate) => line.text.includes(candidate)) ?? "";
    const names = cellsOf(line, delimiter || ";");
    const [name = "", second] = names.filter((cell) => cell !== "");
    if (second !== undefined || name.endsWith(":")) continue;
    const header = { names, line: line.line, delimiter };
    if (isChosen(name)) return header;
    const previous = filled[index - 1];
    const isSetApart = !previous || readsAsTitle(previous.text) || previous.line < line.line - 1;
    if (!namesWords(name) || !isSetApart) continue;
    if (!/^(mot|terme)$/.test(name)) return header;
    if (column !== undefined || previous || filled.length === 1) return undefined;
    const advice = `Set column to ${describe(name)} if it is the name, or to "all" if it is a word.`;
    const cause = `${describe(name)} could be a word or the name of the column. ${advice}`;
    throw faultAt("INVALID_OPTIONS", line.line, cause, { field: "column", choices: [name, "all"] });
  }
  return undefined;
}

/** Whether the first row of a table with no known names still stands out as its header. */
export function startsWithNames([first, ...rest]: Row[]): boolean {
  if (!first || rest.length === 0) return false;
  const isValue = (cell = ""): boolean =>
    cell !== "" && (!hasLetter(cell) || knownGrade(cell) !== undefined);
  const names = first.cells.filter((cell) => cell !== "");
  if (names.length < 2 || names.some(isValue)) return false;
  const headsValues = first.cells.some(
    (name, index) => name !== "" && rest.every(({ cells }) => isValue(cells[index])),
  );
  const isLowerCase = ({ cells }: Row): boolean => cells.some((cell) => /^\p{Ll}/u.test(cell));
  const mostlyLowerCase = rest.filter(isLowerCase).length > rest.length / 2;
  return headsValues || (names.every(isCapitalised) && mostlyLowerCase);
}
