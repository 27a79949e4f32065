import { mustBe } from "../options.js";
import type { Cell } from "./geometry.js";
import { has, isNumber } from "./shapes.js";

/** Where a CSS grid's cells are on the screen, in CSS pixels. */
export type GridPointerMetrics = {
  left: number;
  top: number;
  width: number;
  height: number;
  paddingLeft: number;
  paddingTop: number;
  paddingRight: number;
  paddingBottom: number;
  gapX: number;
  gapY: number;
  /** The side, or the longer side of a rectangle. */
  size: number;
  /** Present for a rectangle. */
  rows?: number;
  /** Present for a rectangle. */
  cols?: number;
};

/** A DOM element. It is described by its shape, so that server code needs no DOM types. */
export type GridElement = {
  getBoundingClientRect(): { left: number; top: number; width: number; height: number };
};

/** Measures the element that lays the cells out. For a rectangle, `size` is `{ rows, cols }`. */
export function readGridPointerMetrics(
  element: GridElement,
  size: number | { rows: number; cols: number },
): GridPointerMetrics {
  if (typeof element?.getBoundingClientRect !== "function") {
    throw mustBe("element", "a DOM element", element);
  }
  if (!isNumber(size) && !has(size, { rows: isNumber, cols: isNumber })) {
    throw mustBe("size", "a number or { rows, cols }", size);
  }
  const { left, top, width, height } = element.getBoundingClientRect();
  const style = getComputedStyle(element as Element);
  return {
    left,
    top,
    width,
    height,
    paddingLeft: pixels(style.paddingLeft),
    paddingTop: pixels(style.paddingTop),
    paddingRight: pixels(style.paddingRight),
    paddingBottom: pixels(style.paddingBottom),
    gapX: pixels(style.columnGap || style.gap),
    gapY: pixels(style.rowGap || style.gap),
    ...(typeof size === "number"
      ? { size }
      : { size: Math.max(size.rows, size.cols), rows: size.rows, cols: size.cols }),
  };
}

/** An unset gap is computed as `normal`. */
function pixels(length: string): number {
  return Number.parseFloat(length) || 0;
}

const LENGTHS = [
  "left",
  "top",
  "width",
  "height",
  "paddingLeft",
  "paddingTop",
  "paddingRight",
  "paddingBottom",
  "gapX",
  "gapY",
] as const;

function checkNumber(field: string, value: unknown): void {
  if (!isNumber(value)) throw mustBe(field, "a number", value);
}

/** The cell under the pointer, or `null` outside the grid. A gap belongs to the cell before it. */
export function cellFromPointer(
  clientX: number,
  clientY: number,
  metrics: GridPointerMetrics,
): Cell | null {
  checkNumber("clientX", clientX);
  checkNumber("clientY", clientY);
  for (const name of LENGTHS) checkNumber(`metrics.${name}`, metrics?.[name]);
  const { left, top, paddingLeft, paddingTop, size, rows = size, cols = size } = metrics;
  for (const count of [rows, cols]) checkNumber("metrics.size", count);
  const width = metrics.width - paddingLeft - metrics.paddingRight;
  const height = metrics.height - paddingTop - metrics.paddingBottom;
  const r = trackAt(clientY - top - paddingTop, height, rows, metrics.gapY);
  const c = trackAt(clientX - left - paddingLeft, width, cols, metrics.gapX);
  return r === null || c === null ? null : { r, c };
}

/** Which of `count` equal rows or columns lies at `offset`. */
function trackAt(offset: number, extent: number, count: number, gap: number): number | null {
  if (!(offset >= 0 && offset <= extent && extent > 0 && count > 0)) return null;
  return Math.min(count - 1, Math.floor((offset * count) / (extent + gap)));
}
