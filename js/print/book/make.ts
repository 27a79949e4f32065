import { optionalSignal } from "../../facade/abort.js";
import { MAX_PUZZLES } from "../../generated/print.js";
import { checkArray, checkOptions, isRecord, mustBe, oneOf, overLimit } from "../../options.js";
import { resolveSeed, type Seed } from "../../seed.js";
import { BOOK_OPTIONS } from "../option-names.js";
import { checkBookOptions, renderBook } from "../render.js";
import type { BookOptions, Printable } from "../types.js";
import { SECTION_KINDS, type SectionOptions } from "./kinds.js";
import { within, type Section } from "./section.js";

/** A run of puzzles of one kind, with the options of that kind's generator. */
export type BookSection = {
  [Kind in keyof SectionOptions]: SectionOptions[Kind] & {
    kind: Kind;
    /** How many puzzles. It may be left out with `lists`. */
    count?: number | undefined;
    /** The heading of its pages. By default their theme, or else their kind. */
    title?: string | undefined;
  };
}[keyof SectionOptions];

/** What `makeBook` takes. */
export type BookPlan = BookOptions & {
  /** The same plan and seed give the same puzzles. Random by default. */
  seed?: Seed | undefined;
  /** In the order of the book. */
  sections: readonly BookSection[];
};

const KIND_NAMES = Object.keys(SECTION_KINDS) as (keyof SectionOptions)[];

function checkSection(given: unknown, position: number): Section<never> {
  if (!isRecord(given)) throw mustBe("section", "an object with a kind and a count", given);
  const { kind, count: givenCount, title, ...options } = given;
  const name = oneOf("kind", kind, KIND_NAMES);
  const count = givenCount ?? (Array.isArray(options.lists) ? options.lists.length : undefined);
  if (typeof count !== "number" || !Number.isInteger(count) || count < 0)
    throw mustBe("count", "a whole number", count);
  if (title != null && typeof title !== "string") throw mustBe("title", "a string", title);
  const seed = options.seed ?? options.seedStart;
  if (seed != null) throw mustBe("seed", "given for the whole book, and left out here", seed);
  return {
    position,
    kind: name,
    first: 0,
    count,
    title: title ?? undefined,
    options: options as never,
  };
}

/**
 * Makes the puzzles of each section, and prints them as `renderBook` does.
 * @example await makeBook({ title: "Sudoku", sections: [{ kind: "sudoku", count: 60, difficulty: ["easy", "hard"] }] })
 */
export async function makeBook(plan: BookPlan): Promise<Uint8Array<ArrayBuffer>> {
  const checked = checkOptions(plan, [...BOOK_OPTIONS, "seed", "sections"], "plan");
  const { seed, sections: given, ...options } = checked;
  const signal = optionalSignal(options.signal);
  signal?.throwIfAborted();
  const book = { seed: resolveSeed(seed), language: options.language ?? undefined, signal };
  const listed = checkArray("sections", given as readonly unknown[]);
  if (listed.length > MAX_PUZZLES)
    throw overLimit("sections", listed.length, MAX_PUZZLES, "entries");
  const sections: Section<never>[] = [];
  for (const [position, section] of listed.entries())
    sections.push(await within(position, () => checkSection(section, position)));
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) throw mustBe("sections", "an array that asks for one puzzle or more", given);
  if (total > MAX_PUZZLES) throw overLimit("sections", total, MAX_PUZZLES, "puzzles");
  await checkBookOptions(options);

  const made = new Map<Section<never>, Printable[]>();
  for (const kind of KIND_NAMES) {
    const alike = sections.filter((section) => section.kind === kind && section.count > 0);
    if (alike.length === 0) continue;
    const puzzles = await (await SECTION_KINDS[kind]()).makeSections(alike, book);
    let start = 0;
    for (const section of alike) made.set(section, puzzles.slice(start, (start += section.count)));
  }
  return renderBook(
    sections.flatMap((section) => made.get(section) ?? []),
    options,
  );
}
