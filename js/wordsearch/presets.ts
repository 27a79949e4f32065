// The twins of the tables in crates/engine/src/wordsearch/presets.rs. A test holds them equal.
import type { Direction } from "../play/geometry.js";
import type { DifficultySlug, GradeSlug, Language, ShapeName } from "./types.js";

/** What a difficulty means. */
export type DifficultyPreset = {
  gridSizeMin: number;
  gridSizeMax: number;
  wordCountMin: number;
  wordCountMax: number;
  directions: Direction[];
  timeBudgetMs: number;
};

/** Every direction, in the order in which the engine numbers them. */
export const DIRECTIONS: readonly Direction[] = [
  "HORIZONTAL",
  "HORIZONTAL_INVERSE",
  "VERTICAL",
  "VERTICAL_INVERSE",
  "DIAGONAL_DESCENDANTE",
  "DIAGONAL_DESCENDANTE_INVERSE",
  "DIAGONAL_MONTANTE",
  "DIAGONAL_MONTANTE_INVERSE",
];

/** The sizes, word counts, directions and time budget of each difficulty. */
export const DIFFICULTY_PRESETS: Record<DifficultySlug, DifficultyPreset> = {
  facile: {
    gridSizeMin: 8,
    gridSizeMax: 8,
    wordCountMin: 6,
    wordCountMax: 8,
    directions: ["HORIZONTAL", "VERTICAL"],
    timeBudgetMs: 3000,
  },
  moyen: {
    gridSizeMin: 10,
    gridSizeMax: 10,
    wordCountMin: 8,
    wordCountMax: 10,
    directions: ["HORIZONTAL", "VERTICAL", "DIAGONAL_DESCENDANTE", "DIAGONAL_MONTANTE"],
    timeBudgetMs: 5000,
  },
  difficile: {
    gridSizeMin: 12,
    gridSizeMax: 15,
    wordCountMin: 12,
    wordCountMax: 15,
    directions: /* @__PURE__ */ DIRECTIONS.slice(),
    timeBudgetMs: 8000,
  },
  geant: {
    gridSizeMin: 18,
    gridSizeMax: 20,
    wordCountMin: 18,
    wordCountMax: 25,
    directions: /* @__PURE__ */ DIRECTIONS.slice(),
    timeBudgetMs: 15_000,
  },
};

/** The side to which each difficulty may grow. */
export const MAX_SIZES: Record<DifficultySlug, number> = {
  facile: 22,
  moyen: 22,
  difficile: 22,
  geant: 25,
};

/** The rank of each grade, from 0. */
export const GRADE_ORDER: Record<GradeSlug, number> = {
  maternelle: 0,
  cp: 1,
  ce1: 2,
  ce2: 3,
  cm1: 4,
  cm2: 5,
  "6e": 6,
};

/** The side that suits each grade, by its order. */
export const GRADE_SIZES: readonly number[] = [8, 8, 10, 10, 12, 12, 15];

/** The word lengths that suit each grade, by its order. */
export const GRADE_WORD_LENGTH: Record<number, { min: number; max: number }> = {
  0: { min: 3, max: 5 },
  1: { min: 3, max: 6 },
  2: { min: 4, max: 7 },
  3: { min: 4, max: 8 },
  4: { min: 5, max: 9 },
  5: { min: 5, max: 10 },
  6: { min: 6, max: 12 },
};

/** The built-in shapes. */
export const SHAPE_NAMES: readonly ShapeName[] = ["circle", "heart", "star", "diamond", "tree"];

/** Every language, in the order in which the engine numbers them. */
export const LANGUAGES: readonly Language[] = ["fr", "pt", "en"];
