// Every test: Rust, then Vitest on each backend that was built. `--no-native` leaves out the run
// on the addon, which `npm run rehearse` makes on the tarball.
import { existsSync } from "node:fs";
import { wasmFile } from "./build/wasm.js";
import { run } from "./run.js";

run("cargo test --workspace --locked --quiet");
if (!process.argv.includes("--no-native")) run("vitest run");
if (!existsSync(wasmFile("words"))) {
  console.error("There is no WebAssembly build, so the suite ran on the native backend alone.");
} else {
  // These start hundreds of processes to test flags, files, locks and keys, whatever the backend.
  const commands = "batch,commands,crossword,french,input,overwrite,resume,terminal,training";
  run(`vitest run --exclude "**/{cli/{${commands}},docs,lexicon}.test.ts"`, {
    MOTS_BACKEND: "wasm",
  });
}
