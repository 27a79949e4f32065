// Other programs' puzzles. A rule is understood, or it is named in a refusal.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPuzzle, makePuzzle, parsePuzzles } from "@mots/engine";
import { generateCrissCrossSync, parseCrosswords, toIpuz } from "@mots/engine/crossword";
import { generateSudokuSync, parseSudoku } from "@mots/engine/sudoku";
import { errorOf } from "../support/errors.js";
import { outcomeOf } from "../support/reading.js";
import { FUZZ } from "../support/samples.js";

const [classic, x, jigsaw, killer, thermo] = ["classic", "x", "jigsaw", "killer", "thermo"].map(
  (variant) => generateSudokuSync({ seed: 3, size: 6, variant, difficulty: "easy" }),
);
const lineOf = (rows) => rows.flat().join("").replaceAll("0", ".");
const named = ({ row, col }) => `r${row + 1}c${col + 1}`;
const rulesOf = ({ grid, variant, regions, cages, thermos }) => ({
  grid,
  variant,
  regions,
  cages,
  thermos,
});
const regionCells = Array.from({ length: 6 }, (_, id) =>
  jigsaw.regions.flatMap((ids, row) =>
    ids.flatMap((other, col) => (other === id ? { row, col } : [])),
  ),
);
const cagesWith = (write) =>
  killer.cages.map(({ sum, cells }) => ({ sum, cells: cells.map(write) }));
const MAP = jigsaw.regions.map((ids) => ids.map((id) => id + 1).join(""));

const fPuzzles = ({ grid, regions }, more = {}) => ({
  size: 6,
  title: "Essai",
  author: "Moi",
  grid: grid.map((cells, row) =>
    cells.map((value, col) => ({
      ...(value ? { value, given: true } : { value: 1, centerPencilMarks: [2] }),
      ...(regions && { region: regions[row][col] }),
    })),
  ),
  ...more,
});
const bench = ({ grid, solution }, rules, shapes = []) => ({
  puzzle_id: "a1",
  sudokupad_url: "https://example.org/a1",
  title: "Killer arrow",
  author: "Moi",
  rules: `Normal 6x6 sudoku rules apply. ${rules}`,
  rows: 6,
  cols: 6,
  initial_board: lineOf(grid),
  solution: lineOf(solution),
  visual_elements: JSON.stringify(shapes),
});
const ipuzSudoku = ({ grid }, kind, more = {}) => ({
  version: "http://ipuz.org/v2",
  kind: [`http://ipuz.org/${kind}#1`],
  puzzle: grid,
  ...more,
});

