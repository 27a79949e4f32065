// Where words come from: the command line, a file, a bank or a built-in theme.
import { Option } from "commander";
import {
  DIFFICULTY_PRESETS,
  GRADE_ORDER,
  parseWordBank,
  parseWordList,
  type ThemeWordInput,
} from "@mots/engine";
import { THEMES, type ThemeSlug } from "@mots/engine/themes";
import { choiceOption } from "../flags.js";
import { readWhole } from "../input.js";

export type Column = string | number | undefined;

export const THEME_SLUGS = Object.keys(THEMES) as ThemeSlug[];

export function columnOption(): Option {
  return new Option(
    "--column <name>",
    "the column of a CSV file: its name, its number, or all",
  ).argParser((text) => (/^\d+$/.test(text) ? Number(text) : text));
}

export function difficultyOption(effect = "sets the size and directions"): Option {
  return choiceOption("--difficulty <level>", effect, Object.keys(DIFFICULTY_PRESETS));
}

export function gradeOption(effect = "sets the size, accents and words"): Option {
  return choiceOption("--grade <grade>", effect, Object.keys(GRADE_ORDER));
}

export function readList(path: string, column: Column): Promise<string[]> {
  return readWhole(path, (bytes) => parseWordList(bytes, { column }));
}

export function readBank(path: string, column: Column): Promise<ThemeWordInput[]> {
  return readWhole(path, (bytes) => parseWordBank(bytes, { column }));
}
