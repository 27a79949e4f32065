import {
  generateArrowword,
  generateCrossword,
  generateFillIn,
  generateSplitWords,
} from "@mots/engine/crossword";
import { FRENCH_LEXICON as lexicon } from "@mots/engine/lexicon";
import { THEMES } from "@mots/engine/themes";
import { FORCES, keyOf, LEXICON_GAMES } from "../labels";
import type { Fields } from "../query";
import type { Made } from "./made";

const BANKS = [THEMES.animaux, THEMES.cuisine, THEMES.maison, THEMES.metiers, THEMES.nature];

export async function makeFromLexicon(asked: Fields, seed: number): Promise<Made> {
  const jeu = keyOf(LEXICON_GAMES, asked.jeu) ?? "croises";
  const force = Number(keyOf(FORCES, asked.force) ?? 2) as 1 | 2 | 3 | 4 | 5;
  const words = BANKS[seed % BANKS.length] ?? [];
  const puzzle = await {
    croises: () => generateCrossword({ lexicon, force, seed }),
    fleches: () => generateArrowword({ lexicon, force, seed }),
    cases: () => generateFillIn({ lexicon, force, seed }),
    coupes: () => generateSplitWords({ words, count: 2 + 2 * force, dictionary: lexicon, seed }),
  }[jeu]();
  return { puzzle, fields: { jeu, force: String(force) } };
}
