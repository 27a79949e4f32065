import { needsNode } from "./node-only.js";

/** A browser has no files. */
export function writeWholeFile(): Promise<void> {
  return Promise.reject(needsNode());
}
