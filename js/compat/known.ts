import { isRecord } from "../options.js";

/** `options` without the members that are not `known`. Anything but an object is left to fail. */
export function onlyKnown<T>(options: T, known: readonly string[]): T {
  if (!isRecord(options)) return options;
  const kept: Record<string, unknown> = {};
  for (const name of known) if (name in options) kept[name] = options[name];
  return kept as T;
}
