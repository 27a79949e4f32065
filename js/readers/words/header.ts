// Finds a table's row of column names.
import { describe } from "../../options.js";
import { filled, readRows, type Row } from "../csv.js";
import { faultAt, wordFault } from "../fault.js";
import type { Line } from "../text.js";
import { hasListInEachRow } from "./columns.js";
import { knownGrade } from "./grade.js";
import { isGroupName, isNumberedHeading, readsAsTitle } from "./headings.js";
import { namesGrades, namesNthWord, namesOther, namesWords } from "./names.js";
import type { Column } from "./reading.js";
import { fold, hasLetter, isCapitalised, isLowerCase, isUpperCase, most } from "./spelling.js";

/** A table's row of column names. */
export type Header = { names: string[]; line: number; delimiter: string };

/** What may part the cells of a table, likeliest first. */
export const DELIMITERS = ["\t", ";", ",", "|"];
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
      const below = top.slice(index + 1).map((other) => cellsOf(other, delimiter));
      const above = top.slice(0, index).map((other) => cellsOf(other, delimiter));
      const weight = names.some(isChosen) ? 4 : headerWeight(filled(names), above, below);
      const header = { names, line: line.line, delimiter };
      return weight > 0 && filled(names).length > 1 ? [{ header, weight }] : [];
    }),
  );
  // The sort is stable, so the first of equals wins.
  return found.sort((a, b) => b.weight - a.weight)[0]?.header ?? loneHeader(top, isChosen, column);
}

function isListTitle(name: string): boolean {
  return isNumberedHeading(name) || isGroupName(name);
}

/** How sure it is that these cells are names, and not words such as "mot" or "classe". */
function headerWeight(names: string[], above: string[][], below: string[][]): number {
  const hasWords = names.some((name) => namesWords(name) || namesNthWord(name));
  const known = names.filter((name) =>
    [namesWords, namesNthWord, namesOther].some((test) => test(name)),
  ).length;
  const rows = below.filter((cells) => cells.some((cell) => cell !== ""));
  const width = (cells: string[]): number => filled(cells).length;
  if (names.every(isListTitle) && !rows.flat().some(isListTitle)) {
    return rows.some((cells) => width(cells) > 1) ? 3 : 0;
  }
  if (known === 0 || names.some((name) => /^\d+$/.test(name))) return 0;
  if (rows.length === 0) return hasWords && known === names.length ? 1 : 0;
  if ((hasWords && known > 1) || hasListInEachRow(names)) return 3;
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
  const texts = top.filter(({ text }) => hasLetter(text));
  for (const [index, line] of texts.slice(0, 3).entries()) {
    const delimiter = DELIMITERS.find((candidate) => line.text.includes(candidate)) ?? "";
    const names = cellsOf(line, delimiter || ";");
    const [name = "", second] = filled(names);
    if (second !== undefined || name.endsWith(":")) continue;
    const header = { names, line: line.line, delimiter };
    if (isChosen(name)) return header;
    const previous = texts[index - 1];
    const isSetApart = !previous || readsAsTitle(previous.text) || previous.line < line.line - 1;
    if (!namesWords(name) || !isSetApart) continue;
    if (!/^(mot|terme)$/.test(name)) return header;
    if (column !== undefined || previous || texts.length === 1) return undefined;
    const advice = `Set column to ${describe(name)} if it is the name, or to "all" if it is a word.`;
    const cause = `${describe(name)} could be a word or the name of the column. ${advice}`;
    throw faultAt("INVALID_OPTIONS", line.line, cause, { field: "column", choices: [name, "all"] });
  }
  return undefined;
}

/** Whether the first row of a table with no known names still stands out as its header. */
export function startsWithNames([first, ...rest]: Row[]): boolean {
  if (!first || rest.length === 0) return false;
  const names = filled(first.cells);
  if (names.length < 2 || names.some(isValue)) return false;
  const headsValues = first.cells
    .slice(0, 200)
    .some((name, index) => name !== "" && rest.every(({ cells }) => isValue(cells[index])));
  const areCapitals = ({ cells }: Row): boolean => filled(cells).every(isUpperCase);
  const standsOut =
    most(rest, ({ cells }) => cells.some(isLowerCase)) ||
    (!names.some(isUpperCase) && rest.every(areCapitals));
  return headsValues || (names.every(isCapitalised) && standsOut);
}

/** Whether a cell holds a number or a grade. */
export function isValue(cell = ""): boolean {
  return cell !== "" && (!hasLetter(cell) || knownGrade(cell) !== undefined);
}
