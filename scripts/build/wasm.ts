import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { output, run } from "../run.js";

const TARGET = "wasm32-unknown-unknown";
const BUILT = `target/wasm/${TARGET}/wasm`;

/** Each WebAssembly build: its crate, and the module that carries it. */
const BUILDS = [{ crate: "mots-wasm", module: "dist/facade/wasm-bytes.js" }];

/** The environment for cross builds. `MOTS_TOOLCHAIN` may name a folder with another Rust. */
export function crossToolchain(): NodeJS.ProcessEnv {
  const { MOTS_TOOLCHAIN: folder, PATH } = process.env;
  return folder ? { PATH: `${join(folder, "bin")}${delimiter}${PATH}` } : {};
}

/** Compiles the WebAssembly builds, or says why not. */
export function buildWasm(): void {
  const toolchain = crossToolchain();
  const libraries = output(`rustc --print target-libdir --target ${TARGET}`, toolchain);
  if (!libraries || !existsSync(libraries)) {
    console.error(`Rust's ${TARGET} target is absent: carrying on with the native build alone.`);
    console.error(`For browsers, run \`rustup target add ${TARGET}\` and build again.`);
    return;
  }
  for (const { crate } of BUILDS) {
    const flags = `--profile wasm --locked --target ${TARGET} --target-dir target/wasm`;
    run(`cargo build --package ${crate} ${flags}`, toolchain);
  }
}

/** Writes each compiled build into its module, so that no bundler needs a loader for it. */
export function inlineWasm(): void {
  for (const { crate, module } of BUILDS) {
    const file = `${BUILT}/${crate.replaceAll("-", "_")}.wasm`;
    if (!existsSync(file)) continue;
    writeFileSync(module, `export const WASM_BASE64 = "${readFileSync(file, "base64")}";\n`);
  }
}
