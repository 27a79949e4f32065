import { backendName } from "#backend";
import type { BackendName } from "./binding.js";

/** Which build of the engine is running: `"native"`, or `"wasm"` in browsers and as a fallback. */
export function backend(): BackendName {
  return backendName();
}
