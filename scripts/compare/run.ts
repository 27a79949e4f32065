// Runs each area's calls on both builds, and counts what changed by its cause.
import { inspect } from "node:util";
import { printTable } from "../../bench/support/report.js";
import { isRecord } from "../../js/options.js";
import type { Builds } from "./builds.js";
import { outcomeOf, type Call, type CallMaker, type Outcome } from "./call.js";
import { COMMAND_CALLS } from "./calls/command.js";
import { COMPAT_CALLS, PLAY_CALLS } from "./calls/compat.js";
import { PRINT_CALLS } from "./calls/print.js";
import { READER_CALLS } from "./calls/readers.js";
import { SUDOKU_CALLS } from "./calls/sudoku.js";
import { THEME_CALLS } from "./calls/themes.js";
import { VALIDATION_CALLS } from "./calls/validation.js";
import { BATCH_CALLS, HELPER_CALLS, WORD_CALLS } from "./calls/words.js";
import { causeOf } from "./corrections.js";
import { agree, firstDifference } from "./difference.js";
import { Random } from "./random.js";
import { missingExports, missingFlags } from "./surface.js";

/** Each area's share of the calls. */
const CALLS: Record<string, { share: number; makers: CallMaker[] }> = {
  words: { share: 0.3, makers: WORD_CALLS },
  helpers: { share: 0.08, makers: HELPER_CALLS },
  batches: { share: 0.03, makers: BATCH_CALLS },
  themes: { share: 0.08, makers: THEME_CALLS },
  validation: { share: 0.15, makers: VALIDATION_CALLS },
  compat: { share: 0.1, makers: COMPAT_CALLS },
  play: { share: 0.04, makers: PLAY_CALLS },
  sudoku: { share: 0.11, makers: SUDOKU_CALLS },
  readers: { share: 0.1, makers: READER_CALLS },
  print: { share: 0.008, makers: PRINT_CALLS },
  runs: { share: 0.002, makers: COMMAND_CALLS },
};
const SURFACES = { exports: missingExports, command: missingFlags };

export const AREAS = [...Object.keys(CALLS), ...Object.keys(SURFACES)];

type Plan = { areas: string[]; calls: number; seed: number; show: number };

const SAME = "the same result";
const SAME_ERROR = "the same error";
const UNEXPLAINED = "UNEXPLAINED";

function show(value: unknown): string {
  const options = { depth: 6, breakLength: Infinity, compact: true, maxArrayLength: 30 };
  return inspect(value, options).slice(0, 2000);
}

/** A call fails by throwing, and the command by its exit status. */
function hasFailed(outcome: Outcome): boolean {
  return "error" in outcome || (isRecord(outcome.value) && Boolean(outcome.value.status));
}

/** What became of a call, and for an unexplained difference, its description. */
function judge(call: Call, before: Outcome, after: Outcome, builds: Builds): [string, string?] {
  if (hasFailed(before) && !hasFailed(after)) return ["failed, and now succeeds"];
  const causes = new Set<string>();
  const difference = firstDifference(before, after, (old, fresh) => {
    const cause = causeOf(old, fresh, { ...builds, call, whole: before });
    if (cause) causes.add(cause);
    return cause !== undefined;
  });
  if (!difference) return [[...causes].sort().join(", ") || (hasFailed(after) ? SAME_ERROR : SAME)];
  if (call.fault && agree(call.fault.expected, after) && !agree(call.fault.expected, before)) {
    return [call.fault.cause];
  }
  const lines = [
    `${call.entry}: ${call.name}(${call.args.map(show).join(", ")})`,
    `  at ${difference.path}`,
    `  release: ${show(difference.before)}`,
    `  current: ${show("error" in after ? after.error : difference.after)}`,
  ];
  return [UNEXPLAINED, lines.join("\n")];
}

/** Prints the comparison, and returns whether every difference has a known cause. */
export async function compareAreas(builds: Builds, plan: Plan): Promise<boolean> {
  const chosen = Object.entries(CALLS).filter(([area]) => plan.areas.includes(area));
  const shares = chosen.reduce((sum, [, { share }]) => sum + share, 0);
  const rows: string[][] = [];
  for (const [area, { share, makers }] of chosen) {
    const random = new Random(plan.seed);
    const total = Math.ceil((plan.calls * share) / shares);
    const counts = new Map<string, number>();
    for (let index = 0; index < total; index++) {
      const call = (makers[index % makers.length] as CallMaker)(random, builds.release);
      const before = await outcomeOf(builds.release, call);
      const after = await outcomeOf(builds.current, call);
      const [verdict, description] = judge(call, before, after, builds);
      const count = (counts.get(verdict) ?? 0) + 1;
      counts.set(verdict, count);
      if (description && count <= plan.show) console.log(`\n${description}`);
    }
    for (const [verdict, count] of [...counts].sort((a, b) => b[1] - a[1])) {
      rows.push([area, verdict, String(count), `${((100 * count) / total).toFixed(2)}%`]);
    }
  }
  for (const [area, findMissing] of Object.entries(SURFACES)) {
    if (!plan.areas.includes(area)) continue;
    const { checked, missing } = findMissing(builds);
    for (const name of missing) console.log(`\n${area}: ${name} is gone or has changed.`);
    rows.push([area, "still there", String(checked - missing.length), ""]);
    if (missing.length > 0) rows.push([area, UNEXPLAINED, String(missing.length), ""]);
  }
  printTable("Against the release", ["Area", "Outcome", "Count", "Share of the area"], rows);
  return rows.every(([, verdict]) => verdict !== UNEXPLAINED);
}
