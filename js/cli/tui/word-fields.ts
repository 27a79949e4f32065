// How the screen asks for words.
import { parseWordList } from "@mots/engine";
import { Failure } from "../failure.js";
import { THEME_SLUGS, type SourceFlags } from "../input/themes.js";
import type { Field } from "../kinds/kind.js";
import { answered, NONE, type Answers } from "./fields.js";

export const WORD_FIELDS: Field[] = [
  { name: "words", label: "Words", placeholder: "type them" },
  { name: "theme", label: "Theme", choices: [NONE, ...THEME_SLUGS] },
];

/** The words that were typed, or else the theme. */
export function wordsOf(answers: Answers, isRequired: boolean): SourceFlags {
  const { words = "", theme } = answered<Answers>(answers, ["words", "theme"]);
  if (/[,;]/.test(words))
    return { typed: parseWordList(withPairsApart(words), { column: "all" }).filter(isWord) };
  if (words !== "") return { typed: words.split(/\s+/).filter(isWord) };
  if (theme !== undefined) return { theme };
  if (isRequired)
    throw new Failure({
      en: "Type the words, with commas between them, or choose a theme.",
      fr: "Tapez les mots, séparés par des virgules, ou choisissez un thème.",
    });
  return {};
}

/** Pasted lines are joined with commas, which would leave each `word : clue` in the first one's clue. */
function withPairsApart(words: string): string {
  return words.replace(/[,;](?=[^,;:]+:)/g, "\n");
}

/** On the command line a dash is standard input, which here is the keyboard. */
function isWord(text: string): boolean {
  return text !== "-";
}
