// npm run bench -- [SECTION…] [--data FOLDER] [--lists FILE]…
import os from "node:os";
import { parseArgs } from "node:util";
import { backend } from "@mots/engine";
import type { BenchOptions } from "./support/report.js";

type Section = { run(options: BenchOptions): Promise<void> };

const SECTIONS: Record<string, () => Promise<Section>> = {
  wordsearch: () => import("./wordsearch/index.js"),
  sudoku: () => import("./sudoku/index.js"),
  uniqueness: () => import("./uniqueness/index.js"),
  print: () => import("./print/index.js"),
  cli: () => import("./cli/index.js"),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: "string" }, lists: { type: "string", multiple: true } },
});

const machine = `${os.cpus()[0]?.model}, ${os.availableParallelism()} cores`;
console.log(`${machine}, ${os.type()} ${os.arch()}, Node ${process.version}, ${backend()} backend`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) {
  const load = SECTIONS[name];
  if (!load)
    throw new Error(`No section ${name}. Choose from ${Object.keys(SECTIONS).join(", ")}.`);
  await (await load()).run(values);
}
