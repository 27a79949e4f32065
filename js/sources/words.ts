// Where each puzzle of a request gets its words, for every kind that is made of words.
import { checkArray, isRecord, mustBe, onlyOne, optionalFlag } from "../options.js";
import { bringsPicture } from "../pictures/marks.js";
import type { RequestWord } from "../pictures/types.js";
import type { PupilOptions } from "../pupil.js";
import type { Job, Plan, Request, Sharing } from "../run/kind.js";
import { levelsOf, valueAt, type Scale } from "../run/turns.js";
import { themesOf, type Bank, type ThemeChoice } from "./themes.js";

/** A list that makes one puzzle, with all its words. Its options win over its request's. */
export type WordList<Options = object> = Options & {
  title?: string | undefined;
  words: readonly RequestWord[];
};

/** The words of a request. They come from one of the first four. */
export type WordSources<ListOptions = object> = Omit<PupilOptions, "grade"> & {
  /** Used whole in every puzzle, or drawn from with `wordCount`. */
  words?: readonly RequestWord[] | undefined;
  /** Themes to draw from. Several share a run in equal parts, each under its own title. */
  theme?: ThemeChoice | undefined;
  /** Words to draw from. */
  bank?: readonly RequestWord[] | undefined;
  /** One puzzle from each, in turn. */
  lists?: readonly WordList<ListOptions>[] | undefined;
  /** Takes the themes in turn, and not one after another. */
  interleave?: boolean | undefined;
  /** How many words each puzzle draws. */
  wordCount?: number | undefined;
  /** Gives French words the built-in pictures, and draws only words that have one. */
  pictures?: boolean | undefined;
};

/** One list or bank of a request, or neither, with the options that go with it. */
export type WordSource = {
  words?: Bank;
  bank?: Bank;
  /** The language that the theme or the list itself states. */
  language?: unknown;
  /** Whether its grids will be printed in lower case. */
  isLowerCase?: boolean;
  options: Request;
};

/** A kind's job for one puzzle of a source. */
export type JobFor<J> = (turn: { index: number; seed: number; level: number | undefined }) => J;

async function sourcesOf(request: Request, count: number | undefined): Promise<Request[]> {
  const given = request as WordSources;
  const name = onlyOne(given, ["theme", "bank", "words", "lists"]);
  if (name === "theme") return themesOf(given.theme as ThemeChoice);
  if (name === "bank") return themesOf({ bank: given.bank as Bank });
  if (name !== "lists") return [{ words: given.words }];
  const lists = checkArray("lists", given.lists as readonly Request[]);
  const wrong = lists.findIndex((list) => !isRecord(list));
  if (wrong >= 0) throw mustBe(`lists[${wrong}]`, "{ title, words }", lists[wrong]);
  if (lists.length === 0) throw mustBe("lists", "an array of one list or more", lists);
  if ((count ?? 1) < lists.length)
    throw mustBe("count", `${lists.length} or more, one for each list`, count ?? 1);
  return [...lists];
}

/** The plan of a request for a kind made of words. `prepare` reads each source once. */
export async function planWords<J extends Job>(
  request: Request,
  scale: Scale,
  sharing: Sharing,
  prepare: (source: WordSource) => JobFor<J> | Promise<JobFor<J>>,
): Promise<Plan<J>> {
  const { theme: _theme, lists, interleave, ...shared } = request;
  const { count } = sharing;
  const isInTurn = optionalFlag("interleave", interleave) || lists != null;
  const plans: Plan<J>[] = [];
  for (const own of await sourcesOf(request, count)) {
    const {
      title: _title,
      words,
      bank,
      level: _level,
      [scale.option]: _name,
      script,
      dyslexia,
      help,
      ...options
    } = { ...shared, ...own };
    const levelAt = levelsOf(
      (own.level ?? own[scale.option]) == null ? shared : own,
      scale,
      sharing,
    );
    // A theme gives what the request leaves unsaid, and a list has the last word.
    const [first, second] = lists == null ? [shared, own] : [own, shared];
    options.language = first.language ?? second.language ?? sharing.language;
    const heading = first.title ?? second.title;
    if (heading != null && typeof heading !== "string") throw mustBe("title", "a string", heading);
    const given = { grade: options.grade, script, dyslexia, help };
    const pupil =
      (given.grade ?? script ?? dyslexia ?? help) != null && (await import("../pupil.js"));
    const pupilAt = pupil && pupil.pupilsOf(given, sharing.isBook ? count : undefined);
    const isLowerCase = pupil && pupil.isLowerCase(given);
    const source = { words, bank, language: own.language, isLowerCase, options } as WordSource;
    const entries = bank ?? words;
    const isPictured =
      "pictures" in options || (Array.isArray(entries) && entries.some(bringsPicture));
    const jobFor = isPictured
      ? await (await import("../pictures/request.js")).withPictures(source, prepare)
      : await prepare(source);
    plans.push((index, seed) => {
      const job = jobFor({ index, seed, level: levelAt(index) });
      if (heading != null) job.facts = { ...job.facts, title: heading };
      if (pupilAt) job.facts = { ...job.facts, ...pupilAt(index) };
      return job;
    });
  }
  // A single call draws its theme by its seed.
  return (index, seed) =>
    (count === undefined
      ? valueAt(plans, seed)
      : valueAt(plans, index, isInTurn ? Infinity : count))(index, seed);
}
