// Sizing a mystery grid to its list, solving a grid, and validating a puzzle.
import {
  findWordsSync,
  generatePuzzleSync,
  PuzzleGenerationError,
  toPrismaPuzzlePayload,
  validatePuzzleSync,
  type DifficultySlug,
  type PuzzleResult,
} from "@mots/engine";
import { percentile, race, repeat, timeEach } from "../support/measure.js";
import { duration, figure, printTable } from "../support/report.js";
import { wordSource, type ListGroup } from "./lists.js";

const LISTS = 200;
const CALLS = 2000;

export function benchAutoSize(): void {
  const draw = wordSource(4);
  const rows = (["facile", "moyen", "difficile"] satisfies DifficultySlug[]).map((difficulty) => {
    const lists = Array.from({ length: LISTS }, (_, index) =>
      Array.from({ length: 10 + (index % 11) }, () => draw(4, 10)),
    );
    let fitted = 0;
    const times = timeEach(LISTS, (seed) => {
      try {
        const words = lists[seed] ?? [];
        generatePuzzleSync({ words, difficulty, mysteryWord: "soleil", autoSize: true, seed });
        fitted++;
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError)) throw error;
      }
    });
    const [median, p95] = [0.5, 0.95].map((share) => duration(percentile(times, share)));
    return [difficulty, `${figure((100 * fitted) / LISTS)}%`, median as string, p95 as string];
  });
  const title = "`autoSize`, lists of 10 to 20 dictionary words";
  printTable(title, ["Directions", "Fitted", "Median", "p95"], rows);
}

export async function benchFind(): Promise<void> {
  const draw = wordSource(5);
  const cases = Array.from({ length: 100 }, (_, seed) => {
    const words = Array.from({ length: 25 }, () => draw(4, 12));
    const { grid } = generatePuzzleSync({ words, difficulty: "geant", size: 20, seed });
    return { words, grid, lines: grid.map((row) => row.join("")) };
  });
  const solve = (form: "grid" | "lines") =>
    repeat(CALLS, (index) => {
      const given = cases[index % cases.length] as (typeof cases)[number];
      return findWordsSync(given[form], given.words);
    });
  const times = await race({ cells: solve("grid"), lines: solve("lines") });
  const rows = Object.entries(times).map(([form, time]) => [form, duration(time / CALLS)]);
  printTable("`findWordsSync`, 25 words on 20×20", ["Grid given as", "Time"], rows);
}

export async function benchValidate(presets: ListGroup[]): Promise<void> {
  const meta = { slug: "s", title: "t", difficultyId: "d" };
  const rows: string[][] = [];
  for (const { label, requests } of presets) {
    const results = requests.map((options) => generatePuzzleSync(options));
    const stored = JSON.stringify(results.map((result) => toPrismaPuzzlePayload(result, meta)));
    const check = (puzzles: PuzzleResult[]) =>
      repeat(CALLS, (index) => validatePuzzleSync(puzzles[index % puzzles.length] as PuzzleResult));
    const times = await race({ result: check(results), row: check(JSON.parse(stored)) });
    rows.push([label, duration(times.result / CALLS), duration(times.row / CALLS)]);
  }
  printTable("`validatePuzzleSync`", ["Preset", "A result", "A stored row"], rows);
}
