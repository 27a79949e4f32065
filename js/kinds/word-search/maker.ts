// Word searches in a run: their words are drawn, and a grid that fails is tried in other ways.
import { engine } from "#engine/words";
import { PuzzleGenerationError } from "../../errors.js";
import { intakeOf, type Source } from "../../facade/intake.js";
import { runChunks } from "../../facade/pipeline.js";
import { isRecord } from "../../options.js";
import { isBusy, whenThereIsRoom } from "../../run/busy.js";
import type { Job, Maker } from "../../run/kind.js";
import { fingerprintOf } from "../../run/seen.js";
import { nounOf } from "../../sources/articles.js";
import { drawMystery } from "../../sources/mystery.js";
import type { Bank } from "../../sources/themes.js";
import type { ThemeOptions } from "./bank.js";
import { generatePuzzle } from "./generate.js";
import { inBulk } from "./jobs.js";
import type { SentOptions } from "./options.js";
import { drawThemes } from "./theme.js";
import type { GenerateOptions, PuzzleResult } from "./types.js";

export type WordJob = Job<SentOptions> & {
  /** Where its words are to come from, until `options` has them. */
  bank?: Bank | undefined;
  /** If its mystery word is drawn too: from which words, and its options without that word. */
  mystery?: { bank: Bank; options?: SentOptions } | undefined;
  /** Whether it uses its level's directions by default, and so may give up both. */
  keepsLevel: boolean;
  refusal?: PuzzleGenerationError | undefined;
};

/** Not every mystery word leaves a list that fills its grid exactly, so this many are tried. */
const MYSTERY_TRIES = 12;
/** How many lists are drawn in one call, which spells their bank once. */
const LISTS_PER_CALL = 128;

function hasSize({ size, rows, cols }: GenerateOptions): boolean {
  return (size ?? rows ?? cols) != null;
}

/** A job's options with a mystery word from its bank. The grid is made to measure unless it is set. */
function withMystery(
  { bank, options }: Required<NonNullable<WordJob["mystery"]>>,
  tried: number,
): SentOptions {
  const drawn = drawMystery(bank, options, tried);
  const mysteryWord = nounOf(drawn, options);
  const isClued = isRecord(drawn) && (!drawn.clueOnRequest || options.clues);
  const mysteryClue = options.mysteryClue ?? (isClued ? drawn.clue : undefined);
  const fit = hasSize(options)
    ? { extraWords: options.extraWords ?? bank.filter((entry) => entry !== drawn) }
    : { autoSize: options.autoSize ?? true };
  return { ...options, ...fit, mysteryWord, mysteryClue };
}

/** Gives each job its words, or the reason why it has none. A series repeats words least. */
async function drawWords(all: WordJob[], isSeries: boolean, signal?: AbortSignal): Promise<void> {
  const jobs = all.filter(({ bank }) => bank);
  if (jobs.length === 0) return;
  try {
    const themes = jobs.map(({ options, bank }) => ({ ...options, bank }) as ThemeOptions);
    const lists = (await drawThemes(themes, isSeries, signal)) as SentOptions[];
    for (const [at, job] of jobs.entries()) {
      const options = lists[at] as SentOptions;
      const mystery = job.mystery && { ...job.mystery, options };
      Object.assign(job, {
        options: mystery ? withMystery(mystery, 0) : options,
        mystery,
        bank: undefined,
      });
    }
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError) || isBusy(error)) throw error;
    const culprit = jobs[jobs.length === 1 ? 0 : Number(isSeries ? error.details.index : NaN)];
    if (culprit) Object.assign(culprit, { refusal: error, bank: undefined });
    for (const job of jobs) await drawWords([job], false, signal);
  }
}

/** The same jobs, each with its words. */
async function* withWords(
  jobs: Source<WordJob>,
  isSeries: boolean,
  signal?: AbortSignal,
): AsyncGenerator<WordJob> {
  const group: WordJob[] = [];
  for await (const job of jobs) {
    if (group.push(job) < LISTS_PER_CALL || isSeries) continue;
    await whenThereIsRoom(() => drawWords(group, false, signal), signal);
    yield* group.splice(0);
  }
  await whenThereIsRoom(() => drawWords(group, isSeries, signal), signal);
  yield* group;
}

/** The ways to make a job, in order. A mystery word needs an exact fit, which the first seldom gives. */
function waysOf({ options, mystery }: WordJob): SentOptions[] {
  const drawnFrom = mystery?.options && { bank: mystery.bank, options: mystery.options };
  if (drawnFrom)
    return Array.from({ length: MYSTERY_TRIES }, (_, tried) => withMystery(drawnFrom, tried));
  const isSet = hasSize(options) || options.autoSize != null || String(options.shape).includes("#");
  return options.mysteryWord == null || isSet
    ? [options]
    : [options, { ...options, autoSize: true }];
}

/** The next way. Words that allow none at their level make a puzzle that names no level. */
function retry(job: WordJob, failures: number): WordJob | undefined {
  const ways = waysOf(job);
  const [firm, loose] = [ways[failures], job.keepsLevel && ways[failures - ways.length]];
  if (firm) return { ...job, options: firm };
  if (!loose) return undefined;
  return {
    ...job,
    options: { ...loose, requireDirections: false },
    facts: { ...job.facts, level: undefined, difficulty: undefined },
  };
}

export function maker(isBook: boolean): Maker<WordJob, PuzzleResult> {
  return {
    async one(job, signal) {
      await drawWords([job], false, signal);
      if (job.refusal) throw job.refusal;
      return generatePuzzle(job.options, { signal });
    },
    many: (jobs, limits) =>
      runChunks(
        engine,
        intakeOf(withWords(jobs, isBook, limits.signal), "jobs"),
        inBulk<WordJob>(),
        limits,
      ),
    retry(job, { code, details }, failures) {
      // A drawn word that the list or its clue gives away makes way for the next.
      const isGivenAway = job.mystery && details.field === "mysteryWord";
      return code === "PLACEMENT_FAILED" || isGivenAway ? retry(job, failures) : undefined;
    },
    fingerprint: ({ grid }) => fingerprintOf(grid),
  };
}
