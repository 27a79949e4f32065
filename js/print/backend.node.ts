import { binding } from "../facade/backend.node.js";
import type { Binding } from "../facade/binding.js";
import { printBinding as fallback } from "./backend.browser.js";

/** The addon, which prints too, or else WebAssembly. */
export async function printBinding(): Promise<Binding> {
  return binding().name === "native" ? binding() : fallback();
}
