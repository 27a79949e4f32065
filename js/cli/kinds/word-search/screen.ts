import { SHAPE_NAMES } from "@mots/engine";
import { GRADES } from "../../input/themes.js";
import { answered, NONE, SEED, TITLE } from "../../tui/fields.js";
import { WORD_FIELDS, wordsOf } from "../../tui/word-fields.js";
import type { ScreenForm } from "../kind.js";
import { DIFFICULTIES, type WordFlags } from "./flags.js";

export const SCREEN: ScreenForm<WordFlags> = {
  name: "word search",
  fields: [
    ...WORD_FIELDS,
    TITLE,
    { name: "difficulty", label: "Difficulty", choices: DIFFICULTIES },
    { name: "grade", label: "Grade", choices: [NONE, ...GRADES] },
    { name: "shape", label: "Shape", choices: ["square", ...SHAPE_NAMES] },
    { name: "mysteryWord", label: "Mystery", placeholder: "no word" },
    SEED,
  ],
  flagsOf: (answers) => ({
    ...wordsOf(answers, true),
    ...answered<WordFlags>(answers, ["difficulty", "grade", "mysteryWord"]),
    ...(answers.shape !== "square" && answered<WordFlags>(answers, ["shape"])),
  }),
};
