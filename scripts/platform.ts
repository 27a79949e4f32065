// npm run test:platform -- PLATFORM: runs the pinned vectors on a staged binary of another platform.
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync } from "node:fs";
import { stagedBytes } from "./build/platforms.js";
import { bundleTests } from "./platform/bundle.js";
import { FOLDER, NODES } from "./platform/nodes.js";
import { fail } from "./run.js";

const platform = process.argv[2] ?? "";
const nodeOf = NODES[platform] ?? fail(`Name one of ${Object.keys(NODES).join(", ")}.`);
if (!stagedBytes(platform)) fail(`Run \`npm run binaries -- ${platform}\` first.`);

mkdirSync(FOLDER, { recursive: true });
const [command = "", ...flags] = nodeOf();
const script = await bundleTests(`${FOLDER}/tests.mjs`);
// Under Wine, Node cannot write to a terminal or a pipe.
const log = `${FOLDER}/${platform}.log`;
const file = openSync(log, "w");
const { status } = spawnSync(command, [...flags, script, platform], {
  stdio: ["ignore", file, file],
  env: { ...process.env, WINEPREFIX: `${FOLDER}/wine`, WINEDEBUG: "-all" },
});
closeSync(file);
process.stdout.write(readFileSync(log));
process.exit(status ?? 1);
