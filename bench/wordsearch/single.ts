// One puzzle a call, beside the baseline and the peer.
import { createRequire } from "node:module";
import { backend, generatePuzzle, generatePuzzleSync, type ResolvedOptions } from "@mots/engine";
import { percentile, race, repeat, repeatAwaited, timeEach } from "../support/measure.js";
import { duration, printTable, ratio } from "../support/report.js";
import { emptyRoundTrip } from "../support/round-trip.js";
import { generateBaseline } from "./baseline.js";
import type { ListGroup } from "./lists.js";

const PeerWordSearch = createRequire(import.meta.url)("@blex41/word-search") as new (
  options: object,
) => unknown;
const CALLS = 5000;
const PEER_CALLS = 50;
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
    const p95 = percentile(
      timeEach(CALLS, (index) => generatePuzzleSync(pick(index))),
      0.95,
    );
    syncRows.push([
      label,
      duration(times.engine / CALLS),
      duration(times.baseline / CALLS),
      duration(times.peer / PEER_CALLS),
      ratio(times.baseline / times.engine),
      duration(p95),
    ]);
    if (!isNative) continue;
    const { awaited, empty } = await race({
      awaited: repeatAwaited(CALLS, (index) => generatePuzzle(pick(index))),
      empty: repeatAwaited(CALLS, emptyRoundTrip),
    });
    awaitedRows.push([label, duration(awaited / CALLS), duration(empty / CALLS)]);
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
    ["Preset", "`generatePuzzle`", "Empty round trip"],
    awaitedRows,
  );
}
