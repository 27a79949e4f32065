import { copyFileSync, mkdirSync, renameSync } from "node:fs";
import { libcSuffix } from "../../js/facade/addon.js";
import { run } from "../run.js";

const LIBRARY_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "libmots_node.dylib",
  win32: "mots_node.dll",
};

/** Builds the addon for this machine and stages it in `npm/`. */
export function buildNative(): void {
  run("cargo build --release --locked --package mots-node --target-dir target");
  const library = LIBRARY_NAMES[process.platform] ?? "libmots_node.so";
  stage(`target/release/${library}`, `${process.platform}-${process.arch}${libcSuffix()}`);
}

/** Puts a built library where the loader looks for it on `platform`. */
export function stage(library: string, platform: string): void {
  mkdirSync(`npm/${platform}`, { recursive: true });
  // Overwriting in place would crash any process that has the old binary mapped.
  copyFileSync(library, `npm/${platform}/next.node`);
  renameSync(`npm/${platform}/next.node`, `npm/${platform}/mots.node`);
}
