// Whom a puzzle is for. A request puts this on its puzzles, and a page's options over theirs.
import { HELPS, SCRIPTS, type Help, type Script } from "./generated/print.js";
import { GRADE_ORDER, type GradeSlug } from "./generated/wordsearch.js";
import { keyOf, oneOf, optionalFlag } from "./options.js";
import { asList, valueAt } from "./run/turns.js";

/** What a puzzle may say of the pupil whom it is printed for. */
export type PupilFacts = {
  /** It sets the script, the lines to write on, and the wording of what to do. */
  grade?: GradeSlug | undefined;
  /** For the grid and the list. With an array, the grid takes the first, and the list shows each. */
  script?: Script | readonly Script[] | undefined;
  /** Wider spacing, a list that starts at the margin, and no italics. */
  dyslexia?: boolean | undefined;
  help?: Help | undefined;
};

/** The same, for any number of puzzles. */
export type PupilOptions = Omit<PupilFacts, "help"> & {
  /** Shows the first letter of each word, or a list of the answers. An array is taken in turn. */
  help?: Help | readonly Help[] | undefined;
};

type Lettering = Partial<Record<"grade" | "script" | "letterCase" | "uppercase", unknown>>;

/** Whether a grid will be printed in lower case. The last two options are a page's. */
export function isLowerCase({ grade, script, letterCase, uppercase }: Lettering): boolean {
  if (script != null) return [script].flat()[0] !== "capitals";
  return (letterCase ?? uppercase) == null ? grade === "cp" : letterCase === "lower";
}

function choicesOf<T extends string>(field: string, given: unknown, all: readonly T[]): T[] {
  return Array.from(asList(field, given), (value, at) =>
    oneOf(Array.isArray(given) ? `${field}[${at}]` : field, value, all),
  );
}

/** Checks the options, and gives those of each puzzle. With a `count`, helps come in equal runs. */
export function pupilsOf(
  { grade, script, dyslexia, help }: Partial<Record<keyof PupilOptions, unknown>>,
  count?: number,
): (index: number) => PupilFacts {
  const scripts = script == null ? undefined : [...new Set(choicesOf("script", script, SCRIPTS))];
  const helps = help == null ? undefined : choicesOf("help", help, HELPS);
  const shared = {
    ...(grade != null && { grade: keyOf("grade", grade, GRADE_ORDER) }),
    ...(dyslexia != null && { dyslexia: optionalFlag("dyslexia", dyslexia) }),
  };
  return (index) => ({
    ...shared,
    ...(scripts && { script: Array.isArray(script) ? [...scripts] : scripts[0] }),
    ...(helps && { help: valueAt(helps, index, count) }),
  });
}
