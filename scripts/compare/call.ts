// One call, and what came of it on one build.
import { isRecord } from "../../js/options.js";
import type { Build, Entry } from "./builds.js";
import type { Random } from "./random.js";

export type Call = {
  entry: Entry;
  name: string;
  args: unknown[];
  /** Stands for the plain call, where it takes several steps or its result is too large. */
  run?: (build: Build, args: unknown[]) => unknown;
  /** A known fault of the release that this call may show, with the right result if it is known. */
  fault?: { cause: string; expected?: unknown };
};

/** Makes one random call. Puzzles that it needs as input come from the release. */
export type CallMaker = (random: Random, release: Build) => Call;

export type Outcome = { value: unknown } | { error: Record<string, unknown> };

export function call(entry: Entry, name: string, ...args: unknown[]): Call {
  return { entry, name, args };
}

export async function outcomeOf(build: Build, made: Call): Promise<Outcome> {
  const args = structuredClone(made.args);
  let returned = false;
  try {
    const result = made.run ? made.run(build, args) : build.call(made.entry, made.name, ...args);
    returned = true;
    return { value: await drained(await result) };
  } catch (error) {
    const { name, code, details, report, message } = error as Record<string, unknown>;
    const field = isRecord(details) ? details.field : undefined;
    return { error: { name, code, field, report, message, rejected: returned } };
  }
}

async function drained(result: unknown): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(result))) return result;
  const items = [];
  for await (const item of result as AsyncIterable<unknown>) items.push(item);
  return items;
}
