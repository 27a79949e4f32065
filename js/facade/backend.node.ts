import { PuzzleGenerationError } from "../errors.js";
import { loadAddon } from "./addon.js";
import type { Binding } from "./binding.js";
import { nativeBinding } from "./native.js";
import { WASM_BASE64 } from "./wasm-bytes.js";
import { wasmBinding } from "./wasm.js";

let loaded: Binding | undefined;

/** The native engine, or WebAssembly where no binary loads. Chosen on first use. */
export function binding(): Binding {
  return (loaded ??= load());
}

function load(): Binding {
  if (process.env.MOTS_BACKEND === "wasm") return wasmBinding(WASM_BASE64);
  try {
    return nativeBinding(loadAddon());
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const problem = `@mots/engine cannot load its binary for ${process.platform}-${process.arch}`;
    if (WASM_BASE64 === "") throw new PuzzleGenerationError("INTERNAL", `${problem}: ${reason}`);
    const warning = new Error(`${problem}, and uses WebAssembly instead: ${reason}`, { cause });
    process.emitWarning(Object.assign(warning, { name: "Warning", code: "MOTS_WASM_FALLBACK" }));
    return wasmBinding(WASM_BASE64);
  }
}
