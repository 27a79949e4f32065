// Compares the working tree's build with the release: what worked then must give the same now.
import { parseArgs } from "node:util";
import { benchBoth } from "./compare/bench.js";
import { buildRelease, loadBuild, RELEASE } from "./compare/builds.js";
import { AREAS, compareAreas } from "./compare/run.js";
import { fail } from "./run.js";

const USAGE = `Usage: npm run compare -- [options]

  --calls <number>   random calls in all, 40000 by default
  --areas <a,b>      all by default: ${AREAS.join(", ")}
  --seed <number>    chooses the calls, 1 by default
  --show <number>    differences printed in each area, 3 by default
  --release <folder> a built copy of ${RELEASE}; by default one is built under target/
  --bench            time both builds, and compare no results
  --cases <text>     with --bench, only the cases whose name holds this text`;

const { values } = parseArgs({
  options: {
    calls: { type: "string", default: "40000" },
    areas: { type: "string", default: AREAS.join() },
    seed: { type: "string", default: "1" },
    show: { type: "string", default: "3" },
    release: { type: "string" },
    bench: { type: "boolean" },
    cases: { type: "string", default: "" },
    help: { type: "boolean", short: "h" },
  },
});

function whole(flag: "calls" | "seed" | "show"): number {
  if (!/^\d+$/.test(values[flag])) fail(`--${flag} must be a whole number.\n\n${USAGE}`);
  return Number(values[flag]);
}

if (values.help) {
  console.log(USAGE);
} else {
  const areas = values.areas.split(",");
  const unknown = areas.find((area) => !AREAS.includes(area));
  if (unknown !== undefined) fail(`There is no area "${unknown}".\n\n${USAGE}`);
  const plan = { areas, calls: whole("calls"), seed: whole("seed"), show: whole("show") };
  const builds = {
    release: await loadBuild(values.release ?? buildRelease()),
    current: await loadBuild("."),
  };
  if (values.bench) await benchBoth(builds, values.cases);
  else if (!(await compareAreas(builds, plan))) process.exitCode = 1;
}
