// Draws the regions, cages, diagonals and thermometers of a sudoku as text.
import { boxShape, type Grid, type SudokuRules, type SudokuSize } from "@mots/engine/sudoku";
import { drawGrid, type Drawing, type Point } from "../drawing.js";

const KEYS = {
  x: "Each diagonal ( ) holds every digit once.",
  jigsaw: "Each region holds every digit once.",
  killer: "Cages add up to their number, with no repeat.",
  thermo: "Digits rise from a bulb ( ) along its arrows.",
  classic: "",
};

const nameOf = ({ row, col }: Point): string => `r${row + 1}c${col + 1}`;
const isAdjacent = (a: Point, b: Point): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

/** The arrow of each step along a thermometer, by its two cells in reading order. */
function arrowsOf(thermos: Point[][]): Map<string, string> {
  const arrows = new Map<string, string>();
  for (const path of thermos) {
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] as Point;
      const isLevel = from.row === to.row;
      arrows.set(nameOf(from) + nameOf(to), isLevel ? "→" : "↓");
      arrows.set(nameOf(to) + nameOf(from), isLevel ? "←" : "↑");
    }
  }
  return arrows;
}

export function variantLines(grid: Grid, rules: SudokuRules): string[] {
  const { variant = "classic", regions, cages, thermos = [] } = rules;
  const size = grid.length as SudokuSize;
  const { rows: boxRows, cols: boxCols } = boxShape(size);
  const regionOf = ({ row, col }: Point): number | undefined => {
    if (grid[row]?.[col] === undefined) return undefined;
    return regions?.[row]?.[col] ?? Math.floor(row / boxRows) * size + Math.floor(col / boxCols);
  };
  const cageOf = new Map(cages?.flatMap((cage) => cage.cells.map((cell) => [nameOf(cell), cage])));
  const sums = new Map(
    cages?.map(({ sum, cells }) => {
      const [first] = cells.toSorted((a, b) => a.row - b.row || a.col - b.col);
      return [nameOf(first as Point), String(sum)];
    }),
  );
  const arrows = arrowsOf(thermos);
  const bulbs = new Set(thermos.map(([bulb]) => nameOf(bulb as Point)));

  const wall: Drawing["wall"] = (from, to) => {
    const mark = arrows.get(nameOf(from) + nameOf(to));
    if (mark) return { mark };
    const partsRegions = regionOf(from) !== regionOf(to);
    if (!cages) return partsRegions ? "light" : undefined;
    if (cageOf.get(nameOf(from)) !== cageOf.get(nameOf(to))) return "light";
    return partsRegions ? "dotted" : undefined;
  };
  const cell = (at: Point): string => {
    const digit = String(grid[at.row]?.[at.col] || "·");
    const isDiagonal = variant === "x" && (at.row === at.col || at.row + at.col === size - 1);
    return isDiagonal || bulbs.has(nameOf(at)) ? `(${digit})` : digit;
  };
  // A step across a corner has no wall for its arrow.
  const spelt = thermos.filter((path) =>
    path.slice(1).some((to, at) => !isAdjacent(path[at] as Point, to)),
  );
  return [
    ...drawGrid({
      rows: size,
      cols: size,
      cellWidth: 3,
      cell,
      wall,
      label: (at) => sums.get(nameOf(at)),
    }),
    KEYS[variant],
    ...spelt.map((path) => path.map(nameOf).join(" < ")),
  ];
}
