// Mots coupés, as requests make them.
import type { SplitWords } from "../../generated/crossword.js";
import type { Pictured } from "../../pictures/types.js";
import type { Kind } from "../../run/kind.js";
import { valueAt } from "../../run/turns.js";
import { everydayWords } from "../../sources/lexicon.js";
import { knownBy } from "../../sources/themes.js";
import { planWords, type JobFor, type WordSource } from "../../sources/words.js";
import { jobsFor, wordCountOf, type RequestOf } from "../crossword/drawn.js";
import { FORCES, makerOf, type CrosswordJob } from "../crossword/maker.js";
import type { SplitWordsOptions } from "./types.js";
import { checkSplitWords } from "./check.js";
import { SPLIT_WORDS } from "./family.js";

/** A request for mots coupés. With no words and no theme, it draws on the French lexicon. */
export type SplitWordsRequest = RequestOf<SplitWordsOptions>;

export type SplitWordsKinds = {
  "split-words": {
    request: SplitWordsRequest;
    puzzle: { pairs: (SplitWords["pairs"][number] & Pictured)[]; language?: string } & SplitWords;
  };
};

const FEWEST_PAIRS = 3;
/** The youngest know few words that can be cut, and more pairs would not join in one way. */
const MOST_PAIRS: Record<string, number> = { maternelle: 6, cp: 6, ce1: 9 };

/** Past the engine's third level, only the words that are drawn change. */
const cutsOf = (level: number | undefined): number | undefined => level && Math.min(level, 3);

async function prepare({ words, bank, options }: WordSource): Promise<JobFor<CrosswordJob>> {
  const { grade, ...rest } = options;
  if (words) return jobsFor("split-words", rest, (level) => ({ words, level: cutsOf(level) }));
  const known = bank && knownBy(bank, grade);
  const everyday = bank ? [] : await everydayWords(grade);
  return jobsFor("split-words", rest, (level) => {
    const drawn = known ?? valueAt(everyday, (level ?? 1) - 1);
    const usual = wordCountOf(rest, level, drawn);
    const most = rest.wordCount == null ? MOST_PAIRS[String(grade)] : undefined;
    const wordCount = most ? Math.min(usual, most) : usual;
    const own = { words: drawn, wordCount, level: cutsOf(level) };
    // The lexicon's words are French, whatever the page's language.
    return bank ? own : { ...own, language: undefined };
  });
}

type SplitJob = CrosswordJob & { mayDrawFewer?: true; isInClassSet?: boolean };

export const KIND: Kind<SplitJob, SplitWords> = {
  async plan(request, sharing) {
    const jobAt = await planWords(request, FORCES, sharing, prepare);
    const isInClassSet = new Set([request.level ?? request.force].flat()).size > 1;
    return (index, seed) => ({ ...jobAt(index, seed), isInClassSet });
  },
  maker: () => ({
    ...makerOf(SPLIT_WORDS),
    retry(job, { code, details }, failures) {
      // Every pupil needs a sheet, and the youngest know few words of three syllables.
      if (details.reason === "three-parts" && job.isInClassSet)
        return { ...job, options: { ...job.options, level: 1 }, facts: { ...job.facts, level: 1 } };
      // Many of the words that have a picture are of one syllable.
      const wordCount = Number(job.options.wordCount) - failures;
      return job.mayDrawFewer && code === "INSUFFICIENT_WORD_BANK" && wordCount >= FEWEST_PAIRS
        ? { ...job, options: { ...job.options, wordCount } }
        : undefined;
    },
  }),
  check: checkSplitWords,
};
