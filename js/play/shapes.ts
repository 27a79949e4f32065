// Tests of an argument's shape. A game, a move or a cell may come from a program without types.
import { isRecord } from "../options.js";

type Test = (value: unknown) => boolean;

export const isText = (value: unknown): value is string => typeof value === "string";
export const isNumber = (value: unknown): value is number => typeof value === "number";

/** Whether `value` is an array with no hole, whose items all pass `test`. */
export function isListOf(value: unknown, test: Test): value is unknown[] {
  return Array.isArray(value) && value.findIndex((item) => !test(item)) === -1;
}

/** Whether `value` is an object whose members pass their tests. It may have others. */
export function has(value: unknown, tests: Record<string, Test>): boolean {
  return isRecord(value) && Object.entries(tests).every(([name, test]) => test(value[name]));
}

/** Whether `value` is one row or more, all of one length, whose cells pass `test`. */
export function isRowsOf(value: unknown, test: Test): value is unknown[][] {
  const first: unknown = Array.isArray(value) && value[0];
  return (
    Array.isArray(first) &&
    isListOf(value, (row) => isListOf(row, test) && row.length === first.length)
  );
}

/** Whether `value` is an `{ r, c }` that lies anywhere. */
export function isCell(value: unknown): boolean {
  return isRecord(value) && Number.isFinite(value.r) && Number.isFinite(value.c);
}
