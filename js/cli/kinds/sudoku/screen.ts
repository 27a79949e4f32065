import {
  DIFFICULTY_LEVELS,
  SUDOKU_SIZES,
  SUDOKU_VARIANTS,
  SYMMETRY_TYPES,
  REQUESTABLE_TECHNIQUES,
  type DifficultyLevel,
  type SudokuSize,
} from "@mots/engine/sudoku";
import { answered, NONE, SEED, TITLE } from "../../tui/fields.js";
import type { ScreenForm } from "../kind.js";
import type { SudokuFlags } from "./flags.js";

export const SCREEN: ScreenForm<SudokuFlags> = {
  name: "sudoku",
  isPlayable: true,
  fields: [
    TITLE,
    SEED,
    {
      name: "size",
      label: "Size",
      choices: SUDOKU_SIZES.map((size) => `${size}x${size}`),
      initial: "9x9",
    },
    { name: "variant", label: "Variant", choices: SUDOKU_VARIANTS },
    { name: "technique", label: "Technique", choices: [NONE, ...REQUESTABLE_TECHNIQUES] },
    { name: "level", label: "Difficulty", choices: DIFFICULTY_LEVELS, initial: "medium" },
    { name: "symmetry", label: "Symmetry", choices: SYMMETRY_TYPES },
  ],
  flagsOf: (answers) => ({
    ...answered<SudokuFlags>(answers, ["variant", "technique", "symmetry"]),
    size: Number.parseInt(answers.size ?? "") as SudokuSize,
    // A technique sets the level.
    ...(answers.technique === NONE && { difficulty: answers.level as DifficultyLevel }),
  }),
};
