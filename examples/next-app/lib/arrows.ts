import type { Cell, Delta } from "@mots/engine/play";

export const ARROW_STEPS: Record<string, Delta> = {
  ArrowUp: { dr: -1, dc: 0 },
  ArrowDown: { dr: 1, dc: 0 },
  ArrowLeft: { dr: 0, dc: -1 },
  ArrowRight: { dr: 0, dc: 1 },
};

const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));

/** Where an arrow key leads from a cell, stopping at the edges. Other keys give `undefined`. */
export function moveByArrow(key: string, from: Cell, rows: number, cols: number): Cell | undefined {
  const step = ARROW_STEPS[key];
  return step && { r: within(from.r + step.dr, rows), c: within(from.c + step.dc, cols) };
}
