import type { BackendName } from "./binding.js";

/** The build that serves this host. */
export function backendName(): BackendName {
  return "wasm";
}
