// The fields that several kinds ask for. An answer outlives a change of kind.
import type { Field } from "../kinds/kind.js";

export type Answers = Record<string, string>;

/** The choice that leaves a flag out. */
export const NONE = "none";

export const SEED: Field = { name: "seed", label: "Seed", placeholder: "random" };
export const TITLE: Field = { name: "title", label: "Title", placeholder: "automatic" };

/** The answers among `names` that say something, as flags. The library checks their values. */
export function answered<Flags>(answers: Answers, names: (keyof Flags & string)[]): Flags {
  const given = names.map((name) => [name, answers[name]?.trim()]);
  return Object.fromEntries(given.filter(([, value]) => value && value !== NONE)) as Flags;
}
