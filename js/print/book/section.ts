// What the sections of every kind share.
import { PuzzleGenerationError, type PuzzleErrorCode } from "../../errors.js";
import { mustBe } from "../../options.js";
import type { Printable } from "../types.js";

/** A section whose count is known, and whose other options are still as the caller gave them. */
export type Section<Options> = {
  /** Its place in the plan, from 0. */
  position: number;
  kind: string;
  /** The index of its first puzzle, which is 0 unless it is a part of what the plan gave. */
  first: number;
  count: number;
  title: string | undefined;
  /** That of its theme, for the labels of its pages. */
  language?: string | undefined;
  options: Options;
};

/** What a book's sections have in common. */
export type BookContext = {
  /** The first puzzle of each kind has this seed, and the others count up from it. */
  seed: number;
  language: string | undefined;
  signal: AbortSignal | undefined;
};

/** Makes all of a book's sections of one kind, so that their puzzles differ, and gives them in order. */
export type MakeSections<Options = never> = (
  sections: Section<Options>[],
  book: BookContext,
) => Promise<Printable[]>;

/** One value for each of `count` puzzles. An array is shared out in equal runs. */
export function inRuns<T>(field: string, given: T | readonly T[], count: number): T[] {
  const choices = asList(field, given);
  return Array.from({ length: count }, (_, index) => {
    return choices[Math.floor((index * choices.length) / count)] as T;
  });
}

/** One value for each of `count` puzzles. An array is taken in turn. */
export function inTurn<T>(field: string, given: T | readonly T[], count: number): T[] {
  const choices = asList(field, given);
  return Array.from({ length: count }, (_, index) => choices[index % choices.length] as T);
}

export function asList<T>(field: string, given: T | readonly T[]): readonly T[] {
  const list: readonly T[] = Array.isArray(given) ? given : [given as T];
  if (list.length === 0) throw mustBe(field, "one value, or an array that is not empty", given);
  return list;
}

type Failure = { code: PuzzleErrorCode; message: string; details?: object | undefined };

/** A failure as the book's error: it names the section, and the puzzle within it. */
export function sectionError(
  section: number,
  { code, message, details }: Failure,
  index?: number,
): PuzzleGenerationError {
  const place = `In sections[${section}]${index === undefined ? "" : `, puzzle ${index + 1}`}`;
  const facts = { ...details, section, ...(index === undefined ? {} : { index }) };
  return new PuzzleGenerationError(code, `${place}: ${message}`, facts);
}

/** Runs `work`, and says that an error of ours came from `section`. */
export async function within<T>(section: number, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const isUnplaced = error instanceof PuzzleGenerationError && !("section" in error.details);
    throw isUnplaced ? sectionError(section, error) : error;
  }
}

/** Neighbours that differ only in their `level` option, which one run of a generator can make. */
export function groupAlike<Options extends object>(
  sections: Section<Options>[],
  level: keyof Options,
): Section<Options>[][] {
  const groups: Section<Options>[][] = [];
  for (const section of sections) {
    const [group, options] = [groups.at(-1), section.options];
    const first = group?.[0]?.options;
    const names = Object.keys({ ...first, ...options }) as (keyof Options)[];
    const differs = (name: keyof Options): boolean =>
      name === level
        ? (first?.[name] == null) !== (options[name] == null)
        : first?.[name] !== options[name];
    if (group && !names.some(differs)) group.push(section);
    else groups.push([section]);
  }
  return groups;
}

/** The puzzles that one run made for `sections`, each with its section's title. */
export async function collect(
  sections: Section<unknown>[],
  items: AsyncIterable<{ ok: true; puzzle: Printable } | ({ ok: false } & Failure)>,
): Promise<Printable[]> {
  const puzzles: Printable[] = [];
  let [current, index] = [0, 0];
  for await (const item of items) {
    const { position, first, count, title, language } = sections[current] as Section<unknown>;
    if (!item.ok) throw sectionError(position, item, first + index);
    puzzles.push({ ...item.puzzle, title, ...(language && { language }) });
    [current, index] = index + 1 === count ? [current + 1, 0] : [current, index + 1];
  }
  return puzzles;
}
