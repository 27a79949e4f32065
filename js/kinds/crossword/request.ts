// Turns a caller's options into what the engine is sent.
import { encodeRequest } from "../../facade/request.js";
import { MAX_LIST_WORDS, type Crossword, type CrosswordKind } from "../../generated/crossword.js";
import { checkOptions, isRecord, mustBe } from "../../options.js";
import { resolveSeed } from "../../seed.js";
import type { SharedList } from "./shared.js";
import type { RefillOptions, ValidateCrosswordOptions } from "./types.js";

export type Request = {
  operation: string;
  body: Record<string, unknown>;
  list: SharedList | undefined;
};

/** The engine's name for validation. */
export const VALIDATE = "crossword.validate";

const EVERY_KIND = ["words", "articles", "avoid", "seed", "timeBudgetMs"];

const EVERY_GRID = [...EVERY_KIND, "count", "ban", "mysteryWord", "mysteryClue", "exclude"];

/** Whether a grid holds the caller's words alone, in open space. */
function isOpen(kind: CrosswordKind, options: unknown): boolean {
  const lexicon = isRecord(options) ? options.lexicon : undefined;
  if (kind === "fill-in") return lexicon == null || lexicon === false;
  return kind === "criss-cross" || (kind === "arrowword" && lexicon === false);
}

/** The names of the options of a kind. Those of a grid depend on whether it has a lexicon. */
export function optionNames(kind: CrosswordKind, options: unknown): string[] {
  if (kind === "split-words") return [...EVERY_KIND, "count", "level", "dictionary", "language"];
  if (!isOpen(kind, options))
    return [...EVERY_GRID, "lexicon", "force", "rows", "cols", "template", "earlier"];
  const names = [...EVERY_GRID, "maxRows", "maxCols", "language", "leaveOut", "matchAccents"];
  return kind === "criss-cross" ? names : [...names, "lexicon"];
}

function listOf(field: SharedList["field"], entries: unknown): SharedList | undefined {
  if (entries == null) return undefined;
  if (!Array.isArray(entries)) throw mustBe(field, "an array", entries);
  return { field, entries };
}

/** A copy that the caller cannot change. A list past the limit is left for the engine to refuse. */
function copyOf(list: unknown): unknown {
  if (!Array.isArray(list) || list.length > MAX_LIST_WORDS) return list;
  return list.map((entry: unknown) =>
    isRecord(entry) ? { ...entry } : Array.isArray(entry) ? [...entry] : entry,
  );
}

function copiesOf(options: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, copyOf(value)]));
}

/** The request for one puzzle. It shares no list with `options`, which the caller may change. */
export function generateRequest(kind: CrosswordKind, options: object): Request {
  const given = options as Record<string, unknown>;
  const { lexicon, dictionary, seed, ...rest } = checkOptions(given, optionNames(kind, given));
  const open = isOpen(kind, given);
  return {
    operation: `crossword.${open && kind === "arrowword" ? "open-arrowword" : kind}`,
    body: { ...copiesOf(rest), seed: resolveSeed(seed) },
    list: open ? undefined : (listOf("lexicon", lexicon) ?? listOf("dictionary", dictionary)),
  };
}

/** The request for a refill. It too is a copy. */
export function refillRequest(puzzle: unknown, options: RefillOptions | undefined): Request {
  const names = ["ban", "keep", "seed", "lexicon", "timeBudgetMs", "signal"] as const;
  const { lexicon, seed, signal: _signal, ...rest } = checkOptions(options, names);
  if (!isRecord(puzzle)) throw mustBe("puzzle", "a crossword", puzzle);
  return {
    operation: "crossword.refill",
    body: {
      ...copiesOf(rest),
      ...JSON.parse(encodeRequest("", { puzzle })),
      seed: resolveSeed(seed),
    },
    list: listOf("lexicon", lexicon),
  };
}

/** A refilled grid, with what the old one held that the engine does not know of, such as its title. */
export function refilled({ body }: Request, made: Crossword): Crossword {
  const { warnings: _stale, ...old } = body.puzzle as Record<string, unknown>;
  return { ...old, ...made };
}

/** The request for a report. */
export function validateRequest(puzzle: unknown, options?: ValidateCrosswordOptions): Request {
  const { dictionary, timeBudgetMs } = checkOptions(options, [
    "dictionary",
    "timeBudgetMs",
    "signal",
  ]);
  const list = listOf("dictionary", dictionary);
  return { operation: VALIDATE, body: { puzzle, timeBudgetMs }, list };
}