const RECORDS = [
  [
    "cages under areas",
    killer,
    { puzzle: lineOf(killer.grid), areas: cagesWith(({ row, col }) => [row, col]) },
  ],
  [
    "cages counted from 1",
    killer,
    { grid: killer.grid, killer_cages: cagesWith(({ row, col }) => [row + 1, col + 1]) },
  ],
  [
    "cages as indexes",
    killer,
    {
      grid: killer.grid,
      cages: killer.cages.map(({ sum, cells }) => [
        sum,
        ...cells.map(({ row, col }) => 6 * row + col),
      ]),
    },
  ],
  [
    "cages among constraints",
    killer,
    { board: killer.grid, type: "Killer Sudoku", constraints: { cages: cagesWith(named) } },
  ],
  [
    "regions as letters",
    jigsaw,
    {
      grid: jigsaw.grid,
      areas: jigsaw.regions
        .flat()
        .map((id) => "abcdef"[id])
        .join(""),
    },
  ],
  ["regions as cells", jigsaw, { grid: jigsaw.grid, regions: regionCells }],
  ["a flag for diagonals", x, { grid: x.grid, diagonal: true }],
  [
    "harmless keys",
    classic,
    {
      grid: classic.grid,
      unique: true,
      tags: ["daily"],
      stats: { ms: 3 },
      antiknight: false,
      arrows: [],
    },
  ],
  ["f-puzzles", classic, fPuzzles(classic, { ruleset: "Normal sudoku rules apply.\nGood luck!" })],
  [
    "f-puzzles with cages",
    killer,
    fPuzzles(killer, {
      killercage: cagesWith(named).map(({ sum, cells }) => ({ cells, value: String(sum) })),
    }),
  ],
  ["f-puzzles with regions", jigsaw, fPuzzles(jigsaw)],
  ["f-puzzles with diagonals", x, fPuzzles(x, { "diagonal+": true, "diagonal-": true })],
  [
    "f-puzzles with thermometers",
    thermo,
    fPuzzles(thermo, { thermometer: [{ lines: thermo.thermos.map((cells) => cells.map(named)) }] }),
  ],
  ["Sudoku-Bench", classic, bench(classic, "")],
  [
    "Sudoku-Bench with cages",
    killer,
    bench(
      killer,
      "Digits in a cage may not repeat, and must sum to the small clue in its top-left corner.",
      cagesWith(named).map(({ sum, cells }) => ({
        type: "cage",
        style: "killer",
        value: `${sum}`,
        cells,
      })),
    ),
  ],
  [
    "Sudoku-Bench with regions",
    jigsaw,
    bench(
      jigsaw,
      "",
      regionCells.map((cells) => ({ type: "cage", style: "box", cells: cells.map(named) })),
    ),
  ],
  [
    "Sudoku-Bench with diagonals",
    x,
    bench(
      x,
      "Digits cannot repeat along the marked diagonals.",
      [
        ["r1c1", "r6c6"],
        ["r6c1", "r1c6"],
      ].map((coords) => ({ type: "lines", coords })),
    ),
  ],
  [
    "Sudoku-Bench with thermometers",
    thermo,
    bench(
      thermo,
      "Digits along a thermometer increase from the bulb.",
      thermo.thermos.flatMap((cells) => [
        { type: "lines", coords: cells.map(named).reverse() },
        { type: "underlays", shape: "circle", coords: [named(cells[0])] },
      ]),
    ),
  ],
  ["ipuz", classic, ipuzSudoku(classic, "sudoku")],
  [
    "ipuz with cages",
    killer,
    ipuzSudoku(killer, "sudoku/killersudoku", {
      cages: cagesWith(({ row, col }) => [col, row]).map(({ sum, cells }) => ({
        cells,
        value: sum,
        operator: "+",
      })),
    }),
  ],
];

test.each(RECORDS)("%s", (_, puzzle, record) => {
  for (const read of [parseSudoku, parsePuzzles])
    expect(read(JSON.stringify(record)).map(rulesOf)).toEqual([rulesOf(puzzle)]);
});

test.each([
  `${lineOf(jigsaw.grid)} ${MAP.join("")}`,
  `id,puzzle,regions,solution\njigsaw-7,${lineOf(jigsaw.grid)},${jigsaw.regions.flat().join("")},${lineOf(jigsaw.solution)}`,
  `${MAP.join("").replace(/\d/g, (id) => "ABCDEF"[id - 1])};${lineOf(jigsaw.grid)}`,
  `# Jigsaw\n${jigsaw.grid.map((row) => lineOf([row])).join("\n")}\n\n${MAP.join("\n")}`,
  [...jigsaw.grid, ...jigsaw.regions].map((row) => row.join(",")).join("\n"),
])("a jigsaw's map is its regions: %j", (text) => {
  expect(parseSudoku(text).map(rulesOf)).toEqual([rulesOf(jigsaw)]);
});

