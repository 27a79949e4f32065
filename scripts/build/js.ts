import { writeFileSync } from "node:fs";
import { run } from "../run.js";

/** The package's entry points, by file name. */
export const ENTRIES = ["index", "sudoku", "compat", "play", "print", "themes"];

/** Compiles one module a source file, so that bundlers can drop the ones that a page never uses. */
export function buildJs(): void {
  run("tsc --project tsconfig.build.json");
  // `require` loads the same ES modules, so both ways in see the same classes.
  for (const entry of ENTRIES) {
    writeFileSync(`dist/${entry}.cjs`, `module.exports = require("./${entry}.js");\n`);
  }
}
