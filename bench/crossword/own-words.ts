// Criss-crosses beside npm's crossword-layout-generator, and mots coupés against a full dictionary.
import { createRequire } from "node:module";
import { normalizeWord, PuzzleGenerationError } from "@mots/engine";
import { generateCrissCrossSync, generateSplitWordsSync } from "@mots/engine/crossword";
import { THEMES } from "@mots/engine/themes";
import { mean, percentile, timeEach } from "../support/measure.js";
import { duration, figure, printTable, ratio, type BenchOptions } from "../support/report.js";
import { loadLists } from "../wordsearch/lists.js";

type Rows = (string | null)[][];
type Peer = { generateLayout(words: { answer: string }[]): { table: string[][] } };
/** What one layout is worth. It is whole if it has every word, and they are all connected. */
type Layout = { isWhole: boolean; crossings: number; area: number; ms: number };

const require = createRequire(import.meta.url);
const SPLIT_SEEDS = 10;

function isConnected(rows: Rows): boolean {
  const left = rows.map((cells) => cells.map(Boolean));
  const erase = (row: number, col: number): void => {
    const cells = left[row];
    if (!cells?.[col]) return;
    cells[col] = false;
    for (const step of [-1, 1]) {
      erase(row + step, col);
      erase(row, col + step);
    }
  };
  erase(0, left[0]?.indexOf(true) ?? 0);
  return !left.flat().includes(true);
}

/** Reads a layout from its grid alone. */
function measure(words: string[], make: () => Rows): Layout {
  let rows: Rows = [];
  const [ms = NaN] = timeEach(1, () => (rows = make()));
  const columns = (rows[0] ?? []).map((_, col) => rows.map((cells) => cells[col]));
  const runs = [...rows, ...columns]
    .flatMap((cells) =>
      cells
        .map((cell) => cell ?? " ")
        .join("")
        .split(" "),
    )
    .filter((run) => run.length > 1);
  const shared = runs.join("").length - rows.flat().filter(Boolean).length;
  return {
    isWhole: words.every((word) => runs.includes(word)) && isConnected(rows),
    crossings: (2 * shared) / words.length,
    area: rows.length * columns.length,
    ms,
  };
}

function ownRows(words: string[], seed: number): Rows {
  try {
    return generateCrissCrossSync({ words, seed }).rows;
  } catch (error) {
    if (error instanceof PuzzleGenerationError) return [];
    throw error;
  }
}

function peerRows(peer: Peer, words: string[]): Rows {
  // The peer logs every word that it places.
  const { log } = console;
  console.log = () => {};
  const { table } = peer.generateLayout(words.map((answer) => ({ answer })));
  console.log = log;
  return table.map((cells) => cells.map((cell) => (cell === "-" ? null : cell)));
}

export function benchCrissCross(options: BenchOptions): void {
  const peer = require("crossword-layout-generator") as Peer;
  const lists = loadLists(options)
    .presets.flatMap(({ requests }) => requests)
    .map(({ words }) => words.map((word) => normalizeWord(word as string)))
    .filter(({ length }) => length >= 10 && length <= 25);
  const pairs = lists.map((words, seed) => ({
    own: measure(words, () => ownRows(words, seed)),
    other: measure(words, () => peerRows(peer, words)),
  }));
  const summaryOf = (layouts: Layout[]) => ({
    whole: layouts.filter(({ isWhole }) => isWhole).length,
    crossings: mean(layouts.map(({ crossings }) => crossings)),
    area: mean(layouts.map(({ area }) => area)),
    ms: percentile(
      layouts.map(({ ms }) => ms),
      0.5,
    ),
  });
  const own = summaryOf(pairs.map((pair) => pair.own));
  const other = summaryOf(pairs.map((pair) => pair.other));
  const row = (label: string, key: keyof typeof own, show: (value: number) => string): string[] => [
    label,
    show(own[key]),
    show(other[key]),
    ratio(key === "area" || key === "ms" ? other[key] / own[key] : own[key] / other[key]),
  ];
  printTable(
    `Criss-cross, ${lists.length} lists of 10 to 25 words`,
    ["", "@mots/engine", "crossword-layout-generator", "Better by"],
    [
      row("Placed whole and connected", "whole", String),
      row("Crossings a word", "crossings", figure),
      row("Bounding area", "area", figure),
      row("Median time", "ms", duration),
    ],
  );
}

export function benchSplitWords(): void {
  const dictionary = require("an-array-of-french-words") as string[];
  const known = new Set(dictionary.map((word) => normalizeWord(word)));
  const banks = Object.values(THEMES);
  const [prepared = NaN] = timeEach(1, () => generateSplitWordsSync({ words: THEMES.mer }));
  const cases = [
    [1, 6],
    [1, 9],
    [1, 12],
    [2, 9],
    [3, 12],
  ] as const;
  const rows = cases.map(([level, count]) => {
    const puzzles: ReturnType<typeof generateSplitWordsSync>[] = [];
    const times = timeEach(banks.length * SPLIT_SEEDS, (seed) => {
      const words = banks[seed % banks.length] ?? [];
      puzzles.push(generateSplitWordsSync({ words, count, level, seed }));
    });
    const ambiguous = puzzles.filter(({ pairs, decoys = [], showClues }) => {
      const middles = ["", ...pairs.flatMap(({ part2, part3 }) => (part3 ? part2 : []))];
      const endings = [...pairs.map((it) => it.part3 ?? it.part2), ...decoys.map((it) => it.part)];
      return pairs.some(
        ({ word, part1, clue }) =>
          !(showClues && clue) &&
          middles
            .flatMap((middle) => endings.map((ending) => normalizeWord(part1 + middle + ending)))
            .some((made) => made !== normalizeWord(word) && known.has(made)),
      );
    }).length;
    return [
      `${level}`,
      `${count}`,
      `${puzzles.filter(({ showClues }) => showClues).length}`,
      `${ambiguous} of ${puzzles.length}`,
      duration(percentile(times, 0.5)),
      duration(percentile(times, 0.99)),
    ];
  });
  printTable(
    `Mots coupés from each theme, after a first call of ${duration(prepared)}`,
    [
      "Level",
      "Pairs",
      "With clues",
      "With a stray word of an-array-of-french-words",
      "Median",
      "p99",
    ],
    rows,
  );
}
