import { engine } from "#engine/wordtools";
import { signalOf, type CallOptions } from "../facade/abort.js";
import { callAsync } from "../facade/call.js";
import { ThemeRequest, THEMES, type ThemeOptions } from "./bank.js";
import { generatePuzzle } from "./generate.js";
import type { PuzzleResult } from "./types.js";

/**
 * Draws words that suit the grade and fit the grid, and makes their puzzle.
 * @example await generateFromTheme({ bank: THEMES.animaux, difficulty: "facile", grade: "cp" })
 */
export async function generateFromTheme(
  options: ThemeOptions,
  call?: CallOptions,
): Promise<PuzzleResult> {
  const request = new ThemeRequest(false).add(options);
  const reply = await callAsync(engine, THEMES, request.body, signalOf(call));
  return generatePuzzle(request.unpack(reply, 0), call);
}
