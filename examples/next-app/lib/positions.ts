import type { GridPosition } from "@mots/engine/play";

/** Whether one of `cells` is at this row and column. */
export function includesCell(cells: GridPosition[] | undefined, { row, col }: GridPosition) {
  return cells?.some((cell) => cell.row === row && cell.col === col) ?? false;
}
