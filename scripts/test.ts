// Every test: Rust, then Vitest on each backend that was built.
import { existsSync } from "node:fs";
import { wasmFile } from "./build/wasm.js";
import { run } from "./run.js";

run("cargo test --workspace --locked --quiet");
run("vitest run");
if (!existsSync(wasmFile("words"))) {
  console.error("There is no WebAssembly build, so the suite ran on the native backend alone.");
} else {
  run("vitest run", { MOTS_BACKEND: "wasm" });
}
