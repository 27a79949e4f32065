// Every test: Rust, then Vitest on each backend that was built.
import { readFileSync } from "node:fs";
import { run } from "./run.js";

run("cargo test --workspace --locked --quiet");
run("vitest run");
if (readFileSync("dist/facade/wasm-bytes.js", "utf8").includes('= "";')) {
  console.error("There is no WebAssembly build, so the suite ran on the native backend alone.");
} else {
  run("vitest run", { MOTS_BACKEND: "wasm" });
}
