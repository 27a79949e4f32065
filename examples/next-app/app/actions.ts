"use server";

import type { Problem } from "@/lib/makers/made";
import { makePuzzle, type PuzzlePage } from "@/lib/puzzles";

/** The address of a new puzzle, or why the form cannot give one. */
export async function createPuzzle(page: PuzzlePage, form: FormData): Promise<string | Problem> {
  const made = await makePuzzle(page, Object.fromEntries(form));
  return "problem" in made ? made : made.address;
}
