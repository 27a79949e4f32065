// Each drawing is read back from its SVG, by where things are on the page.
import { expect, test } from "vitest";
import { generateSudokuSync } from "@mots/engine";
import {
  generateArrowwordSync,
  generateCrissCrossSync,
  generateCrosswordSync,
  generateFillInSync,
  generateSplitWordsSync,
} from "@mots/engine/crossword";
import { FRENCH_LEXICON as lexicon } from "@mots/engine/lexicon";
import { renderSvg } from "@mots/engine/print";
import { rejectionOf } from "../support/errors.js";
import { sizedTexts, warningList } from "../support/print.js";
import { ANIMALS } from "../support/samples.js";
import { bare, cellFinder, isAt, pathsOf, pointsOf, spoken } from "../support/svg.js";
import { fullRows, writtenGrid } from "../support/written-grid.js";
import { COMBINED } from "../support/sudoku-combined.js";

const arrowword = generateArrowwordSync({ lexicon, rows: 13, cols: 9, seed: 1 });
const crossword = generateCrosswordSync({ lexicon, force: 2, seed: 1 });
const clued = ANIMALS.map((word, index) => ({ word, clue: `Bête ${index}` }));
const crissCross = generateCrissCrossSync({ words: clued, seed: 1 });
const split = generateSplitWordsSync({ words: ["lapin", "cheval", "mouton", "canard"], seed: 1 });
const killer = generateSudokuSync({ variant: "killer", size: 6, difficulty: "easy", seed: 1 });

const entriesOf = ({ across, down }) => [...across, ...down];

test.each([
  ["arrow word", arrowword],
  ["crossword", crossword],
  ["criss-cross", crissCross],
])("the key of a %s has each letter in its cell, and the puzzle has none", async (_, puzzle) => {
  const lettersOf = async (solution) => {
    const svg = await renderSvg(puzzle, { solution });
    const cellOf = cellFinder(svg, puzzle.rows[0].length);
    const large = sizedTexts(svg).filter(({ text, size }) => text.length === 1 && size > 20);
    return large.map((letter) => ({ ...cellOf(letter), text: letter.text }));
  };
  const expected = puzzle.rows.flatMap((cells, row) =>
    cells.flatMap((text, col) => (text ? [{ row, col, text }] : [])),
  );
  expect([await lettersOf(false), await lettersOf(true)]).toEqual([[], expected]);
});

test.each(["a4", "letter"])(
  "on %s, an arrow word has each clue in its cell, and its arrow",
  async (paper) => {
    const svg = await renderSvg(arrowword, { paper });
    const [cellOf, texts] = [cellFinder(svg, 9), sizedTexts(svg)];
    const heads = pathsOf(svg, 'fill="#000000"').flatMap((path) =>
      path.split("Z").filter(Boolean).map(pointsOf),
    );
    const arrows = heads.map(([[baseX, baseY], [x, y], [otherX]]) => ({
      ...cellOf({ x, y }),
      isAcross: baseX === otherX && baseY > y,
    }));
    for (const entry of entriesOf(arrowword)) {
      const inCell = texts.filter((text) => isAt(cellOf(text), entry.clueCell));
      expect(bare(spoken(inCell))).toContain(bare(entry.clue));
      expect(arrows).toContainEqual({
        row: entry.row,
        col: entry.col,
        isAcross: arrowword.across.includes(entry),
      });
    }
    expect(arrows).toHaveLength(entriesOf(arrowword).length);
    expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
  },
);

test("a word too long for a clue cell is cut between syllables", async () => {
  const [first, ...others] = arrowword.across;
  const across = [{ ...first, clue: "Extraordinairement" }, ...others];
  expect(spoken(sizedTexts(await renderSvg({ ...arrowword, across })))).toMatch(
    /Extraordi(- naire|nai- re|naire- )ment/,
  );
});