test.each([
  [{ grid: classic.grid, antiKnight: true }, "antiKnight"],
  [{ grid: classic.grid, extra: { dots: [[0, 1]] } }, "extra.dots"],
  [{ grid: classic.grid, layout: MAP.join("") }, "layout"],
  [{ grid: classic.grid, rules: ["anti-king"] }, "anti-king"],
  [{ grid: classic.grid, evenCells: "0,5" }, "evenCells"],
  [{ grid: classic.grid, shaded: "0,5,9,12" }, "shaded"],
  [{ grid: classic.grid, knight: 1 }, "knight"],
  [{ grid: classic.grid, category: "Greater than" }, "category"],
  [{ grid: classic.grid, title: "Killer sudoku" }, "Killer"],
  [{ grid: classic.grid, description: "An anti-knight puzzle" }, "anti-knight"],
  [{ grid: classic.grid, clues: [{ sum: 3, cells: [0, 1] }] }, "clues"],
  [fPuzzles(classic, { negative: ["xv"] }), "negative"],
  [fPuzzles(classic, { ruleset: "Normal rules apply. No two 5s touch." }), "No two 5s touch"],
  [
    fPuzzles(classic, { ruleset: "Deux voisins ne se suivent pas." }),
    "Deux voisins ne se suivent pas",
  ],
  [
    fPuzzles(classic, { ruleset: "Put 1-6 in each row and column" }),
    "Put 1-6 in each row and column",
  ],
  [bench(classic, "", [{ type: "global", text: "anti-king" }]), "anti-king"],
  [{ grid: classic.grid, boxes: false }, "boxes"],
  [{ grid: classic.grid, rules: { useBoxes: false } }, "rules.useBoxes"],
  [{ grid: classic.grid, boxHeight: 3, boxWidth: 2 }, "boxes of 3 rows"],
  [{ grid: killer.grid, cages: [{ cells: ["r1c1"], value: 4, operator: "*" }] }, "cages.operator"],
  [fPuzzles(classic, { arrow: [{ cells: ["R1C1"] }] }), "arrow"],
  [fPuzzles(classic, { "diagonal+": true }), "diagonal+"],
  [fPuzzles(classic, { nonconsecutive: true }), "nonconsecutive"],
  [fPuzzles(classic, { cage: [{ cells: ["R1C1"], value: "?" }] }), "cage"],
  [fPuzzles(classic, { ruleset: "Cells a knight’s move apart differ." }), "knight"],
  [
    bench(classic, "Neighbouring digits never sum to five."),
    "Neighbouring digits never sum to five",
  ],
  [bench(classic, "", [{ type: "arrows", coords: ["r1c1", "r1c2"] }]), "arrows"],
  [
    bench(classic, "Green lines are whispers.", [{ type: "lines", coords: ["r1c1", "r1c2"] }]),
    "whispers",
  ],
  [ipuzSudoku(classic, "sudoku/hypersudoku"), "sudoku/hypersudoku"],
])("rule %# is refused by name", (record, rule) => {
  for (const read of [parseSudoku, parsePuzzles])
    expect(errorOf(() => read(JSON.stringify(record)))).toMatchObject({
      code: "INVALID_GRID",
      details: { rule },
      message: expect.stringContaining(rule),
    });
});

test.each([
  [`# Killer du jour\n${lineOf(killer.grid)}`, /^Line 1: .*"Killer"/],
  [`# Jigsaw\n${lineOf(jigsaw.grid)}`, /^Line 1: .*"Jigsaw"/],
  [`${lineOf(killer.grid)} [[3,0,1],[7,2,3]]`, /^Line 1: .* may be a rule/],
  [`puzzle,rules\n${lineOf(classic.grid)},none touch`, /^Line 1: "rules"/],
  [`${lineOf(x.grid)} X`, /^Line 1: "X"/],
  [`${lineOf(thermo.grid)} r1c1-r1c2`, /^Line 1: .*"r1c1"/],
  [`${lineOf(killer.grid)} aabbccaabbccddeeffddeeffgghhiigghhii`, /^Line 1: .*map of cages/],
])("digits whose rule is lost are refused: %j", (text, message) => {
  expect(errorOf(() => parseSudoku(text)).message).toMatch(message);
});

test("a flag that leaves the boxes in place, or regions in theirs, is no rule", () => {
  const read = (record) => parseSudoku(JSON.stringify(record))[0];
  for (const more of [{ regions: false }, { settings: { highlight: { boxes: false } } }])
    expect(read({ grid: classic.grid, ...more })).toEqual({ grid: classic.grid });
  const { grid, regions } = jigsaw;
  expect(read({ boxes: false, puzzles: [{ grid, regions }] })).toMatchObject({ grid, regions });
});

test("a Sudoku-Bench row leaves out the regions that are boxes", () => {
  const regions = ["000011", "001111", "222333", "222333", "444555", "444555"].map((ids) =>
    [...ids].map(Number),
  );
  const shapes = [0, 1].map((id) => ({
    type: "cage",
    style: "box",
    cells: regions.flatMap((ids, row) =>
      ids.flatMap((other, col) => (other === id ? named({ row, col }) : [])),
    ),
  }));
  const row = { ...bench(classic, "", shapes), initial_board: ".".repeat(36), solution: "" };
  expect(parseSudoku(JSON.stringify(row))[0].regions).toEqual(regions);
});

