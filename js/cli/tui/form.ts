// What the screen asks, and what each key does to the answers.
import type { Key } from "ink";
import { randomSeed } from "@mots/engine";
import type { Field, Kind, ScreenForm } from "../kinds/kind.js";
import type { Answers } from "./fields.js";

export type Action = "generate" | "save" | "play" | "quit";

/** A line of the form: a field or a button. */
export type Row = Field | { label: string; action: Action };

export type Form = {
  kinds: Kind[];
  /** Only what was typed or chosen. */
  answers: Answers;
  focus: number;
  /** Stands in while the seed is blank, so that the preview changes only when asked to. */
  drawnSeed: number;
  /** The first line of the preview that is shown. */
  scroll: number;
};

const SCROLL_LINES = 8;
const BACKSPACES = "\b\x7F";

const SHARED: Row[] = [
  { label: "Solution", name: "solution", choices: ["hidden", "shown"] },
  { label: "File", name: "file", placeholder: "automatic" },
  { label: "Generate", action: "generate" },
  { label: "Save", action: "save" },
];
const PLAY: Row = { label: "Use for LLM play", action: "play" };
const QUIT: Row = { label: "Quit", action: "quit" };

export function newForm(kinds: Kind[]): Form {
  return { kinds, answers: {}, focus: 0, drawnSeed: randomSeed(), scroll: 0 };
}

/** The sort of puzzle that is chosen, and its kind. */
export function chosenScreen({ kinds, answers }: Form): { kind: Kind; screen: ScreenForm } {
  const all = kinds.flatMap((kind) => kind.screens.map((screen) => ({ kind, screen })));
  return all.find(({ screen }) => screen.name === answers.puzzle) ?? (all[0] as (typeof all)[0]);
}

export function rowsOf(form: Form): Row[] {
  const { screen } = chosenScreen(form);
  const choices = form.kinds.flatMap(({ screens }) => screens.map(({ name }) => name));
  return [
    { label: "Puzzle", name: "puzzle", choices },
    ...screen.fields,
    ...SHARED,
    ...(screen.isPlayable ? [PLAY] : []),
    QUIT,
  ];
}

export function answerTo(field: Field, { answers }: Form): string {
  const answer = answers[field.name] ?? "";
  if (!("choices" in field) || field.choices.includes(answer)) return answer;
  return field.initial ?? field.choices[0] ?? "";
}

function edited(value: string, input: string, key: Key): string {
  if (key.backspace || key.delete) return [...value].slice(0, -1).join("");
  if (key.ctrl) return input === "u" ? "" : value;
  if (key.meta) return value;
  const letters = [...value];
  // Keys that come faster than frames arrive as one text. A pasted list has a word on each line.
  for (const letter of input.replace(/[\r\n\t]+/g, ", ")) {
    if (BACKSPACES.includes(letter)) letters.pop();
    else if (!/\p{Cc}/u.test(letter)) letters.push(letter);
  }
  return letters.join("");
}

/** The form after a key that is not a button's. */
export function afterKey(form: Form, input: string, key: Key, lastScroll: number): Form {
  const rows = rowsOf(form);
  const field = rows[form.focus] as Row;
  const turned = (index: number, step: number, count: number): number =>
    (index + step + count) % count;
  if (key.upArrow || key.downArrow || key.tab || key.return) {
    return {
      ...form,
      focus: turned(form.focus, key.upArrow || (key.tab && key.shift) ? -1 : 1, rows.length),
    };
  }
  if (key.pageUp || key.pageDown) {
    const scroll = Math.min(form.scroll, lastScroll) + (key.pageUp ? -SCROLL_LINES : SCROLL_LINES);
    return { ...form, scroll: Math.max(0, Math.min(scroll, lastScroll)) };
  }
  if ("action" in field) return form;
  const step = Number(key.rightArrow || input === " ") - Number(key.leftArrow);
  const value = answerTo(field, form);
  const next =
    "choices" in field
      ? field.choices[turned(field.choices.indexOf(value), step, field.choices.length)]
      : edited(value, input, key);
  return { ...form, answers: { ...form.answers, [field.name]: next ?? "" } };
}
