// Line coverage of the Rust and the TypeScript under the Vitest suite. It needs Linux, and LLVM's
// tools at rustc's version: `rustup component add llvm-tools`, or on the PATH.
import { readdirSync, rmSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { libcSuffix } from "../js/facade/addon.js";
import { stage } from "./build/native.js";
import { fail, output, run } from "./run.js";

const LEAST_PERCENT = 90;
const FOLDER = resolve("target/coverage");
const RUNS = `${FOLDER}/runs`;
const llvm = {
  PATH: `${output("rustc --print target-libdir")}/../bin${delimiter}${process.env.PATH}`,
};

function measure(): void {
  // Counters go straight to their file, because Vitest kills its workers.
  const instrumented = {
    RUSTFLAGS: "-C instrument-coverage -C llvm-args=-runtime-counter-relocation",
    CARGO_PROFILE_RELEASE_LTO: "off",
    CARGO_PROFILE_RELEASE_STRIP: "false",
    LLVM_PROFILE_FILE: `${FOLDER}/build/%p.profraw`,
  };
  run(`cargo build --release --locked --package mots-node --target-dir ${FOLDER}`, instrumented);
  stage(`${FOLDER}/release`, `${process.platform}-${process.arch}${libcSuffix()}`);
  run("tsx scripts/build.ts js types cli", { MOTS_SOURCE_MAPS: "1" });
  rmSync(RUNS, { recursive: true, force: true });
  const recorded = {
    LLVM_PROFILE_FILE: `${RUNS}/rust/%p%c.profraw`,
    NODE_V8_COVERAGE: `${RUNS}/js`,
  };
  // The full-disk tests cap the size of files, these records included.
  run('vitest run --testNamePattern "^(?!.*full disk)"', recorded);
}

function rustPercent(): number {
  const profiles = readdirSync(`${RUNS}/rust`).map((name) => `${RUNS}/rust/${name}`);
  run(
    `llvm-profdata merge --sparse --failure-mode=all -o ${RUNS}/all.profdata ${profiles.join(" ")}`,
    llvm,
  );
  const source = `${FOLDER}/release/libmots_node.so --instr-profile ${RUNS}/all.profdata`;
  run(
    `llvm-cov report ${source} --show-region-summary=false --show-branch-summary=false crates src`,
    llvm,
  );
  const summary = output(`llvm-cov export ${source} --summary-only crates/engine`, llvm) ?? "";
  return (JSON.parse(summary) as { data: [{ totals: { lines: { percent: number } } }] }).data[0]
    .totals.lines.percent;
}

if (!output("llvm-cov --version", llvm)) fail("Run `rustup component add llvm-tools` first.");
// However this ends, the ordinary build comes back.
process.once("exit", () => {
  rmSync("dist", { recursive: true });
  run("tsx scripts/build.ts");
});
measure();
const engine = rustPercent();
console.log(`crates/engine: ${engine.toFixed(1)}% of lines.`);
run(
  `c8 report --temp-directory ${RUNS}/js --include "js/**" --exclude-after-remap --skip-full --check-coverage --lines ${LEAST_PERCENT}`,
);
if (engine < LEAST_PERCENT) fail(`The engine's coverage is under ${LEAST_PERCENT}%.`);
