// Word lists for a book: no two alike, and no word twice while another is unused.
import { PuzzleGenerationError } from "../errors.js";
import { checkArray } from "../options.js";
import { SeededRandom } from "../random.js";
import { resolveSeed, type Seed } from "../seed.js";
import { drawWordCount, type BankWord } from "./bank.js";
import { DIFFICULTY_PRESETS } from "./presets.js";
import { withWords, type SeededOptions, type ThemeOptions } from "./theme.js";

const DRAWS = 200;
/** After this many draws that were all taken already, a list may use a word out of its turn. */
const STRICT_DRAWS = 20;

class Dealer {
  private readonly uses = new Map<string, number>();
  private readonly dealt = new Set<string>();

  /** A new list from `words`, of which `listsLeft` more will be drawn, this one included. */
  deal(
    words: BankWord[],
    { difficulty }: ThemeOptions,
    listsLeft: number,
    random: SeededRandom,
  ): string[] {
    const usesOf = ({ gridWord }: BankWord): number => this.uses.get(gridWord) ?? 0;
    const share = Math.floor(words.filter((word) => usesOf(word) === 0).length / listsLeft);
    for (let draw = 0; draw < DRAWS; draw++) {
      const drawn = drawWordCount(words.length, difficulty, random);
      const isStrict = draw < STRICT_DRAWS;
      const count = isStrict
        ? Math.min(drawn, Math.max(share, DIFFICULTY_PRESETS[difficulty].wordCountMin))
        : drawn;
      const ranked = random.shuffle(words).map((word) => ({
        word,
        rank: usesOf(word) + (isStrict ? 0 : (random.next() * draw) / 10),
      }));
      const list = ranked
        .sort((a, b) => a.rank - b.rank)
        .slice(0, count)
        .map(({ word }) => word);
      const key = list
        .map(({ gridWord }) => gridWord)
        .sort()
        .join();
      if (this.dealt.has(key)) continue;
      this.dealt.add(key);
      for (const word of list) this.uses.set(word.gridWord, usesOf(word) + 1);
      return list.map(({ word }) => word);
    }
    const message = `The ${words.length} words that suit give no more different lists. Add words, or ask for fewer puzzles.`;
    throw new PuzzleGenerationError("INSUFFICIENT_WORD_BANK", message, { available: words.length });
  }
}

/**
 * Like `resolveThemeOptions` for each of `themes`, so that no two share a word set and words repeat
 * as little as the banks allow. Puzzle `i` takes the seed `seedBase + i` unless it has its own.
 */
export function resolveThemeSeries(
  themes: readonly ThemeOptions[],
  seedBase?: Seed,
): SeededOptions[] {
  const first = resolveSeed(seedBase, "seedBase");
  const listsLeft = new Map<unknown, number>();
  for (const theme of checkArray("themes", themes))
    listsLeft.set(theme?.bank, (listsLeft.get(theme?.bank) ?? 0) + 1);
  const dealer = new Dealer();
  return themes.map((theme, index) =>
    withWords(theme, theme?.seed ?? first + index, (suited, seed) => {
      const left = listsLeft.get(theme.bank) as number;
      listsLeft.set(theme.bank, left - 1);
      return dealer.deal(suited, theme, left, new SeededRandom(seed));
    }),
  );
}
