// Builds the package for this machine. Name steps to run only those: `npm run build -- js cli`.
// `--no-native` leaves that step out.
import { fork } from "node:child_process";
import { once } from "node:events";
import { buildBoards } from "./build/boards.js";
import { buildCli } from "./build/cli.js";
import { buildCursive } from "./build/cursive.js";
import { buildEngines } from "./build/engines.js";
import { buildFrenchWords } from "./build/french-words.js";
import { buildJs } from "./build/js.js";
import { buildLexicon } from "./build/lexicon.js";
import { buildLibraries } from "./build/libraries.js";
import { buildNative } from "./build/native.js";
import { buildForNode } from "./build/node.js";
import { buildNotices } from "./build/notices.js";
import { buildPictures } from "./build/pictures.js";
import { buildTypes } from "./build/types.js";
import { buildWasm } from "./build/wasm.js";

const STEPS: Record<string, () => void | Promise<void>> = {
  native: buildNative,
  wasm: buildWasm,
  async js() {
    buildJs();
    buildEngines();
    buildLexicon();
    buildFrenchWords();
    buildPictures();
    await buildCursive();
    await buildLibraries();
    await buildBoards();
    await buildForNode();
  },
  types: buildTypes,
  cli: buildCli,
  notices: buildNotices,
};

const asked = process.argv.slice(2);
const named = asked.filter((name) => !name.startsWith("--no-"));
let names = (named.length > 0 ? named : Object.keys(STEPS)).filter(
  (name) => !asked.includes(`--no-${name}`),
);
if (names.includes("native") && names.includes("wasm")) {
  // Each spends most of its time on one core.
  const wasm = once(fork(import.meta.filename, ["wasm"]), "exit");
  buildNative();
  if ((await wasm)[0] !== 0) process.exit(1);
  names = names.filter((name) => name !== "native" && name !== "wasm");
}
for (const name of names) {
  const step = STEPS[name];
  if (!step) throw new Error(`No step ${name}. The steps are ${Object.keys(STEPS).join(", ")}.`);
  await step();
}
