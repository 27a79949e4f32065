// The rules that a file gives a sudoku. Every reader gathers them here, whatever its format.
import { PuzzleGenerationError } from "../../errors.js";
import { BOXLESS_SIZES } from "../../generated/sudoku.js";
import { checkRules } from "../../kinds/sudoku/rules.js";
import type { SudokuRules } from "../../kinds/sudoku/types.js";
import { describe, isRecord } from "../../options.js";
import { faultAt, gridFault, type Place } from "../fault.js";
import { asText } from "../json.js";
import type { ParsedSudoku } from "./types.js";

/** The four rules and the name of a variant, as a file states them and before any check. */
export type Stated = {
  variant?: unknown;
  diagonals?: unknown;
  regions?: unknown;
  cages?: unknown;
  thermos?: unknown;
  /** The key that turns the boxes off. With no regions, that makes a Latin square. */
  boxless?: unknown;
};

const OTHER_NAMES: Record<string, string> = {
  diagonal: "x",
  irregular: "jigsaw",
  thermometer: "thermo",
};
const MOST_ITEMS = 1000;

/** The refusal of something that could hold a rule, and that is not understood. */
export function unknownRule(name: string, place: Place): Error {
  const cause = `${describe(name)} may be a rule, and only diagonals, regions, cages and thermometers are known. Remove it if it is none.`;
  return faultAt("INVALID_GRID", place, cause, { cause: "unknown-rule", rule: name.slice(0, 200) });
}

/** Whether a file's name for a variant means none. */
export function isClassic(variant: unknown): boolean {
  return (
    typeof variant === "string" &&
    /^(?:(?:classi(?:c|que)|standard|normal|regular|vanilla|none|\d+x\d+)?[ _-]?(?:sudoku)?)$/i.test(
      variant,
    )
  );
}

/** The checked rules of a grid. The variant's name may be left out, since its rule tells it. */
export function rulesOf(stated: Stated, side: number, place: Place): SudokuRules {
  if (stated.boxless && !stated.regions) throw unknownRule(asText(stated.boxless), place);
  const name =
    typeof stated.variant === "string"
      ? stated.variant
          .toLowerCase()
          .replace(/[ _-]/g, "")
          .replace(/^sudoku(?=.)|(?<=.)sudoku$/, "")
      : stated.variant;
  const named = isClassic(name)
    ? undefined
    : Object.hasOwn(OTHER_NAMES, asText(name))
      ? OTHER_NAMES[asText(name)]
      : name;
  const regions = regionsOf(stated.regions, side);
  const rules = {
    diagonals: Boolean(stated.diagonals),
    regions: named === "jigsaw" || !areBoxes(regions, side) ? regions : undefined,
    cages: cagesOf(stated.cages, side, place),
    thermos: thermosOf(stated.thermos, side),
  };
  try {
    return checkRules({ ...rules, variant: named }, side);
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    throw faultAt(error.code, place, error.message, error.details);
  }
}

/** The box of a cell. Boxes are as square as the side allows, and wider than they are high. */
export function boxOf(row: number, col: number, side: number): number {
  let height = Math.floor(Math.sqrt(side));
  while (side % height !== 0) height--;
  return row - (row % height) + Math.floor(col / (side / height));
}

function areBoxes(regions: unknown, side: number): boolean {
  const ids = Array.isArray(regions) && !BOXLESS_SIZES.includes(side) ? regions.flat() : [];
  const pairs = new Set(
    ids.map((id, at) => `${asText(id)} ${boxOf(Math.floor(at / side), at % side, side)}`),
  );
  return ids.length === side * side && pairs.size === side && new Set(ids).size === side;
}

/** Whether cells name areas, and not digits: many are like the cell before them. */
export function isAreaMap(cells: string[]): boolean {
  const side = Math.sqrt(cells.length);
  const alike = cells.filter(
    (cell, at) => cell === cells[at - side] || (at % side > 0 && cell === cells[at - 1]),
  );
  const counts = new Map<string, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return (
    alike.length * 2 > cells.length &&
    [...counts].every(([cell, count]) => /^\w+$/.test(cell) && count <= side)
  );
}

/** Gives a puzzle the map that follows it in text. A map of cages has lost its sums, and is refused. */
export function addRegions(puzzle: ParsedSudoku | undefined, map: string[], place: Place): void {
  const side = Math.sqrt(map.length);
  if (puzzle?.grid.length !== side || puzzle.regions || new Set(map).size !== side) {
    throw gridFault(
      place,
      "this is a map of cages or regions, and not of a jigsaw that comes just before it. Save the puzzle as JSON.",
    );
  }
  Object.assign(puzzle, rulesOf({ regions: map }, side, place));
}

/** Rows of region numbers, from rows, a string, a flat list or each region's cells. Anything else is left for the check. */
function regionsOf(value: unknown, side: number): unknown {
  const given = typeof value === "string" ? [...value.replace(/\s/g, "")] : value;
  if (!Array.isArray(given)) return given;
  let ids: unknown[] = given.flatMap((row: unknown) =>
    typeof row === "string" && row.length === side ? [...row] : isRecord(row) ? row.cells : row,
  );
  if (ids.length !== side * side) return given;
  if (new Set(ids).size === ids.length) {
    const [cells = []] = cellListsOf([ids], side);
    ids = Array<unknown>(side * side);
    cells.forEach(
      (cell, at) =>
        isRecord(cell) &&
        (ids[Number(asText(cell.row)) * side + Number(asText(cell.col))] = Math.floor(at / side)),
    );
  }
  const symbols = [...new Set(ids.map(asText))].sort();
  const areNumbers = ids.every((id) => typeof id === "number" && id <= side);
  const numbers = Array.from(ids, (id) =>
    areNumbers || id == null ? id : symbols.indexOf(asText(id)),
  );
  return Array.from({ length: side }, (_, row) => numbers.slice(row * side, (row + 1) * side));
}

