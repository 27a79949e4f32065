// What the screen asks, and what each key does to the answers.
import type { Key } from "ink";
import { DIFFICULTY_PRESETS, GRADE_ORDER, randomSeed } from "@mots/engine";
import { DIFFICULTY_LEVELS, SUDOKU_SIZES, SYMMETRY_TYPES } from "@mots/engine/sudoku";

export type Values = Record<
  | "kind"
  | "seed"
  | "size"
  | "level"
  | "symmetry"
  | "words"
  | "difficulty"
  | "grade"
  | "solution"
  | "file",
  string
>;
export type Action = "generate" | "save" | "play" | "quit";

/** A button, a choice, or text to type. */
export type Field = { label: string } & (
  | { action: Action }
  | { name: keyof Values; choices?: readonly string[]; placeholder?: string }
);

export type Form = {
  values: Values;
  focus: number;
  /** Stands in while the seed is blank, so that the preview changes only when asked to. */
  drawnSeed: number;
  /** The first line of the preview that is shown. */
  scroll: number;
};

const SCROLL_LINES = 8;

const KIND: Field = { label: "Puzzle", name: "kind", choices: ["sudoku", "word search"] };
const SEED: Field = { label: "Seed", name: "seed", placeholder: "random" };
const SHARED: Field[] = [
  { label: "Solution", name: "solution", choices: ["hidden", "shown"] },
  { label: "File", name: "file", placeholder: "automatic" },
  { label: "Generate", action: "generate" },
  { label: "Save", action: "save" },
];
const QUIT: Field = { label: "Quit", action: "quit" };

const SUDOKU_FIELDS: Field[] = [
  KIND,
  SEED,
  { label: "Size", name: "size", choices: SUDOKU_SIZES.map((size) => `${size}x${size}`) },
  { label: "Difficulty", name: "level", choices: DIFFICULTY_LEVELS },
  { label: "Symmetry", name: "symmetry", choices: SYMMETRY_TYPES },
  ...SHARED,
  { label: "Use for LLM play", action: "play" },
  QUIT,
];

const WORD_FIELDS: Field[] = [
  KIND,
  { label: "Words", name: "words", placeholder: "type them" },
  { label: "Difficulty", name: "difficulty", choices: Object.keys(DIFFICULTY_PRESETS) },
  { label: "Grade", name: "grade", choices: ["none", ...Object.keys(GRADE_ORDER)] },
  SEED,
  ...SHARED,
  QUIT,
];

export function newForm(): Form {
  const values: Values = {
    kind: "sudoku",
    seed: "",
    size: "9x9",
    level: "medium",
    symmetry: "none",
    words: "",
    difficulty: "facile",
    grade: "none",
    solution: "hidden",
    file: "",
  };
  return { values, focus: 0, drawnSeed: randomSeed(), scroll: 0 };
}

export function fieldsOf({ values }: Form): Field[] {
  return values.kind === "sudoku" ? SUDOKU_FIELDS : WORD_FIELDS;
}

function edited(value: string, input: string, key: Key): string {
  if (key.backspace || key.delete) return [...value].slice(0, -1).join("");
  if (key.ctrl) return input === "u" ? "" : value;
  // A pasted list has a word on each line.
  return key.meta ? value : value + input.replace(/[\r\n\t]+/g, ", ").replace(/\p{Cc}/gu, "");
}

/** The form after a key that is not a button's. */
export function afterKey(form: Form, input: string, key: Key, lastScroll: number): Form {
  const fields = fieldsOf(form);
  const field = fields[form.focus] as Field;
  const turned = (index: number, step: number, count: number): number =>
    (index + step + count) % count;
  if (key.upArrow || key.downArrow || key.tab || key.return) {
    return {
      ...form,
      focus: turned(form.focus, key.upArrow || (key.tab && key.shift) ? -1 : 1, fields.length),
    };
  }
  if (key.pageUp || key.pageDown) {
    const scroll = Math.min(form.scroll, lastScroll) + (key.pageUp ? -SCROLL_LINES : SCROLL_LINES);
    return { ...form, scroll: Math.max(0, Math.min(scroll, lastScroll)) };
  }
  if ("action" in field) return form;
  const { name, choices } = field;
  const step = Number(key.rightArrow || input === " ") - Number(key.leftArrow);
  const value = form.values[name];
  const next = choices
    ? choices[turned(choices.indexOf(value), step, choices.length)]
    : edited(value, input, key);
  return { ...form, values: { ...form.values, [name]: next } };
}
