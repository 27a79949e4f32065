import { sudokuRegions, type GridPosition, type SudokuGame } from "@mots/engine/play";
import { includesCell } from "@/lib/positions";

const CAGE_INSET = 0.07;
const SIDES = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

/** The path around a set of cells, `inset` inside their edge. A cell's centre is at its index. */
function outline(cells: GridPosition[], inset: number): string {
  const segments = cells.flatMap(({ row, col }) => {
    const has = (dr: number, dc: number) => includesCell(cells, { row: row + dr, col: col + dc });
    return SIDES.filter(([dr, dc]) => !has(dr, dc)).map(([dr, dc]) => {
      const ends = [1, -1].map((way) => {
        const [alongRow, alongCol] = [way * dc, way * dr];
        // A side stops short at an outer corner, and runs on to an inner one.
        const overrun = has(alongRow + dr, alongCol + dc) ? inset : 0;
        const reach = 0.5 + (has(alongRow, alongCol) ? overrun : -inset);
        const out = 0.5 - inset;
        return `${col + dc * out + alongCol * reach} ${row + dr * out + alongRow * reach}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  return segments.join("");
}

/** The regions of a sudoku, and its diagonals, cages or thermometers. */
export function SudokuLines({ puzzle }: { puzzle: SudokuGame["puzzle"] }) {
  const regions = sudokuRegions(puzzle);
  const size = regions.length;
  const cells = regions.flatMap((line, row) => line.map((region, col) => ({ row, col, region })));
  const edges = regions.map((_, index) =>
    outline(
      cells.filter(({ region }) => region === index),
      0,
    ),
  );
  return (
    <svg viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden>
      {puzzle.variant === "x" && (
        <path className="diagonals" d={`M-.5 -.5l${size} ${size}m0 ${-size}l${-size} ${size}`} />
      )}
      {puzzle.thermos?.map((thermo, index) => (
        <g className="thermo" key={index}>
          <polyline points={thermo.map(({ row, col }) => `${col},${row}`).join(" ")} />
          <circle cx={thermo[0]?.col} cy={thermo[0]?.row} r={0.4} />
        </g>
      ))}
      {puzzle.cages?.map(({ sum, cells: caged }, index) => {
        const corner = cells.find((cell) => includesCell(caged, cell)) ?? { row: 0, col: 0 };
        return (
          <g className="cage" key={index}>
            <path d={outline(caged, CAGE_INSET)} />
            <text x={corner.col - 0.46} y={corner.row - 0.23}>
              {sum}
            </text>
          </g>
        );
      })}
      <path className="regions" d={edges.join("")} />
    </svg>
  );
}
