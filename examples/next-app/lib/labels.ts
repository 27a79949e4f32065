import type { DifficultySlug, GradeSlug } from "@mots/engine";
import type { DifficultyLevel } from "@mots/engine/sudoku";

export const DIFFICULTIES: Record<DifficultySlug, string> = {
  facile: "Facile",
  moyen: "Moyen",
  difficile: "Difficile",
  geant: "Géant",
};

export const GRADES: Record<GradeSlug, string> = {
  maternelle: "Maternelle",
  cp: "CP",
  ce1: "CE1",
  ce2: "CE2",
  cm1: "CM1",
  cm2: "CM2",
  "6e": "6e",
};

export const SUDOKU_LEVELS: Record<DifficultyLevel, string> = {
  easy: "Facile",
  medium: "Moyen",
  hard: "Difficile",
  expert: "Expert",
  diabolical: "Diabolique",
};

/** `value` if it is one of the table's keys. */
export function keyOf<Key extends string>(table: Record<Key, string>, value: unknown) {
  return typeof value === "string" && Object.hasOwn(table, value) ? (value as Key) : undefined;
}
