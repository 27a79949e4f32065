import { createHash } from "node:crypto";

/** What was found of one puzzle, or why there is none. No two of a row may share an `identity`. */
export type Outcome =
  | { name: string; faults: string[]; identity?: string | undefined }
  | { name: string; refusal: string };

/** One row of the audit. */
export type Audit = {
  name: string;
  /** How many puzzles, at scale 1. */
  count: number;
  /** The share of requests that may end in a typed error, where no puzzle is promised. */
  mayRefuse?: number;
  run(count: number): AsyncIterable<Outcome>;
};

/** A short digest, so that millions can be remembered. */
export function identityOf(...parts: unknown[]): string {
  return createHash("sha1").update(JSON.stringify(parts)).digest("base64");
}

/** The choice whose turn it is. */
export function inTurn<T>(choices: readonly T[], index: number): T {
  return choices[index % choices.length] as T;
}

/** The names of the checks that do not hold. */
export function failed(checks: Record<string, boolean>): string[] {
  return Object.keys(checks).filter((fault) => !checks[fault]);
}
