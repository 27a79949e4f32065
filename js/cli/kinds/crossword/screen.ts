import { SEED, TITLE, type Answers } from "../../tui/fields.js";
import { WORD_FIELDS, wordsOf } from "../../tui/word-fields.js";
import type { Field, ScreenForm } from "../kind.js";
import { FORCES, type CrosswordFlags, type Force, type GridKind } from "./flags.js";

/** The widest grid that a preview shows whole in 80 columns. */
const MAX_COLS = 16;

const FORCE: Field = { name: "force", label: "Force", choices: FORCES.map(String), initial: "2" };

function screenOf(kind: GridKind): ScreenForm<CrosswordFlags> {
  const flagsOf = (answers: Answers): CrosswordFlags => {
    const source = wordsOf(answers, kind === "criss-cross");
    const isOpen = kind === "criss-cross" || (kind === "fill-in" && (source.typed ?? source.theme));
    return {
      kind,
      ...source,
      ...(isOpen ? { maxCols: MAX_COLS } : { force: [Number(answers.force) as Force] }),
    };
  };
  return {
    name: kind,
    fields: [...WORD_FIELDS, TITLE, ...(kind === "criss-cross" ? [] : [FORCE]), SEED],
    flagsOf,
  };
}

export const SCREENS = (["crossword", "arrowword", "criss-cross", "fill-in"] as const).map(
  screenOf,
);