/** Cages as `{ sum, cells }`, from objects or from `[sum, …cells]`. */
function cagesOf(value: unknown, side: number, place: Place): unknown {
  if (!Array.isArray(value) || value.length > MOST_ITEMS) return value;
  const cages = value.map((cage: unknown) => {
    if (Array.isArray(cage)) {
      const [sum, ...cells] = cage as unknown[];
      return { sum, cells: cells.length === 1 && Array.isArray(cells[0]) ? cells[0] : cells };
    }
    const record = isRecord(cage) ? cage : {};
    const isKnown = (key: string): boolean =>
      /^(?:cells|sum|value|total|target|id|type|style)$|colou?r|C$/.test(key) ||
      ["+", true].includes(record[key] as string);
    const other = Object.keys(record).find((key) => !isKnown(key));
    if (other !== undefined) throw unknownRule(`cages.${other}`, place);
    return {
      sum: record.sum ?? record.value ?? record.total ?? record.target,
      cells: record.cells,
    };
  });
  const cells = cellListsOf(
    cages.map((cage) => cage.cells),
    side,
  );
  return cages.map(({ sum }, at) => ({
    // Some programs write 0 for a cage with no sum.
    ...(sum != null &&
      !["", "0", 0].includes(sum as string) && {
        sum: typeof sum === "string" && /^\s*\d+\s*$/.test(sum) ? Number(sum) : sum,
      }),
    cells: cells[at],
  }));
}

/** Thermometers as lists of cells. One that branches is several lines from the same bulb. */
function thermosOf(value: unknown, side: number): unknown {
  if (!Array.isArray(value) || value.length > MOST_ITEMS) return value;
  return cellListsOf(
    value.flatMap((thermo: unknown) =>
      isRecord(thermo) ? (thermo.lines ?? [thermo.cells]) : [thermo],
    ),
    side,
  );
}

/** Cells as `{ row, col }`, from those, `R1C1`, `[row, col]` or an index. Pairs count from 1 if one reaches the side. */
function cellListsOf(lists: unknown[], side: number): unknown[][] {
  const all: unknown[] = lists.flat();
  const numbers = all.filter(Array.isArray).flat();
  const first = numbers.includes(side) && !numbers.includes(0) ? 1 : 0;
  const cellOf = (cell: unknown): unknown => {
    if (typeof cell === "number") return { row: Math.floor(cell / side), col: cell % side };
    if (Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger))
      return { row: cell[0] - first, col: cell[1] - first };
    if (isRecord(cell))
      return {
        row: cell.row ?? cell.r ?? cell.y,
        col: cell.col ?? cell.column ?? cell.c ?? cell.x,
      };
    const [, row, col] = (typeof cell === "string" && /^r(\d+)c(\d+)$/i.exec(cell)) || [];
    return row ? { row: Number(row) - 1, col: Number(col) - 1 } : { row: cell, col: cell };
  };
  return lists.map((cells) => (Array.isArray(cells) ? cells.map(cellOf) : []));
}

/** The variant that some words name, if any. A symmetry is none. */
export function ruleNamedIn(text: string): string | undefined {
  const stated = /\bvariante? ?[=:] ?(\p{L}+)/iu.exec(text)?.[1];
  if (stated !== undefined && !isClassic(stated)) return stated;
  // A diagonal symmetry is no rule, and our own ids hold it after the level.
  const symmetry =
    /symm?[eé]tr\w+\W{1,3}\w+|\b\w+ symmetry(?! ?[=:])|\bsudoku-\d+-[a-z]+-diagonal\b/gi;
  return RULE_NAME.exec(text.replace(symmetry, ""))?.[0];
}

/** Refuses digits whose line, title or column names speak of a rule: alone, they are another puzzle. */
export function refuseRuleIn(text: string, line: number, hasRegions = false): void {
  const column = /[,;\t]/.test(text) ? RULE_COLUMN.exec(text)?.[1] : undefined;
  if (column !== undefined) throw unknownRule(column, line);
  const rule = ruleNamedIn(text);
  if (rule === undefined || (hasRegions && /^(?:jigsaw|irr)/i.test(rule))) return;
  throw gridFault(
    line,
    `this is the variant ${describe(rule)}, and text holds only its digits. Save it as JSON.`,
    "unknown-rule",
  );
}

const RULE_COLUMN = /(?:^|[,;\t])"?(constraints?|rules?|ruleset|visual_elements)"?(?=[,;\t]|$)/i;

/** The names by which people know a variant. */
export const RULE_NAME: RegExp =
  /(?<![a-z])(?:killer|cages?|thermos?|thermom[eè]t\w+|jigsaw|irr[eé]gul\w+|diagonal\w*|sudoku[ _-]?x|x[ _-]?sudoku|windoku|hyper[ _-]?sudoku|samurai|(?:anti[ _-]?)?knights?|anti[ _-]?king|kropki|sandwich|arrows?|renban|whispers?|palindromes?|(?:non[ _-]?)?consecutive|disjoint|even[ _/-]?odd|odd[ _/-]?even|futoshiki|greater[ _-]?than|inequalit\w+|skyscrapers?|kenken|calcudoku|r\dc\d)(?![a-z])/i;
