// The puzzle that the form describes, and its lines on the screen.
import { useEffect, useState } from "react";
import {
  generatePuzzle,
  generateSudoku,
  parseWordList,
  type GenerateOptions,
  type PuzzleGenerationConfig,
} from "@mots/engine";
import { toFailure } from "../failure.js";
import type { PuzzleOutput } from "../output/pages.js";
import { sudokuOutput } from "../sudoku/generate.js";
import { sudokuLines } from "../text/sudoku.js";
import { gridLines, keyLines, listLines } from "../text/words.js";
import { wordsOutput } from "../words/options.js";
import type { Form, Values } from "./form.js";

export type Preview = {
  output: PuzzleOutput & { name: string };
  heading: string;
  lines(showsSolution: boolean, width: number): string[];
};

/** The latest preview, or why there is none, and the recipe that it was made from. */
export type PreviewState = { preview?: Preview; problem?: string; recipe?: string };

/** The answers that decide the puzzle. */
function recipeOf({ values, drawnSeed }: Form): string {
  return JSON.stringify([{ ...values, solution: "", file: "" }, drawnSeed]);
}

/** Whether the form has moved on, so that a newer preview is on its way. */
export function isStale({ recipe }: PreviewState, form: Form): boolean {
  return recipe !== recipeOf(form);
}

async function previewSudoku(values: Values, seed: string, signal: AbortSignal): Promise<Preview> {
  const config = {
    seed,
    size: Number.parseInt(values.size),
    difficulty: values.level,
    symmetry: values.symmetry,
  };
  const puzzle = await generateSudoku(config as PuzzleGenerationConfig, { signal });
  // One character a cell, or a large grid would not fit in 80 columns.
  const symbolOf = (value: number): string => value.toString(36).toUpperCase();
  return {
    output: sudokuOutput(puzzle, {}),
    heading: `Seed ${puzzle.seed} · ${puzzle.difficulty} · ${puzzle.clueCount} clues${puzzle.size > 9 ? " · A=10" : ""}`,
    lines: (showsSolution) =>
      sudokuLines(showsSolution ? puzzle.solution : puzzle.grid, symbolOf).map((line) =>
        line
          .replaceAll(" | ", "│")
          .replaceAll("-+-", "┼")
          .replaceAll("-", "─")
          .replaceAll(".", "·"),
      ),
  };
}

async function previewWords(values: Values, seed: string, signal: AbortSignal): Promise<Preview> {
  if (values.words.trim() === "") throw new Error("Type the words, with commas between them.");
  const words = values.words.includes(",")
    ? parseWordList(values.words, { column: "all" })
    : values.words.split(/[\s;]+/);
  const options = {
    words,
    seed,
    difficulty: values.difficulty,
    grade: values.grade === "none" ? undefined : values.grade,
  };
  const puzzle = await generatePuzzle(options as GenerateOptions, { signal });
  return {
    output: wordsOutput(puzzle, {}),
    heading: `Seed ${puzzle.seed} · ${puzzle.size}x${puzzle.size}`,
    lines: (showsSolution, width) => [
      ...gridLines(puzzle, showsSolution),
      "",
      ...(showsSolution ? keyLines(puzzle) : listLines(puzzle, width)),
      ...puzzle.warnings.map(({ message }) => message),
    ],
  };
}

async function previewOf({ values, drawnSeed }: Form, signal: AbortSignal): Promise<Preview> {
  const typed = values.seed.trim();
  if (!/^\d*$/.test(typed) && !"random".startsWith(typed))
    throw new Error("The seed must be a number, or random.");
  const seed = /^\d+$/.test(typed) ? typed : String(drawnSeed);
  return (values.kind === "sudoku" ? previewSudoku : previewWords)(values, seed, signal);
}

/** Generates off the main thread, and abandons a puzzle as soon as the form has moved on. */
export function usePreview(form: Form): PreviewState {
  const recipe = recipeOf(form);
  const [latest, setLatest] = useState<PreviewState>({});
  useEffect(() => {
    const work = new AbortController();
    previewOf(form, work.signal).then(
      (preview) => work.signal.aborted || setLatest({ recipe, preview }),
      (error: unknown) =>
        work.signal.aborted || setLatest({ recipe, problem: toFailure(error).message }),
    );
    return () => work.abort();
  }, [recipe]);
  return latest;
}
