import type { ThemeWordInput } from "../wordsearch/types.js";

/** A theme's words, separated by white space, under the first grade that they suit. */
export type WordsByGrade = readonly [
  maternelle: string,
  cp: string,
  ce1: string,
  ce2: string,
  cm1: string,
  cm2: string,
  sixieme: string,
];

/** The bank that holds these words. */
export function toBank(grades: WordsByGrade): ThemeWordInput[] {
  return grades.flatMap((words, minGradeOrder) =>
    words.split(/\s+/).map((word) => ({ word, minGradeOrder })),
  );
}
