import type { Binding } from "./binding.js";
import { WASM_BASE64 } from "./wasm-bytes.js";
import { wasmBinding } from "./wasm.js";

let loaded: Binding | undefined;

/** The WebAssembly engine, compiled on first use. */
export function binding(): Binding {
  return (loaded ??= wasmBinding(WASM_BASE64));
}
