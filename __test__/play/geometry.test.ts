import { afterEach, expect, test, vi } from "vitest";
import * as play from "@mots/engine/play";

const at = (r, c) => ({ r, c });
const DOWN = [at(0, 1), at(1, 1), at(2, 1)];
const PLACEMENTS = [{ word: "RAT", cells: DOWN }];

afterEach(() => vi.unstubAllGlobals());

test("each direction has its step, and its inverse comes four later", () => {
  const steps = play.ALL_DIRECTIONS.map((direction) =>
    Object.values(play.getDelta(direction)).join(),
  );
  expect(steps).toEqual(["0,1", "1,0", "1,1", "-1,1", "0,-1", "-1,0", "-1,-1", "1,-1"]);
  for (const direction of play.ALL_DIRECTIONS) {
    const cells = play.cellsAlongDirection(at(4, 4), direction, 4);
    expect([
      play.directionFromCells(cells[0], cells[3]),
      play.lineBetween(cells[0], cells[3]),
    ]).toEqual([direction, cells]);
  }
});

test("cells that are equal or out of line", () => {
  expect([
    play.directionFromCells(at(1, 1), at(1, 1)),
    play.directionFromCells(at(0, 0), at(1, 2)),
  ]).toEqual([null, null]);
  expect([play.lineBetween(at(1, 1), at(1, 1)), play.lineBetween(at(0, 0), at(1, 2))]).toEqual([
    [at(1, 1)],
    null,
  ]);
  expect(play.selectionPreview(at(0, 0), at(1, 2))).toEqual([at(0, 0)]);
  expect([DOWN.toReversed(), DOWN.slice(1)].map((path) => play.cellsEqual(DOWN, path))).toEqual([
    true,
    false,
  ]);
});

test("a drag ends in an anchor, a new word or nothing", () => {
  const end = (from, to, found = []) =>
    play.resolveSelectionEnd(from, to, PLACEMENTS, new Set(found));
  expect(end(at(0, 1), at(0, 1))).toEqual({ kind: "anchor", cell: at(0, 1), path: [at(0, 1)] });
  expect(end(at(2, 1), at(0, 1))).toEqual({
    kind: "found",
    word: "RAT",
    cells: DOWN,
    path: DOWN.toReversed(),
  });
  expect(end(at(0, 1), at(2, 1), ["RAT"])).toEqual({ kind: "clear", path: DOWN });
  expect(end(at(0, 1), at(1, 1)).kind).toBe("clear");
});

test.each([
  ["starts", [], at(0, 1), DOWN.slice(0, 1)],
  ["sets the direction", DOWN.slice(0, 1), at(1, 1), DOWN.slice(0, 2)],
  ["extends", DOWN.slice(0, 2), at(2, 1), DOWN],
  ["takes the last cell back", DOWN, at(2, 1), DOWN.slice(0, 2)],
  ["starts again off the line", DOWN, at(3, 2), [at(3, 2)]],
  ["starts again far away", DOWN.slice(0, 1), at(2, 1), [at(2, 1)]],
])("a tap %s", (_, pending, cell, expected) => {
  expect(play.extendSelectionWithCell(pending, cell)).toEqual(expected);
});

test("the pointer finds its cell, and a gap belongs to the cell before it", () => {
  const padding = {
    paddingLeft: "10px",
    paddingTop: "10px",
    paddingRight: "10px",
    paddingBottom: "10px",
  };
  vi.stubGlobal("getComputedStyle", () => ({ ...padding, columnGap: "4px", rowGap: "normal" }));
  const element = {
    getBoundingClientRect: () => ({ left: 100, top: 200, width: 112, height: 60 }),
  };
  const metrics = play.readGridPointerMetrics(element, { rows: 2, cols: 4 });
  expect(metrics).toMatchObject({ gapX: 4, gapY: 0, size: 4, rows: 2, cols: 4 });
  const points = [
    [110, 210],
    [133, 229],
    [134, 230],
    [202, 250],
    [109, 220],
    [150, 251],
  ];
  expect(points.map(([x, y]) => play.cellFromPointer(x, y, metrics))).toEqual([
    at(0, 0),
    at(0, 0),
    at(1, 1),
    at(1, 3),
    null,
    null,
  ]);
  expect(play.readGridPointerMetrics(element, 4)).not.toHaveProperty("rows");
});
