import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Runs one task at a time on a libuv thread. */
export type NativeLane = {
  start(lines: string, threads: number, stopInMs: number): Promise<string>;
  stopIn(ms: number): void;
  takeStopped(): boolean;
};

/** What `src/` exports. */
export type Addon = {
  call(request: string): string;
  callMany(lines: string, threads: number, stopInMs: number): string;
  threadCount(): number;
  Lane: new () => NativeLane;
};

let loaded: Addon | undefined;

/** Loads this platform's binary, once. */
export function loadAddon(): Addon {
  if (loaded) return loaded;
  const platform = `${process.platform}-${process.arch}${libcSuffix()}`;
  // This line is for Turbopack, which copies a file into a standalone build only if it sees a path
  // joined from `__dirname`. `require` is not traced, and `new URL` makes binaries public assets.
  if (typeof __dirname === "string")
    fs.existsSync(path.join(__dirname, "../../npm", platform, "mots.node"));
  const file = path.join(
    path.dirname(fileURLToPath(import.meta.url)),
    "../../npm",
    platform,
    "mots.node",
  );
  fs.statSync(file);
  const module = { exports: {} };
  process.dlopen(module, file);
  return (loaded = module.exports as Addon);
}

/** `-gnu` or `-musl` on Linux, and nothing elsewhere. */
export function libcSuffix(): string {
  if (process.platform !== "linux") return "";
  try {
    return fs.readFileSync("/proc/self/maps", "latin1").includes("/ld-musl-") ? "-musl" : "-gnu";
  } catch {
    // Without /proc, ask Node. Its report is right but takes milliseconds.
    const report = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
    return report.header.glibcVersionRuntime ? "-gnu" : "-musl";
  }
}
