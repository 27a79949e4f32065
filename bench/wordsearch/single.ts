// One puzzle a call, beside the baseline and the peer.
import { createRequire } from "node:module";
import { backend, generatePuzzle, generatePuzzleSync, type ResolvedOptions } from "@mots/engine";
import { percentile, race, repeat, repeatAwaited, timeEach } from "../support/measure.js";
import { duration, printTable, speedUp, verdict } from "../support/report.js";
import { emptyRoundTrip } from "../support/round-trip.js";
import { generateBaseline } from "./baseline.js";
import type { ListGroup } from "./lists.js";

const PeerWordSearch = createRequire(import.meta.url)("@blex41/word-search") as new (
  options: object,
) => unknown;
const CALLS = 5000;
const PEER_CALLS = 50;
const P95_LIMITS_MS: Record<string, number> = { facile: 50, geant: 2000 };
/** The peer's names for the directions that a preset leaves out, by the number that it keeps. */
const PEER_DISABLED: Record<number, string[]> = {
  2: ["N", "W", "NE", "NW", "SE", "SW"],
  4: ["N", "W", "NW", "SW"],
  8: [],
};

function generatePeer({ words, size, directions }: ResolvedOptions): unknown {
  const disabledDirections = PEER_DISABLED[directions.length];
  return new PeerWordSearch({
    rows: size,
    cols: size,
    dictionary: words,
    maxWords: words.length,
    disabledDirections,
  });
}

export async function benchSingle(presets: ListGroup[]): Promise<void> {
  const isNative = backend() === "native";
  const syncRows: string[][] = [];
  const awaitedRows: string[][] = [];
  for (const { label, requests } of presets) {
    const pick = (index: number): ResolvedOptions =>
      requests[index % requests.length] as ResolvedOptions;
    const times = await race({
      engine: repeat(CALLS, (index) => generatePuzzleSync(pick(index))),
      baseline: repeat(CALLS, (index) => generateBaseline(pick(index))),
      peer: repeat(PEER_CALLS, (index) => generatePeer(pick(index))),
    });
    const target = isNative ? (label === "facile" ? 5 : 6) : 2;
    const p95 = percentile(
      timeEach(CALLS, (index) => generatePuzzleSync(pick(index))),
      0.95,
    );
    const limit = P95_LIMITS_MS[label];
    syncRows.push([
      label,
      duration(times.engine / CALLS),
      duration(times.baseline / CALLS),
      duration(times.peer / PEER_CALLS),
      speedUp(times.engine, times.baseline, target),
      duration(p95) + (limit ? ` (${verdict(duration(limit), p95 < limit)})` : ""),
    ]);
    if (!isNative) continue;
    const { awaited, empty } = await race({
      awaited: repeatAwaited(CALLS, (index) => generatePuzzle(pick(index))),
      empty: repeatAwaited(CALLS, emptyRoundTrip),
    });
    const allowed = empty + 1.5 * times.engine;
    awaitedRows.push([
      label,
      duration(awaited / CALLS),
      duration(empty / CALLS),
      verdict(duration(allowed / CALLS), awaited <= allowed),
    ]);
  }
  const header = [
    "Preset",
    "`generatePuzzleSync`",
    "Baseline",
    "@blex41/word-search",
    "Against the baseline",
    "p95",
  ];
  printTable(`One word search, ${backend()}`, header, syncRows);
  if (!isNative) return;
  printTable(
    "One word search, awaited",
    ["Preset", "`generatePuzzle`", "Empty round trip", "Trip + 1.5 × sync"],
    awaitedRows,
  );
}
