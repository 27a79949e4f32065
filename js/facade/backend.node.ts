import { loadAddon } from "./addon.js";
import type { BackendName, Binding } from "./binding.js";
import { nativeBinding } from "./native.js";

let loaded: Binding | null | undefined;

/** The addon, or `null` where WebAssembly must serve. Chosen on first use. */
export function native(): Binding | null {
  if (loaded === undefined) loaded = process.env.MOTS_BACKEND === "wasm" ? null : load();
  return loaded;
}

/** The build that serves this host. */
export function backendName(): BackendName {
  return native() ? "native" : "wasm";
}

function load(): Binding | null {
  try {
    return nativeBinding(loadAddon());
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const problem = `@mots/engine cannot load its binary for ${process.platform}-${process.arch}`;
    const warning = new Error(`${problem}, and uses WebAssembly instead: ${reason}`, { cause });
    process.emitWarning(Object.assign(warning, { name: "Warning", code: "MOTS_WASM_FALLBACK" }));
    return null;
  }
}
