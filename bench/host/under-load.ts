// Prints the waits under one load. With MOTS_COPY, a second copy of the package runs that load too.
import { stat } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { percentile, timeMs } from "../support/measure.js";
import { LOADS, type Package, type Waits } from "./loads.js";

const SAMPLES = 300;
const SMALL = { words: ["chat", "chien", "lapin", "souris"] };

function load(folder: string): Package {
  const require = createRequire(resolve(folder, "package.json"));
  return { ...require("@mots/engine"), ...require("@mots/engine/print") } as Package;
}

async function forever(work: () => Promise<unknown>): Promise<never> {
  for (;;) await work();
}

const own = load(".");
const heavy = LOADS[process.argv[2] ?? ""];
if (!heavy) throw new Error(`Name one of ${Object.keys(LOADS).join(", ")}.`);
const copies = process.env.MOTS_COPY ? [own, load(process.env.MOTS_COPY)] : [own];
for (const work of copies.map(heavy.prepare))
  for (let started = 0; started < heavy.count; started++) void forever(work);

const [calls, stats, batches]: [number[], number[], number[]] = [[], [], []];
const requests = ["a", "b"].map((id) => ({ id, options: SMALL }));
let late = 0;
for (let sample = 0; sample < SAMPLES; sample++) {
  await setTimeout(3);
  calls.push(await timeMs(() => own.generatePuzzle(SMALL)));
  stats.push(await timeMs(() => stat(".")));
  if (sample % 5 > 0) continue;
  const batch = await own.generatePuzzleBatch(requests, { globalTimeBudgetMs: 200 });
  batches.push(batch.totalElapsedMs);
  if (batch.stats.aborted) late++;
}
const waits: Waits = {
  call: percentile(calls, 0.99),
  stat: percentile(stats, 0.99),
  batch: Math.max(...batches),
  late,
};
console.log(JSON.stringify(waits));
process.exit();
