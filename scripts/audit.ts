// Holds many puzzles against the checkers of the tests: `npm run audit -- [WORD_SEARCHES] [SUDOKU]`.
import {
  generatePuzzleStream,
  generateSudokuStream,
  resolveThemeOptions,
  SHAPE_NAMES,
  type BatchPuzzleRequest,
  type DifficultySlug,
  type GenerateOptions,
  type GradeSlug,
  type Language,
} from "@mots/engine";
import { DIFFICULTY_LEVELS, SYMMETRY_TYPES } from "@mots/engine/sudoku";
import { THEMES } from "@mots/engine/themes";
import { fail, testSupport } from "./run.js";

type Checker = (puzzle: unknown, options?: unknown) => string[];

const { wordSearchViolations } = await testSupport<{ wordSearchViolations: Checker }>(
  "word-checker",
);
const { sudokuViolations } = await testSupport<{ sudokuViolations: Checker }>("sudoku-checker");
const [wordSearches = 1_000_000, sudoku = 100_000] = process.argv.slice(2).map(Number);

const BANKS = Object.values(THEMES);
const LEVELS: [DifficultySlug, GradeSlug?][] = [
  ["facile"],
  ["facile", "cp"],
  ["facile", "ce2"],
  ["moyen"],
  ["moyen", "cm1"],
  ["difficile", "cm2"],
  ["geant"],
];
const LANGUAGES: Language[] = ["fr", "fr", "fr", "pt", "en"];

/** The lengths of these cycles share no factor, so every mixture comes up. */
function optionsFor(seed: number): GenerateOptions {
  const turn = <T>(choices: readonly T[]): T => choices[seed % choices.length] as T;
  const [difficulty, grade] = turn(LEVELS);
  const variant = [
    { shape: SHAPE_NAMES[Math.floor(seed / 101) % SHAPE_NAMES.length] },
    { rows: 20, cols: 23 },
    { mysteryWord: "soleil", size: 12 },
    { accentedFill: true },
  ][seed % 101];
  const level = variant ? { difficulty: "moyen" as const } : { difficulty, grade };
  return resolveThemeOptions({
    bank: turn(BANKS),
    language: turn(LANGUAGES),
    seed,
    ...level,
    ...variant,
  });
}

let violations = 0;

function record(name: string, faults: string[]): void {
  if (faults.length > 0 && violations < 20) console.error(`${name}: ${faults.join(", ")}`);
  violations += faults.length;
}

const pending = new Map<string, GenerateOptions>();

function* requests(): Generator<BatchPuzzleRequest> {
  for (let seed = 0; seed < wordSearches; seed++) {
    const request = { id: String(seed), options: optionsFor(seed) };
    pending.set(request.id, request.options);
    yield request;
  }
}

for await (const item of generatePuzzleStream(requests())) {
  record(
    `Word search ${item.id}`,
    item.ok ? wordSearchViolations(item.result, pending.get(item.id)) : [item.message],
  );
  pending.delete(item.id);
}

const count = Math.ceil(sudoku / SYMMETRY_TYPES.length);
for (const [index, symmetry] of SYMMETRY_TYPES.entries()) {
  for await (const item of generateSudokuStream({
    count,
    seedStart: index * count,
    symmetry,
    difficulty: DIFFICULTY_LEVELS,
  })) {
    record(
      item.ok ? item.puzzle.id : `Sudoku ${item.seed}`,
      item.ok ? sudokuViolations(item.puzzle) : [item.message],
    );
  }
}

const summary = `${wordSearches} word searches and ${count * SYMMETRY_TYPES.length} sudoku: ${violations} violations.`;
if (violations > 0) fail(summary);
console.log(summary);