test("on small paper, an arrow word lists its clues in type that can be read", async () => {
  const { warnings, onWarning } = warningList();
  const puzzle = writtenGrid("arrowword", fullRows(11, 11));
  for (const entry of entriesOf(puzzle)) entry.clue += " de la grille, un peu trop long";
  const texts = sizedTexts(await renderSvg(puzzle, { paper: "a5", onWarning }));
  expect(warnings).toMatchObject([
    { code: "CLUES_LISTED", message: expect.stringContaining("would fit") },
  ]);
  for (const { clue } of entriesOf(puzzle)) expect(bare(spoken(texts))).toContain(bare(clue));
  expect(Math.min(...texts.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
});

test("mots croisés number their rows and columns, and give the clues of each in order", async () => {
  const text = spoken(sizedTexts(await renderSvg(crossword)));
  const clues = (entries, line, along) =>
    entries
      .filter((entry) => entry[line] === 1)
      .toSorted((a, b) => a[along] - b[along])
      .map(({ clue }) => clue)
      .join(" – ");
  expect(text).toContain("1 2 3 4 5 6 7 I II III IV V VI VII Horizontalement I.");
  const [across, down] = text.split("Verticalement").map(bare);
  expect(across).toContain(bare(`II. ${clues(crossword.across, "row", "col")} III.`));
  expect(down).toContain(bare(`2. ${clues(crossword.down, "col", "row")} 3.`));
});

test("a criss-cross numbers its cells, or without clues lists its words", async () => {
  const svg = await renderSvg(crissCross);
  const [cellOf, texts] = [cellFinder(svg, crissCross.rows[0].length), sizedTexts(svg)];
  for (const entry of entriesOf(crissCross)) {
    expect(spoken(texts.filter((text) => isAt(cellOf(text), entry)))).toBe(String(entry.number));
    expect(spoken(texts)).toContain(`${entry.number}. ${entry.clue}`);
  }
  const plain = await renderSvg(generateCrissCrossSync({ words: ANIMALS, seed: 1 }));
  expect(spoken(sizedTexts(plain))).toContain(
    "4 lettres chat 5 lettres chien lapin poule vache 6 lettres",
  );
});

test("a fill-in shows its givens, and lists its words by length", async () => {
  const puzzle = generateFillInSync({ words: ANIMALS, seed: 1 });
  const [{ row, col, answer }] = puzzle.across;
  const svg = await renderSvg({ ...puzzle, givens: [{ row, col }] });
  const letters = sizedTexts(svg).filter(({ text }) => text.length === 1);
  expect(
    letters.map((letter) => [letter.text, cellFinder(svg, puzzle.rows[0].length)(letter)]),
  ).toEqual([[answer[0], { row, col }]]);
  expect(spoken(sizedTexts(svg))).toContain("6 lettres cheval mouton");
});

test("the key of mots coupés joins the parts of each word", async () => {
  const svg = await renderSvg(split, { solution: true });
  const parts = sizedTexts(await renderSvg(split)).slice(-8);
  const near = (y, column) =>
    parts.filter((part) => Math.abs(part.y - y) < 15).sort((a, b) => a.x - b.x)[column].text;
  const joins = pathsOf(svg, 'stroke-width="1"')[0].split("M").filter(Boolean).map(pointsOf);
  expect(joins.map(([[, from], [, to]]) => near(from, 0) + near(to, 1)).toSorted()).toEqual([
    "CANARD",
    "CHEVAL",
    "LAPIN",
    "MOUTON",
  ]);
});

test("a killer has each sum in the first cell of its cage, and dashes along each border", async () => {
  const svg = await renderSvg({ ...killer, solution: undefined });
  const cellOf = cellFinder(svg, 6);
  const texts = sizedTexts(svg).filter(({ text }) => /^\d+$/.test(text));
  const sums = texts.filter(({ size }) => size === texts[0].size);
  const first = (cells) => cells.toSorted((a, b) => a.row - b.row || a.col - b.col)[0];
  expect(sums.map((sum) => [Number(sum.text), cellOf(sum)])).toEqual(
    killer.cages.map(({ sum, cells }) => [sum, first(cells)]),
  );
  const borders = killer.cages.flatMap(({ cells }) =>
    cells.flatMap(({ row, col }) =>
      [
        [-1, 0],
        [1, 0],
        [0, -1],
        [0, 1],
      ].filter(
        ([down, right]) => !cells.some((cell) => isAt(cell, { row: row + down, col: col + right })),
      ),
    ),
  );
  expect(pathsOf(svg, "dasharray")[0].split("M").length - 1).toBe(borders.length);
});

test("a thermometer runs from its bulb through its cells", async () => {
  const puzzle = generateSudokuSync({ variant: "thermo", size: 6, difficulty: "easy", seed: 1 });
  const svg = await renderSvg(puzzle);
  const cellOf = cellFinder(svg, 6);
  const drawn = pathsOf(svg, "#d6d6d6").map((path) =>
    pointsOf(path).map(([x, y]) => cellOf({ x, y })),
  );
  expect(drawn).toEqual(puzzle.thermos.flatMap((cells) => [[cells[0], cells[0]], cells]));
});

test.each([
  [{ size: 6 }, (row, col) => `${Math.floor(row / 2)} ${Math.floor(col / 3)}`],
  [{ size: 12 }, (row, col) => `${Math.floor(row / 3)} ${Math.floor(col / 4)}`],
  [{ size: 6, variant: "jigsaw" }, (row, col, { regions }) => regions[row][col]],
])("thick lines part the regions of %o, and nothing else", async (config, regionOf) => {
  const puzzle = generateSudokuSync({ ...config, difficulty: "easy", seed: 1 });
  const svg = await renderSvg(puzzle);
  const cellOf = cellFinder(svg, config.size);
  const lines = pathsOf(svg, 'stroke="#000000" stroke-width="2.')[0]
    .split("M")
    .filter(Boolean)
    .map((line) => pointsOf(line).map(([x, y]) => cellOf({ x: x + 1, y: y + 1 })));
  for (const [row, cells] of puzzle.grid.entries())
    for (let col = 1; col < cells.length; col++) {
      const isThick = lines.some(
        ([from, to]) => from.col === col && to.col === col && from.row <= row && row < to.row,
      );
      expect(isThick).toBe(regionOf(row, col, puzzle) !== regionOf(row, col - 1, puzzle));
    }
});

const classic = generateSudokuSync({ size: 6, difficulty: "easy", seed: 1 });
const diagonal = generateSudokuSync({ variant: "x", difficulty: "hard", seed: 1 });

test.each([{ variant: "quotidien" }, { regions: [], cages: [], thermos: [] }])(
  "a classic sudoku prints as it is with the columns %j",
  async (columns) => {
    expect(await renderSvg({ ...classic, ...columns })).toBe(await renderSvg(classic));
  },
);

test.each(Object.keys(COMBINED))("the %s is printed with each of its rules", async (name) => {
  const { solution, ...puzzle } = COMBINED[name];
  const svg = await renderSvg(puzzle, { language: "en" });
  const texts = sizedTexts(svg).map(({ text }) => text);
  const words = {
    diagonals: "diagonals",
    regions: "region",
    cages: "same letter",
    thermos: "bulb",
  };
  for (const [rule, word] of Object.entries(words))
    expect(texts.join(" ").includes(word), rule).toBe(rule in puzzle);
  // The first cage is in pieces, and each has its sum.
  const pieces = texts.filter((text) => text === `${puzzle.cages?.[0].sum}a`);
  expect(pieces.length > 1).toBe("cages" in puzzle);
  expect(await renderSvg(puzzle, { solution: true })).toBe(
    await renderSvg({ ...puzzle, solution }, { solution: true }),
  );
});

const moved = { ...crossword.across[0], row: 99 };

test.each([
  ["an entry outside its grid", { ...crossword, across: [moved] }, "across"],
  ["a ragged grid", { ...crossword, rows: [["A"], []] }, "rows"],
  ["a clue with no cell", { ...crossword, kind: "arrowword" }, "across"],
  [
    "a part that is listed twice",
    { ...split, part2Order: split.part2Order.with(0, split.part2Order[1]) },
    "part2Order",
  ],
  [
    "a cage outside its grid",
    { ...killer, cages: [{ sum: 3, cells: [{ row: 9, col: 0 }] }] },
    "cages",
  ],
  ["a 5×5 with no regions", { grid: COMBINED["5×5 jigsaw"].grid }, "grid"],
  ["cages under an unknown variant", { ...killer, variant: "Killer" }, "variant"],
  ["a grid that needs its unknown variant", { ...diagonal, variant: "diagonal" }, "variant"],
  [
    "a wrong solution under an unknown variant",
    { ...classic, variant: "quotidien", solution: killer.solution },
    "solution",
  ],
  [
    "a solution that repeats a digit",
    {
      grid: killer.grid.map((row) => row.map(() => 0)),
      solution: killer.solution.map(() => killer.solution[0]),
    },
    "solution",
  ],
])("%s is refused", async (_, puzzle, field) => {
  expect(await rejectionOf(renderSvg(puzzle))).toMatchObject({
    code: "INVALID_GRID",
    details: { field: expect.stringContaining(field) },
  });
});
