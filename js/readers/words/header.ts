// Finds a table's row of column names, and its delimiter.
import { describe } from "../../options.js";
import { filled, readRows, type Row } from "../csv.js";
import { faultAt, wordFault } from "../fault.js";
import type { Line } from "../text.js";
import { hasListInEachRow } from "./columns.js";
import { knownGrade } from "./grade.js";
import { isGroupName, isNumberedHeading, readsAsTitle } from "./headings.js";
import { isMarked } from "./markers.js";
import { namesGrades, namesNthWord, namesOther, namesWords } from "./names.js";
import type { Column } from "./reading.js";
import { fold, hasLetter, isCapitalised, isLowerCase, most } from "./spelling.js";
import { isEnding } from "./word.js";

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
  const mostlyLowerCase = most(rest, ({ cells }) => cells.some(isLowerCase));
  return headsValues || (names.every(isCapitalised) && mostlyLowerCase);
}

/** Whether a cell holds a number or a grade. */
function isValue(cell = ""): boolean {
  return cell !== "" && (!hasLetter(cell) || knownGrade(cell) !== undefined);
}

/** The delimiter that lines up these lines in columns, unless they are only a list of words. */
export function tableDelimiter(lines: Line[]): string | undefined {
  const body = lines.filter(({ text }) => hasLetter(text) && !readsAsTitle(text));
  if (body.some(({ text }) => isMarked(text) && !/^\d+[\t;,]/.test(text))) return undefined;
  // The separators after a colon, or between brackets, are not those of a table.
  const texts = body.map(({ text }) =>
    text
      .slice(0, 2000)
      .replace(/\([^()]*\)/g, "")
      .replace(/^([^;,\t|"]*): .*/, "$1"),
  );
  return DELIMITERS.find((delimiter) => {
    const rows = texts.map((text) =>
      filled(text.split(delimiter, 50).map((cell) => cell.trim())).filter(
        (cell, index, cells) => !isEnding(cell, cells[index - 1] ?? ""),
      ),
    );
    const valued = rows.filter((cells) => cells.length > 1 && cells.some(isValue));
    if (valued.length > (rows.length - 1) / 2 && valued.length > 0) {
      return rows.length > 1 || valued[0]?.length === 2;
    }
    const wide = rows.filter((cells) => cells.length > 1);
    const width = wide[0]?.length;
    const even = wide.filter((cells) => cells.length === width);
    // Prose has a space after each comma.
    const isProse = delimiter === "," && texts.some((text) => /, |,$/.test(text));
    const isHeaded = startsWithNames(wide.map((cells) => ({ cells, line: 0 })));
    // Titled columns may be of unequal lengths.
    if (
      isHeaded &&
      !isProse &&
      wide[0] === rows[0] &&
      wide.every((cells) => cells.length <= (width ?? 0))
    )
      return true;
    if (even.length < 2 || even.length <= rows.length / 2) return false;
    // A list that wraps has a shorter last line.
    const wraps = even.length === rows.length - 1 && rows.at(-1)?.length !== width && width !== 2;
    return isHeaded || !(wraps || isProse);
  });
}
