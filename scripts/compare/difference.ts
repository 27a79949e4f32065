import { isRecord } from "../../js/options.js";

/** Wording and clocks, which may change from one release or one run to the next. */
const FREE_TO_CHANGE =
  /^(message|text|generatedAt|generationTimeMs|elapsedMs|totalElapsedMs|totalTimeMs|averageTimeMs)$/;

export type Difference = { path: string; before: unknown; after: unknown };

/** Says whether a known correction accounts for the whole of a changed value. */
export type Excuse = (before: unknown, after: unknown) => boolean;

/** The first place where `after` breaks with `before`. Objects may gain members. */
export function firstDifference(
  before: unknown,
  after: unknown,
  excuse: Excuse = () => false,
  path = "",
): Difference | undefined {
  if (before === undefined || Object.is(before, after)) return undefined;
  const difference = compareParts(before, after, excuse, path);
  return difference && !excuse(before, after) ? difference : undefined;
}

function compareParts(before: unknown, after: unknown, excuse: Excuse, path: string) {
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  if (!areLists && !(isRecord(before) && isRecord(after))) return { path, before, after };
  for (const [key, value] of Object.entries(before as object)) {
    const other = (after as Record<string, unknown>)[key];
    if (FREE_TO_CHANGE.test(key) && typeof value === typeof other) continue;
    const difference = firstDifference(value, other, excuse, `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}

export function agree(before: unknown, after: unknown): boolean {
  return firstDifference(before, after) === undefined;
}
