// Results of the release that were wrong. Each is recognised by its own narrow check.
import { isRecord } from "../../js/options.js";
import type { Build, Builds } from "./builds.js";
import type { Call } from "./call.js";
import { agree } from "./difference.js";

type Fields = Record<string, unknown>;
type Finding = { code: string; cells?: unknown };
type Report = { valid: boolean; errors: Finding[]; warnings: Finding[] };
type Step = { technique: string; cells: unknown[] };
type Context = Builds & { call: Call; whole: object };
type Check = (before: Fields, after: Fields, context: Context) => boolean;

const isRude = ({ code }: Finding): boolean => code === "FORBIDDEN_WORD";

/** A result, or the `Grid` of compat, in the shape that validation takes. */
function asWordSearch(value: Fields, release: Build): Fields | undefined {
  const { letters, placements, size } = value;
  if (!Array.isArray(placements)) return undefined;
  if (!letters) return value.grid ? value : undefined;
  const placed = (placements as { word: string; cells: { r: number; c: number }[] }[]).map(
    ({ word, cells }) => ({
      word,
      displayWord: word,
      cells,
      row: cells[0]?.r,
      col: cells[0]?.c,
      direction: release.call("play", "directionFromCells", cells[0], cells[1]),
    }),
  );
  return {
    grid: letters,
    size,
    placements: placed,
    wordList: release.call("index", "buildWordList", placed),
    solutionData: release.call("index", "buildSolutionData", placed, size),
  };
}

/** The old grid shows a word that only today's lists hold, and the new grid is a right one. */
const rudeWordInGrid: Check = (before, after, { release, current }) => {
  const [old, fresh] = [asWordSearch(before, release), asWordSearch(after, release)];
  if (!old || !fresh || old.seed !== fresh.seed) return false;
  const check = (build: Build, puzzle: Fields) =>
    build.call<Report>("index", "validatePuzzleSync", puzzle);
  const rudeWords = (build: Build) => check(build, old).warnings.filter(isRude);
  const known = new Set(rudeWords(release).map(({ cells }) => JSON.stringify(cells)));
  const isNew = ({ cells }: Finding) => !known.has(JSON.stringify(cells));
  return rudeWords(current).some(isNew) && check(release, fresh).valid;
};

/** A list of warnings differs only by rude words that it did not report. */
const rudeWordInReport: Check = (before, after) => {
  if (!Array.isArray(before.warnings) || !Array.isArray(after.warnings)) return false;
  const polite = (report: Fields) => ({
    ...report,
    warnings: (report.warnings as Finding[]).filter((finding) => !isRude(finding)),
  });
  return after.warnings.length >= before.warnings.length && agree(polite(before), polite(after));
};

const REPEATS = new WeakMap<object, Set<Fields>>();

/** The puzzles of a batch or a stream whose grid came earlier in it. */
function repeatsIn(outcome: object): Set<Fields> {
  const known = REPEATS.get(outcome);
  if (known) return known;
  const { value } = outcome as { value: { puzzles?: Fields[] } | { puzzle?: Fields }[] };
  const puzzles: Fields[] | undefined = Array.isArray(value)
    ? value.flatMap(({ puzzle }) => (puzzle ? [puzzle] : []))
    : value.puzzles;
  const seen = new Set<string>();
  const repeats = new Set(puzzles?.filter(({ grid }) => seen.size === seen.add(String(grid)).size));
  REPEATS.set(outcome, repeats);
  return repeats;
}

/** The run holds this grid earlier, and the puzzle in its place comes from its own seed. */
const repeatedSudoku: Check = (before, after, { release, whole }) => {
  if (typeof before.clueCount !== "number" || typeof after.seed !== "number") return false;
  const repeats = repeatsIn(whole).has(before);
  const { size, symmetry, targetDifficulty: difficulty } = before;
  const config = { size, symmetry, difficulty, seed: after.seed };
  return repeats && size !== 4 && agree(release.call("index", "generateSudokuSync", config), after);
};

/** The release gave a trial with no proof or a chain with no links. The steps before it are unchanged. */
const unprovedStep: Check = (before, after) => {
  if (!Array.isArray(before.steps) || !Array.isArray(after.steps)) return false;
  const first = (before.steps as Step[]).findIndex((step) => /^trial|chain$/.test(step.technique));
  const opening = (steps: unknown) =>
    (steps as Step[]).slice(0, first).map((step) => ({ ...step, cells: [] }));
  return (
    first >= 0 &&
    agree(before.solution, after.solution) &&
    agree(opening(before.steps), opening(after.steps))
  );
};

/** The step is the same, and cites only some of the cells that it cited. */
const filledCellCited: Check = (before, after) => {
  if (!before.technique || !Array.isArray(after.cells)) return false;
  const cited = JSON.stringify(before.cells);
  return (
    agree({ ...before, cells: undefined }, after) &&
    after.cells.every((cell) => cited.includes(JSON.stringify(cell)))
  );
};

const CHECKS: Record<string, Check> = {
  "a newly listed rude word in a grid": rudeWordInGrid,
  "a newly listed rude word in a report": rudeWordInReport,
  "a repeated sudoku in a run": repeatedSudoku,
  "a step without a proof": unprovedStep,
  "a step that cited a filled cell": filledCellCited,
};

/** The cause that accounts for a changed part of a result, if there is one. */
export function causeOf(before: unknown, after: unknown, context: Context): string | undefined {
  if (!isRecord(before) || !isRecord(after)) return undefined;
  return Object.entries(CHECKS).find(([, check]) => check(before, after, context))?.[0];
}