const SMALL = {
  version: "http://ipuz.org/v2",
  kind: ["http://ipuz.org/crossword#1"],
  dimensions: { width: 3, height: 3 },
  puzzle: [
    [1, 0, { cell: "2", style: { shapebg: "circle" } }],
    [0, "#", 0],
    [3, 0, 0],
  ],
  solution: [
    ["m", "é", "r"],
    ["U", "#", "U"],
    ["R", "U", { value: "E" }],
  ],
  clues: {
    "Across:Horizontalement": [
      [1, "Eau <i>sal&eacute;e</i>"],
      { number: "3", clue: "Voie", enumeration: "1-2" },
    ],
    Down: [
      "Paroi",
      {
        clue: "Artère",
        cells: [
          [3, 1],
          [3, 2],
          [3, 3],
        ],
      },
    ],
  },
};

describe("ipuz", () => {
  test("an arrow word's clue may give only its cell, and bend on the border", () => {
    const clues = [
      ["Esprit", 0, 0],
      ["Copain", 0, 0],
      ["Lui", 2, 0],
      ["Article", 0, 2],
    ];
    const solution = ["#A#", "AMI", "#EL"].map((row) => [...row]);
    const [{ across, down }] = parseCrosswords(
      JSON.stringify({
        ...SMALL,
        kind: ["http://ipuz.org/crossword/arrowword#1", "https://example.org/mini#1"],
        puzzle: solution.map((row) => row.map((cell) => (cell === "#" ? cell : 0))),
        solution,
        clues: { Clues: clues.map(([clue, ...location]) => ({ clue, location })) },
      }),
    );
    expect([...across, ...down].map(({ answer, clue }) => `${answer} ${clue}`)).toEqual([
      "AMI Copain",
      "EL Article",
      "AME Esprit",
      "IL Lui",
    ]);
  });

  test("a cell that is left out of a grid with blocks is outside it", () => {
    const puzzle = [
      [1, 0, 2],
      [0, "#", 0],
      [null, null, 0],
    ];
    const [read] = parseCrosswords(JSON.stringify({ ...SMALL, puzzle, clues: {} }));
    expect(read).toMatchObject({
      version: 2,
      outside: [
        { row: 2, col: 0 },
        { row: 2, col: 1 },
      ],
    });
  });

  test.each([JSON.stringify(SMALL), `ipuz(${JSON.stringify(SMALL, null, 1)})`])(
    "gives each clue to its word: %#",
    (text) => {
      const [puzzle] = parseCrosswords(text);
      expect(
        [...puzzle.across, ...puzzle.down].map(
          ({ number, word, clue }) => `${number} ${word} ${clue}`,
        ),
      ).toEqual(["1 MER Eau salée", "3 R-UE Voie", "1 MUR Paroi", "2 RUE Artère"]);
      expect(parsePuzzles(text)).toEqual([puzzle]);
    },
  );

  test.each(["criss-cross", "fill-in", "crossword", "arrowword"])(
    "a %s reads back",
    async (kind) => {
      const made = await makePuzzle({
        kind,
        level: 2,
        seed: 1,
        ...(kind === "criss-cross" && { theme: "noel" }),
      });
      const [read] = parsePuzzles(JSON.stringify(toIpuz(made)));
      const essence = ({ rows, id, across, down, givens }) => [
        rows,
        id,
        givens,
        [...across, ...down].map(({ number, answer, clue, clueCell }) => [
          number,
          answer,
          clue,
          clueCell,
        ]),
      ];
      expect([read.kind, essence(read)]).toEqual([kind, essence(made)]);
      expect((await checkPuzzle(read)).errors).toEqual([]);
    },
  );

  test("a cell that is unset is written as an empty one", async () => {
    const made = await makePuzzle({ kind: "crossword", level: 2, seed: 1 });
    const rows = made.rows.map((cells) => cells.map((letter) => letter ?? undefined));
    expect(toIpuz({ ...made, rows })).toEqual(toIpuz(made));
  });

  test("arrow words have their own kind, and each clue its cell", async () => {
    const made = await makePuzzle({ kind: "arrowword", level: 2, seed: 1 });
    const { kind, clueplacement, clues } = toIpuz(made);
    expect([kind.at(-1), clueplacement]).toEqual([
      "http://ipuz.org/crossword/arrowword#1",
      "blocks",
    ]);
    expect(clues.Down.map(({ location, cells }) => [location, cells[1]])).toEqual(
      made.down.map(({ clueCell, row, col }) => [
        [clueCell.col, clueCell.row],
        [col, row + 1],
      ]),
    );
  });

  test("a phrase has its enumeration, and only HTML fields are escaped", () => {
    const words = ["œil de bœuf", "arc-en-ciel", "presqu’île", "cerise"].map((word) => ({
      word,
      clue: "À trouver",
    }));
    const ipuz = toIpuz(generateCrissCrossSync({ words, seed: 1 }), {
      title: "A & B",
      copyright: "© A & B",
    });
    const enumerations = Object.values(ipuz.clues)
      .flat()
      .map(({ enumeration }) => enumeration);
    expect(enumerations.sort()).toEqual(["3-2-4", "4,2,5", "6'3", undefined]);
    expect([ipuz.title, ipuz.copyright]).toEqual(["A &amp; B", "© A & B"]);
  });

  test.each([
    [{ solution: undefined }, /no "solution"/],
    [{ kind: ["http://ipuz.org/acrostic#1"] }, /"acrostic"/],
    [{ dimensions: { width: 4, height: 3 } }, /"dimensions"/],
    [{ solution: SMALL.solution.with(0, ["ME", "E", "R"]) }, /"ME" at row 1, column 1/],
    [{ puzzle: SMALL.puzzle.with(1, [{ style: { barred: "T" } }, "#", 0]) }, /"barred"/],
    [{ clues: { Diagonal: [[1, "Biais"]] } }, /"Biais" under "Diagonal"/],
  ])("%j is refused by name", (change, message) => {
    expect(errorOf(() => parseCrosswords(JSON.stringify({ ...SMALL, ...change }))).message).toMatch(
      message,
    );
  });
});

