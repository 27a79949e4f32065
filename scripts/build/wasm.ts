import { copyFileSync, existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { hasRustTarget, run } from "../run.js";
import { writeBase64Module } from "./js.js";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "target/wasm";
const WASM_FEATURES =
  "--enable-simd --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext";

/** Each WebAssembly build: its Cargo features, where it is kept, and the module that carries it. */
const BUILDS = [
  { features: "", file: `${FOLDER}/engine.wasm`, module: "dist/facade/wasm-bytes.js" },
  { features: "print", file: `${FOLDER}/print.wasm`, module: "dist/print/wasm-bytes.js" },
];

/** The environment for cross builds. `MOTS_TOOLCHAIN` may name a folder with another Rust. */
export function crossToolchain(): NodeJS.ProcessEnv {
  const { MOTS_TOOLCHAIN: folder, PATH } = process.env;
  return folder ? { PATH: `${join(folder, "bin")}${delimiter}${PATH}` } : {};
}

/** Compiles the WebAssembly builds, or says why not. */
export function buildWasm(): void {
  const toolchain = crossToolchain();
  // A build left from before must not pass for this one.
  for (const { file } of BUILDS) rmSync(file, { force: true });
  if (!hasRustTarget(TARGET, toolchain)) {
    console.error(`Rust's ${TARGET} target is absent: carrying on with the native build alone.`);
    console.error(`For browsers, run \`rustup target add ${TARGET}\` and build again.`);
    return;
  }
  for (const { features, file } of BUILDS) {
    const flags = `--profile wasm --locked --target ${TARGET} --target-dir ${FOLDER}`;
    run(`cargo build --package mots-wasm --features "${features}" ${flags}`, toolchain);
    const built = `${FOLDER}/${TARGET}/wasm/mots_wasm.wasm`;
    // Pages load the engine up front, so its size counts. They load the other only to print.
    if (features) copyFileSync(built, file);
    else run(`wasm-opt -Oz ${WASM_FEATURES} ${built} -o ${file}`);
  }
}

/** Writes each compiled build into its module, so that no bundler needs a loader for it. */
export function inlineWasm(): void {
  for (const { file, module } of BUILDS) {
    if (existsSync(file)) writeBase64Module(module, { WASM_BASE64: file });
  }
}
