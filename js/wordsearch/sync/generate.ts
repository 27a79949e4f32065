// Whatever calls the engine synchronously is in this folder, because in a browser each such file
// puts the engine in the first bundle of the page that imports it.
import { syncEngine } from "#sync-engine/words";
import { callSync } from "../../facade/call.js";
import { GENERATE, seededOptions } from "../options.js";
import type { GenerateOptions, PuzzleResult } from "../types.js";
import { unpackPuzzle } from "../unpack.js";

/** Like `generatePuzzle`, on the calling thread. */
export function generatePuzzleSync(options: GenerateOptions): PuzzleResult {
  const sent = seededOptions(options);
  return unpackPuzzle(callSync(syncEngine, GENERATE, sent), sent);
}