/** A copy of `value` in which the member that `path` leads to is `other`. */
function damaged(value, [step, ...path], other) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return other;
  const key = keys[step % keys.length];
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], path, other) });
}

test("any damage to another program's file gives a puzzle or a typed refusal", () => {
  const records = fc.constantFrom(SMALL, ...RECORDS.map(([, , record]) => record));
  const other = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constant({ toString: 0 }),
    fc.constant([{ toString: 0 }]),
  );
  const property = fc.property(
    records,
    fc.array(fc.nat(), { minLength: 1, maxLength: 5 }),
    other,
    (record, path, value) => {
      const text = JSON.stringify(damaged(record, path, value));
      for (const read of [parseSudoku, parsePuzzles])
        expect(outcomeOf(() => read(text))).toMatch(/^(?:read|refused)$/);
    },
  );
  fc.assert(property, { ...FUZZ, numRuns: FUZZ.numRuns * 10 });
});

describe("a rule beside those that a sudoku states", () => {
  const read = (keys) => parseSudoku(JSON.stringify({ grid: "1...............", ...keys }));

  test.each([
    [{ diagonals: true, title: "Anti-knight sudoku X" }, "Anti-knight"],
    [{ variant: "x", description: "Diagonals, and kropki dots" }, "kropki"],
    [{ clues: { top: [1, 2, 2, 3] } }, "clues.top"],
    [{ clues: [{ type: "arrow", line: [1, 2] }] }, "clues"],
  ])("%j is refused by name", (keys, rule) => {
    expect(errorOf(() => read(keys)).details).toMatchObject({ cause: "unknown-rule", rule });
  });

  test("a description of its own rule, and a list of its givens, are none", () => {
    expect(
      read({ grid: x.grid, variant: "x", title: "Sudoku X", notes: "Mind the diagonals" })[0]
        .variant,
    ).toBe("x");
    expect(read({ clues: [{ row: 0, col: 0, value: 1 }] })[0].grid[0]).toEqual([1, 0, 0, 0]);
  });
});
