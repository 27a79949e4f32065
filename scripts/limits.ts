// Times each limit from both sides, the awkward lists, and jobs of ten times the usual size.
// Each runs in a process of its own, which Linux holds to 1 GB of data.
import { spawnSync } from "node:child_process";
import {
  generatePuzzleBatch,
  generatePuzzleSync,
  PuzzleGenerationError,
  type GenerateOptions,
} from "@mots/engine";
import { THEMES } from "@mots/engine/themes";
import { duration, megabytes, printTable } from "../bench/support/report.js";
import { testSupport } from "./run.js";

type Call = () => unknown;
type Measure = { outcome: string; ms: number; bytes: number };

const { LIMITS, AWKWARD_LISTS } = await testSupport<{
  LIMITS: Record<string, { limit: number; prepare(size: number): Call }>;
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

/** Each row's calls: a smaller and a larger, or only one. */
const TABLES: Record<string, Record<string, (() => Call)[]>> = {
  "Limit | At it | One over": Object.fromEntries(
    Object.entries(LIMITS).map(([name, { limit, prepare }]) => [
      name,
      [() => prepare(limit), () => prepare(limit + 1)],
    ]),
  ),
  "Job | Usual | Ten times": {
    "5,000 puzzles of 12 words on 40×40": [12, 120].map(
      (count) => () => repeated({ words: WORDS.slice(0, count), size: 40 }),
    ),
    "5,000 puzzles of 12 words on 12×12": [12, 38].map(
      (size) => () => repeated({ words: WORDS.slice(0, 12), size }),
    ),
    "A batch of 2,000": [2000, 20_000].map((count) => () => batch(count)),
  },
  "Awkward list | Within its 5 s": Object.fromEntries(
    Object.entries(AWKWARD_LISTS).map(([name, options]) => [
      name,
      [() => () => generatePuzzleSync({ ...options, seed: 1 })],
    ]),
  ),
};

async function measure(call: Call): Promise<Measure> {
  generatePuzzleSync({ words: ["chat"] });
  const [before, started] = [process.memoryUsage.rss(), performance.now()];
  let outcome = "";
  try {
    await call();
  } catch (error) {
    if (!(error instanceof PuzzleGenerationError)) throw error;
    outcome = `\`${error.code}\` in `;
  }
  return {
    outcome,
    ms: performance.now() - started,
    bytes: Math.max(0, process.resourceUsage().maxRSS * 1024 - before),
  };
}

function measureApart(...place: string[]): string {
  const command = [process.execPath, ...process.execArgv, import.meta.filename, ...place];
  const { stdout, stderr, status } = spawnSync(
    "sh",
    ["-c", 'ulimit -d 1048576; exec "$@"', "sh", ...command],
    { encoding: "utf8" },
  );
  if (status !== 0) throw new Error(`${place[1]} crashed: ${stderr}`);
  const { outcome, ms, bytes } = JSON.parse(stdout) as Measure;
  return `${outcome}${duration(ms)}, +${megabytes(bytes)}`;
}

const [table = "", row = "", column] = process.argv.slice(2);
const prepare = TABLES[table]?.[row]?.[Number(column)];
if (prepare) {
  console.log(JSON.stringify(await measure(prepare())));
} else {
  for (const [header, rows] of Object.entries(TABLES)) {
    const cells = Object.entries(rows).map(([name, calls]) => [
      name,
      ...calls.map((_, index) => measureApart(header, name, String(index))),
    ]);
    printTable("Time and peak memory", header.split(" | "), cells);
  }
}
