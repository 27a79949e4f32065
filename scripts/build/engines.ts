// Writes the modules behind `#engine/NAME` and `#sync-engine/NAME`, for each module of the registry.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { MODULE_NAMES } from "../../js/generated/common.js";
import { wasmFile } from "./wasm.js";

const FOLDER = "dist/engines";

/** The source of each of a module's files, by ending. */
function sources(name: string): Record<string, string> {
  // Base 64 hides a file's repeats from gzip, so they are taken out first.
  const file = wasmFile(name);
  const wasm = existsSync(file)
    ? deflateRawSync(readFileSync(file), { level: 9, memLevel: 9 })
    : "";
  return {
    "wasm.js": `export const WASM = "${wasm.toString("base64")}";`,
    "sync.js": `import { wasmBinding } from "../facade/wasm.js";
import { WASM } from "./${name}.wasm.js";
let binding;
export const syncEngine = () => (binding ??= wasmBinding(WASM));`,
    "lazy.js": `let binding;
export const engine = () =>
  binding ?? import("./${name}.sync.js").then(({ syncEngine }) => (binding = syncEngine()));`,
    "node.js": `import { native } from "../facade/backend.node.js";
import { syncEngine as wasm } from "./${name}.sync.js";
export const engine = () => native() ?? wasm();
export const syncEngine = engine;`,
  };
}

/** Writes each WebAssembly build into a module, so that no bundler needs a loader for it. */
export function buildEngines(): void {
  mkdirSync(FOLDER, { recursive: true });
  for (const name of MODULE_NAMES) {
    for (const [ending, source] of Object.entries(sources(name)))
      writeFileSync(`${FOLDER}/${name}.${ending}`, `${source}\n`);
  }
}
