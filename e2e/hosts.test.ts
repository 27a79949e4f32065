// The installed tarball, on hosts that load modules in their own way.
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { newProject, sh, TARBALL, tool, writeFiles } from "./consumer.js";

/** Goes through the engine, print, the lazy libraries and the error class. */
const USE = `async function use(engine, print) {
  const puzzle = await engine.generatePuzzle({ words: ["école"], seed: engine.seedFromText("é") });
  const sudoku = await engine.generateSudoku({ size: 4 });
  const pdf = await print.renderPdf([puzzle, sudoku]);
  const words = engine.parseWordList(Uint8Array.from('mot,niveau\\n"été",cp\\n"noël",cp\\n', (c) => c.charCodeAt(0)));
  const error = await engine.generatePuzzle({ words: [] }).catch((error) => error);
  const isValid = (await engine.validatePuzzle(puzzle)).valid;
  return [engine.backend(), isValid, pdf[1], words, error instanceof print.PuzzleGenerationError].join();
}`;
const REQUIRED = `${USE}\nconst used = use(require("@mots/engine"), require("@mots/engine/print"));`;
const IMPORTED = `import * as engine from "@mots/engine";
import * as print from "@mots/engine/print";
${USE}
use(engine, print).then(console.log);`;
const resultOn = (backend) => `${backend},true,80,été,noël,true`;

let project;

beforeAll(() => {
  project = writeFiles(newProject("hosts"), {
    "use.test.cjs": `${REQUIRED}\ntest("works", async () => expect(await used).toBe("${resultOn("native")}"));`,
    "use.cjs": `${REQUIRED}\nused.then(console.log);`,
    "use.mjs": IMPORTED,
  });
  sh(`npm install --ignore-scripts ${TARBALL}`, project);
});

test.each(["node", "jsdom"])("Jest, in its %s environment", (environment) => {
  expect(sh(`${tool("jest")} --env=${environment} 2>&1`, project)).toMatch(/Tests: +1 passed/);
});

test.each([
  "--no-experimental-require-module use.cjs",
  "--no-experimental-require-module use.mjs",
  "--disable-proto=delete use.mjs",
])("node %s", (flags) => {
  expect(sh(`node ${flags} 2>&1`, project)).toBe(`${resultOn("native")}\n`);
});

test.each(["cjs", "esm"])("an esbuild bundle as %s loads no binary from above itself", (format) => {
  const site = join(project, format);
  const file = join(site, "srv/app", format === "cjs" ? "out.cjs" : "out.mjs");
  // What esbuild asks of anyone who bundles CommonJS into an ES module.
  const banner = `--banner:js='import { createRequire as r } from "node:module"; const require = r(import.meta.url);'`;
  const flags = `--bundle --platform=node --format=${format} ${format === "esm" ? banner : ""}`;
  sh(`${tool("esbuild")} use.mjs ${flags} --log-level=error --outfile=${file}`, project);
  mkdirSync(site, { recursive: true });
  cpSync(join(project, "node_modules/@mots/engine/npm"), join(site, "npm"), { recursive: true });
  const printed = sh(`node ${file} 2>&1`, project);
  expect(printed).toMatch(/MOTS_WASM_FALLBACK.*external/);
  expect(printed).toContain(resultOn("wasm"));
});

test("an esbuild bundle that leaves the package external is native", () => {
  const flags = "--bundle --platform=node --external:@mots/engine --outfile=external.cjs";
  sh(`${tool("esbuild")} use.mjs ${flags}`, project);
  expect(sh("node external.cjs 2>&1", project)).toBe(`${resultOn("native")}\n`);
});
