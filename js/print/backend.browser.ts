import type { Binding } from "../facade/binding.js";
import { wasmBinding } from "../facade/wasm.js";

let loaded: Binding | undefined;

/** The WebAssembly build that prints. It is fetched and compiled on first use. */
export async function printBinding(): Promise<Binding> {
  const { WASM_BASE64 } = await import("./wasm-bytes.js");
  return (loaded ??= wasmBinding(WASM_BASE64));
}
