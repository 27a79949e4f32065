// The word lists: read from files, or drawn from a French dictionary.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import {
  DIFFICULTY_PRESETS,
  normalizeWord,
  type DifficultySlug,
  type ResolvedOptions,
} from "@mots/engine";
import { mulberry32 } from "@mots/engine/compat";
import type { BenchOptions } from "../support/report.js";

/** Lists of one kind: a preset, or a side and a density. */
export type ListGroup = { label: string; density?: number; requests: ResolvedOptions[] };

const DICTIONARY = createRequire(import.meta.url)("an-array-of-french-words") as string[];
const LISTS_PER_PRESET = 500;
const LISTS_PER_DENSITY = 100;
const DATA_FILES = ["word-lists-presets.txt", "word-lists-dense.txt"];
const BY_DIRECTION_COUNT: Record<string, DifficultySlug> = { 2: "facile", 4: "moyen", 8: "geant" };

/** A function that draws a dictionary word of `min` to `max` letters. */
export function wordSource(seed: number): (min: number, max: number) => string {
  const rng = mulberry32(seed);
  return (min, max) => {
    const length = min + Math.floor(rng() * (max - min + 1));
    for (;;) {
      const word = DICTIONARY[Math.floor(rng() * DICTIONARY.length)] as string;
      if (word.length === length && normalizeWord(word).length === length) return word;
    }
  };
}

function request(
  words: string[],
  size: number,
  preset: DifficultySlug,
  seed: number,
): ResolvedOptions {
  const { directions, timeBudgetMs } = DIFFICULTY_PRESETS[preset];
  return { words, size, maxSize: 25, directions, simplifyAccents: true, timeBudgetMs, seed };
}

function drawnPresets(): ListGroup[] {
  const draw = wordSource(1);
  return Object.entries(DIFFICULTY_PRESETS).map(([label, preset]) => {
    const cycle = (min: number, max: number, index: number): number =>
      min + (index % (max - min + 1));
    const requests = Array.from({ length: LISTS_PER_PRESET }, (_, seed) => {
      const size = cycle(preset.gridSizeMin, preset.gridSizeMax, seed >> 3);
      const length = cycle(preset.wordCountMin, preset.wordCountMax, seed);
      const words = Array.from({ length }, () => draw(4, Math.min(size - 1, 12)));
      return request(words, size, label as DifficultySlug, seed);
    });
    return { label, requests };
  });
}

function drawnDense(): ListGroup[] {
  const draw = wordSource(2);
  const grids = [
    [8, "facile"],
    [10, "moyen"],
    [15, "geant"],
  ] as const;
  return grids.flatMap(([size, preset]) =>
    [90, 100].map((density) => {
      const requests = Array.from({ length: LISTS_PER_DENSITY }, (_, seed) => {
        const words: string[] = [];
        for (let left = Math.round((size * size * density) / 100); left > 0;) {
          const longest = Math.min(size - 1, 10);
          const word = left <= longest ? draw(left, left) : draw(3, Math.min(longest, left - 3));
          words.push(word);
          left -= word.length;
        }
        return request(words, size, preset, seed);
      });
      return { label: `${size}×${size}`, density, requests };
    }),
  );
}

/** Each line is a side, a number of directions, a preset or a density, and the words. */
function readGroups(file: string): ListGroup[] {
  const groups = new Map<string, ListGroup>();
  for (const [seed, line] of readFileSync(file, "utf8").trim().split("\n").entries()) {
    const [side, directions = "", kind = "", ...words] = line.trim().split(/\s+/);
    const preset = BY_DIRECTION_COUNT[directions];
    if (!preset) throw new Error(`${file}, line ${seed + 1}: expected 2, 4 or 8 directions.`);
    const name = Number(kind)
      ? { label: `${side}×${side}`, density: Number(kind) }
      : { label: kind };
    const group = groups.get(JSON.stringify(name)) ?? { ...name, requests: [] };
    groups.set(JSON.stringify(name), group);
    group.requests.push(request(words, Number(side), preset, seed));
  }
  return [...groups.values()];
}

/** The lists in the files that `options` name. A kind that they lack is drawn from the dictionary. */
export function loadLists({ data, lists }: BenchOptions): {
  presets: ListGroup[];
  dense: ListGroup[];
} {
  const files = lists ?? (data ? DATA_FILES.map((name) => join(data, name)) : []);
  const groups = files.flatMap(readGroups);
  const presets = groups.filter(({ density }) => density === undefined);
  const dense = groups.filter(({ density = 0 }) => density >= 90);
  return {
    presets: presets.length > 0 ? presets : drawnPresets(),
    dense: dense.length > 0 ? dense : drawnDense(),
  };
}
