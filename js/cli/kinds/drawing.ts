// Grids in box-drawing characters, for the kinds whose cells have walls.

export type Point = { row: number; col: number };

/** A wall as it stands, and as it lies. */
const WALLS: Record<string, [standing: string, lying: string]> = {
  light: ["│", "─"],
  dotted: ["┊", "┈"],
};

/** By the walls that meet: 1 is up, 2 right, 4 down and 8 left. */
const JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

export type Drawing = {
  rows: number;
  cols: number;
  cellWidth: number;
  cell(at: Point): string;
  /** What parts a cell from the one to its right or below it. Either may be off the grid. */
  wall(from: Point, to: Point): "light" | "dotted" | { mark: string } | undefined;
  /** Written over the wall above a cell. */
  label?(at: Point): string | undefined;
};

function centred(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

export function drawGrid({ rows, cols, cellWidth, cell, wall, label }: Drawing): string[] {
  const above = (row: number, col: number) => wall({ row: row - 1, col }, { row, col });
  const leftOf = (row: number, col: number) => wall({ row, col: col - 1 }, { row, col });
  const lines: string[] = [];
  for (let row = 0; row <= rows; row++) {
    let [rule, cells] = ["", ""];
    for (let col = 0; col <= cols; col++) {
      const [top, side] = [above(row, col), leftOf(row, col)];
      const arms = [leftOf(row - 1, col), top, side, above(row, col - 1)];
      rule +=
        JOINTS[arms.reduce((sum, arm, bit) => sum + (typeof arm === "string" ? 1 << bit : 0), 0)];
      cells += typeof side === "string" ? WALLS[side]?.[0] : (side?.mark ?? " ");
      if (col === cols) break;
      const text = (row < rows && label?.({ row, col })) || "";
      rule +=
        typeof top === "string"
          ? text.padEnd(cellWidth, WALLS[top]?.[1])
          : centred(top?.mark ?? text, cellWidth);
      if (row < rows) cells += centred(cell({ row, col }), cellWidth);
    }
    lines.push(rule.trimEnd());
    if (row < rows) lines.push(cells.trimEnd());
  }
  return lines;
}
