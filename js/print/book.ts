// A book from a plan: each section is a request, and each kind's sections are one run.
import { PuzzleGenerationError, within } from "../errors.js";
import { optionalSignal } from "../facade/abort.js";
import { yieldToEventLoop } from "../facade/event-loop.js";
import { MAX_PUZZLES } from "../generated/print.js";
import { loadKind, type PuzzleRequest } from "../kinds/index.js";
import {
  checkArray,
  checkOptions,
  isRecord,
  mustBe,
  onlyOne,
  optionalWhole,
  overLimit,
} from "../options.js";
import { drive } from "../run/driver.js";
import type { Job, Request } from "../run/kind.js";
import { copyOf } from "../run/run.js";
import { seedsOf } from "../run/seeds.js";
import type { Seed } from "../seed.js";
import { BOOK_OPTIONS } from "./option-names.js";
import { checkPrintOptions, renderBook } from "./render.js";
import type { BookOptions, Printable } from "./types.js";

/** A request, with how many puzzles to make. An array of levels rises through them in equal runs. */
export type BookSection = PuzzleRequest & {
  /** It may be left out with `lists`. */
  count?: number | undefined;
};

/** What `makeBook` takes. */
export type BookPlan = BookOptions & {
  /** The same plan and seed give the same puzzles, and another seed gives others. Random by default. */
  seed?: Seed | undefined;
  /** In the order of the book. */
  sections: readonly BookSection[];
};

/** A job, its section, its index there, and its position in the book. */
type BookJob = Job & { section: number; index: number; position: number };

/** An error of ours as the book's: it names the section, and the puzzle within it. */
function placed(error: unknown, section: number, index?: number): unknown {
  if (!(error instanceof PuzzleGenerationError)) return error;
  if (index === undefined) return within(error, `In sections[${section}]: `, { section });
  return within(error, `In sections[${section}], puzzle ${index + 1}: `, { section, index });
}

function checkSection(given: unknown, section: number): { request: Request; count: number } {
  try {
    if (!isRecord(given)) throw mustBe("section", "an object with a kind and a count", given);
    const { count: asked, ...request } = copyOf(given);
    const count = optionalWhole(
      "count",
      asked ?? (request.lists as unknown[] | undefined)?.length,
      0,
    );
    if (count === undefined) throw mustBe("count", "a whole number", count);
    const seed = onlyOne(request, ["seed", "seedStart", "seedBase"]);
    if (seed) throw mustBe("seed", "given for the whole book, and left out here", request[seed]);
    return { request, count };
  } catch (error) {
    throw placed(error, section);
  }
}

/** The jobs of every section, under the name of their kind. */
async function jobsOf(
  sections: { request: Request; count: number }[],
  seedAt: (position: number) => number,
  options: BookOptions,
): Promise<Map<unknown, BookJob[]>> {
  const byKind = new Map<unknown, BookJob[]>();
  let position = 0;
  for (const [section, { request, count }] of sections.entries()) {
    try {
      const kind = await loadKind(request.kind);
      if (count === 0) continue;
      const sharing = {
        count,
        isBook: true,
        pages: options,
        language: options.language ?? undefined,
      };
      const plan = await kind.plan({ ...kind.inBook?.(request, options), ...request }, sharing);
      const jobs = byKind.get(request.kind) ?? [];
      byKind.set(request.kind, jobs);
      for (let index = 0; index < count; index++, position++) {
        jobs.push({ ...plan(index, seedAt(position)), section, index, position });
        await yieldToEventLoop();
      }
    } catch (error) {
      throw placed(error, section);
    }
  }
  return byKind;
}

function repeatError(): PuzzleGenerationError {
  const message =
    "This puzzle is in the book already, and no other was found. Give more words, or ask for fewer puzzles.";
  return new PuzzleGenerationError("INSUFFICIENT_WORD_BANK", message, { reason: "no-new-list" });
}

/**
 * Makes the puzzles of each section, and prints them as `renderBook` does.
 * @example await makeBook({ title: "Sudoku", sections: [{ kind: "sudoku", count: 60, level: [1, 3] }] })
 */
export async function makeBook(plan: BookPlan): Promise<Uint8Array<ArrayBuffer>> {
  const checked = checkOptions(plan, [...BOOK_OPTIONS, "seed", "sections"], "plan");
  const { seed, sections: given, ...options } = checked;
  const signal = optionalSignal(options.signal);
  signal?.throwIfAborted();
  const seeds = seedsOf({ seed });
  const listed = checkArray("sections", given as readonly unknown[]);
  if (listed.length > MAX_PUZZLES)
    throw overLimit("sections", listed.length, MAX_PUZZLES, "entries");
  const sections = Array.from(listed, checkSection);
  const total = sections.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) throw mustBe("sections", "an array that asks for one puzzle or more", given);
  if (total > MAX_PUZZLES) throw overLimit("sections", total, MAX_PUZZLES, "puzzles");
  await checkPrintOptions(options);

  const puzzles = new Array<Printable>(total);
  for (const [name, jobs] of await jobsOf(sections, seeds.at, options)) {
    const maker = (await loadKind(name)).maker(true);
    for await (const outcomes of drive(maker, jobs, { signal }, true)) {
      for (const outcome of outcomes) {
        const { section, index, position } = outcome.job as BookJob;
        if (outcome.error || outcome.repeated)
          throw placed(outcome.error ?? repeatError(), section, index);
        puzzles[position] = outcome.puzzle as Printable;
      }
    }
  }
  return renderBook(puzzles, options);
}
