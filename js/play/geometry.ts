import { mustBe, oneOf, overLimit } from "../options.js";
import { checkCell, checkPath } from "./refusal.js";

/** Far longer than any grid's side. It keeps a stray coordinate from filling the memory. */
const LONGEST_LINE = 100_000;

/** A place in a grid: its row and column, from 0. */
export type Cell = { r: number; c: number };

/** The way in which a word reads, from its first letter. Each `_INVERSE` is the opposite. */
export type Direction =
  | "HORIZONTAL"
  | "HORIZONTAL_INVERSE"
  | "VERTICAL"
  | "VERTICAL_INVERSE"
  | "DIAGONAL_DESCENDANTE"
  | "DIAGONAL_DESCENDANTE_INVERSE"
  | "DIAGONAL_MONTANTE"
  | "DIAGONAL_MONTANTE_INVERSE";

/** One step along a direction, in rows and columns. */
export type Delta = { dr: number; dc: number };

/** The four forward directions, then their inverses in the same order. */
export const ALL_DIRECTIONS: Direction[] = [
  "HORIZONTAL",
  "VERTICAL",
  "DIAGONAL_DESCENDANTE",
  "DIAGONAL_MONTANTE",
  "HORIZONTAL_INVERSE",
  "VERTICAL_INVERSE",
  "DIAGONAL_DESCENDANTE_INVERSE",
  "DIAGONAL_MONTANTE_INVERSE",
];

const DELTAS: Record<Direction, Delta> = {
  HORIZONTAL: { dr: 0, dc: 1 },
  HORIZONTAL_INVERSE: { dr: 0, dc: -1 },
  VERTICAL: { dr: 1, dc: 0 },
  VERTICAL_INVERSE: { dr: -1, dc: 0 },
  DIAGONAL_DESCENDANTE: { dr: 1, dc: 1 },
  DIAGONAL_DESCENDANTE_INVERSE: { dr: -1, dc: -1 },
  DIAGONAL_MONTANTE: { dr: -1, dc: 1 },
  DIAGONAL_MONTANTE_INVERSE: { dr: 1, dc: -1 },
};

/** One step along `direction`. */
export function getDelta(direction: Direction): Delta {
  return { ...DELTAS[oneOf("direction", direction, ALL_DIRECTIONS)] };
}

/** The `length` cells that start at `start`. */
export function cellsAlongDirection(start: Cell, direction: Direction, length: number): Cell[] {
  checkCell("start", start);
  const { dr, dc } = getDelta(direction);
  if (!(typeof length === "number" && length >= 0)) {
    throw mustBe("length", "a number, 0 or more", length, { min: 0 });
  }
  if (length > LONGEST_LINE) throw overLimit("line", length, LONGEST_LINE, "cells");
  return Array.from({ length }, (_, step) => ({ r: start.r + dr * step, c: start.c + dc * step }));
}

/** The direction from `start` to `end`, or `null` if they are equal or not in line. */
export function directionFromCells(start: Cell, end: Cell): Direction | null {
  checkCell("start", start);
  checkCell("end", end);
  const rows = end.r - start.r;
  const cols = end.c - start.c;
  const steps = Math.max(Math.abs(rows), Math.abs(cols));
  if (steps === 0) return null;
  const reaches = ({ dr, dc }: Delta): boolean => dr * steps === rows && dc * steps === cols;
  return ALL_DIRECTIONS.find((direction) => reaches(DELTAS[direction])) ?? null;
}

/** The cells from `a` to `b`, both included, or `null` if they are not in line. */
export function lineBetween(a: Cell, b: Cell): Cell[] | null {
  if (areSameCell(a, b)) return [{ r: a.r, c: a.c }];
  const direction = directionFromCells(a, b);
  const steps = Math.max(Math.abs(b.r - a.r), Math.abs(b.c - a.c));
  return direction && cellsAlongDirection(a, direction, steps + 1);
}

/** Whether two cells are the same place. */
export function areSameCell(a: Cell, b: Cell): boolean {
  checkCell("a", a);
  checkCell("b", b);
  return a.r === b.r && a.c === b.c;
}

/** Whether two paths are the same, forwards or backwards. */
export function cellsEqual(pathA: readonly Cell[], pathB: readonly Cell[]): boolean {
  checkPath("pathA", pathA);
  checkPath("pathB", pathB);
  const follows = (path: readonly Cell[]): boolean =>
    path.every((cell, step) => areSameCell(cell, pathA[step] as Cell));
  return pathA.length === pathB.length && (follows(pathB) || follows([...pathB].reverse()));
}
