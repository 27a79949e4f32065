// Times each limit from both sides, the awkward lists, and jobs of ten times the usual size.
// Each runs in a process of its own, which Linux holds to 1 GB of data. It fails if one crashes, ends
// the wrong way or holds up the event loop. `npm run limits -- [TEXT]` runs the rows that contain TEXT.
import { spawnSync } from "node:child_process";
import {
  generatePuzzle,
  generatePuzzleBatch,
  generatePuzzleSync,
  PuzzleGenerationError,
  type GenerateOptions,
} from "@mots/engine";
import { THEMES } from "@mots/engine/themes";
import { longestStallMs } from "../bench/support/measure.js";
import { duration, megabytes, printTable } from "../bench/support/report.js";
import { fail, testSupport } from "./run.js";

type Call = () => unknown;
/** A call to prepare, and the error that it must end in: `null` for none, and absent for any. */
type Trial = { prepare(): Call; code?: string | null };
/** A synchronous call has no `stallMs`. */
type Measure = { code: string | null; ms: number; bytes: number; stallMs?: number };

const MAX_STALL_MS = 50;
const CHILD_FLAG = "--measure";

const { LIMITS, AWKWARD_LISTS } = await testSupport<{
  LIMITS: Record<string, { limit: number; code?: string; prepare(size: number): Call }>;
  AWKWARD_LISTS: Record<string, GenerateOptions>;
}>("limit-cases");

const WORDS = Object.values(THEMES)
  .flat()
  .map(({ word }) => word)
  .filter((word) => word.length > 4 && word.length < 9);

function repeated(options: GenerateOptions): Call {
  return () => {
    for (let seed = 0; seed < 5000; seed++)
      generatePuzzleSync({ ...options, difficulty: "geant", seed });
  };
}

function batch(count: number): Call {
  const requests = Array.from({ length: count }, () => ({
    id: "",
    options: { words: WORDS.slice(0, 7) },
  }));
  return () => generatePuzzleBatch(requests, { maxBatchSize: count });
}

const sized = (sizes: number[], prepare: (size: number) => Call): Trial[] =>
  sizes.map((size) => ({ prepare: () => prepare(size), code: null }));

/** Each row's calls: a smaller and a larger, or only one. */
const TABLES: Record<string, Record<string, Trial[]>> = {
  "Limit | At it | One over": Object.fromEntries(
    Object.entries(LIMITS).map(([name, { limit, prepare, code = "LIMIT_EXCEEDED" }]) => [
      name,
      [...sized([limit], prepare), { prepare: () => prepare(limit + 1), code }],
    ]),
  ),
  "Job | Usual | Ten times": {
    "5,000 puzzles of 12 words on 40×40": sized([12, 120], (count) =>
      repeated({ words: WORDS.slice(0, count), size: 40 }),
    ),
    "5,000 puzzles of 12 words on 12×12": sized([12, 38], (size) =>
      repeated({ words: WORDS.slice(0, 12), size }),
    ),
    "A batch of 2,000": sized([2000, 20_000], batch),
  },
  "Awkward list | Within its 5 s": Object.fromEntries(
    Object.entries(AWKWARD_LISTS).map(([name, options]) => [
      name,
      [{ prepare: () => () => generatePuzzle({ ...options, seed: 1 }) }],
    ]),
  ),
};

async function measure(call: Call): Promise<Measure> {
  generatePuzzleSync({ words: ["chat"] });
  // Building the input leaves garbage, whose collection is no part of the call.
  globalThis.gc?.();
  const [before, started] = [process.memoryUsage.rss(), performance.now()];
  let code: string | null = null;
  let isAsync = false;
  const stallMs = await longestStallMs(async () => {
    try {
      const result = call();
      isAsync = result instanceof Promise;
      await result;
    } catch (error) {
      if (!(error instanceof PuzzleGenerationError)) throw error;
      code = error.code;
    }
  });
  return {
    code,
    ms: performance.now() - started,
    bytes: Math.max(0, process.resourceUsage().maxRSS * 1024 - before),
    ...(isAsync ? { stallMs } : {}),
  };
}

const faults: string[] = [];

function measureApart(table: string, row: string, column: number): Measure | undefined {
  const node = [process.execPath, "--expose-gc", ...process.execArgv];
  const command = [...node, import.meta.filename, CHILD_FLAG, table, row, String(column)];
  const { stdout, stderr, status } = spawnSync(
    "sh",
    ["-c", 'ulimit -d 1048576; exec "$@"', "sh", ...command],
    { encoding: "utf8" },
  );
  if (status === 0) return JSON.parse(stdout) as Measure;
  faults.push(`${row} crashed: ${stderr.slice(0, 1000)}`);
  return undefined;
}

function rowOf(table: string, row: string, trials: Trial[]): string[] {
  const stalls: number[] = [];
  const cells = trials.map((trial, column) => {
    const measured = measureApart(table, row, column);
    if (!measured) return "crashed";
    const { code, ms, bytes, stallMs } = measured;
    if (trial.code !== undefined && trial.code !== code)
      faults.push(`${row} gave ${code ?? "a result"}, and not ${trial.code ?? "a result"}.`);
    if (stallMs !== undefined) stalls.push(stallMs);
    return `${code ? `\`${code}\` in ` : ""}${duration(ms)}, +${megabytes(bytes)}`;
  });
  const stall = Math.max(...stalls);
  if (stall > MAX_STALL_MS) faults.push(`${row} held up the event loop for ${duration(stall)}.`);
  return [row, ...cells, stalls.length > 0 ? duration(stall) : "synchronous"];
}

const [first = "", table = "", row = "", column] = process.argv.slice(2);
const trial = first === CHILD_FLAG ? TABLES[table]?.[row]?.[Number(column)] : undefined;
if (trial) {
  console.log(JSON.stringify(await measure(trial.prepare())));
} else {
  for (const [header, rows] of Object.entries(TABLES)) {
    const chosen = Object.entries(rows).filter(([name]) => name.includes(first));
    const cells = chosen.map(([name, trials]) => rowOf(header, name, trials));
    const titles = [...header.split(" | "), "Longest stall"];
    if (cells.length > 0) printTable("Time and peak memory", titles, cells);
  }
  if (faults.length > 0) fail(`\n${faults.join("\n")}`);
}
