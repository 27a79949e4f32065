import {
  DIFFICULTY_LEVELS,
  SUDOKU_SIZES,
  SYMMETRY_TYPES,
  type DifficultyLevel,
  type PuzzleGenerationConfig as Config,
} from "@mots/engine/sudoku";
import { choice, choiceOption, choicesOption, listOf, pair, whole } from "../../flags.js";
import type { BookPart } from "../kind.js";
import { cluesOption, LEVEL_NAMES, techniqueOption, variantOption } from "./flags.js";

type Count = [level: DifficultyLevel | undefined, count: number];

type Flags = {
  sudoku?: Count[];
  sudokuDifficulty?: DifficultyLevel[];
  sudokuSize?: Config["size"];
  sudokuVariant?: Config["variant"];
  sudokuTechnique?: Config["technique"];
  sudokuClues?: Config["clues"];
  sudokuMinimal?: boolean;
  symmetry?: Config["symmetry"];
};

function countOf(text: string): Count {
  const [level, count] = /[=:]/.test(text)
    ? pair(choice(DIFFICULTY_LEVELS, LEVEL_NAMES))(text)
    : [undefined, text];
  return [level, whole(String(count))];
}

export const BOOK: BookPart<Flags> = {
  addFlags(command) {
    command
      .optionsGroup("Sudoku:")
      .option("--sudoku <counts>", "how many: 20, or easy=10,hard=5", listOf(countOf))
      .addOption(
        choicesOption(
          "--sudoku-difficulty <levels>",
          "the levels that a plain count rises through",
          DIFFICULTY_LEVELS,
          LEVEL_NAMES,
        ),
      )
      .addOption(choiceOption("--sudoku-size <side>", "9 by default", SUDOKU_SIZES))
      .addOption(variantOption("--sudoku-variant"))
      .addOption(techniqueOption("--sudoku-technique"))
      .addOption(cluesOption("--sudoku-clues"))
      .option("--sudoku-minimal", "leave no clue that could go")
      .addOption(choiceOption("--symmetry <type>", "rotational by default", SYMMETRY_TYPES));
  },

  sections: (flags) =>
    (flags.sudoku ?? []).map(([level, count]) => ({
      kind: "sudoku",
      count,
      difficulty: level ?? flags.sudokuDifficulty,
      size: flags.sudokuSize,
      variant: flags.sudokuVariant,
      technique: flags.sudokuTechnique,
      clues: flags.sudokuClues,
      minimal: flags.sudokuMinimal,
      symmetry: flags.symmetry,
    })),
};
