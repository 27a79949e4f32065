// A busy server: how long small work waits while long work runs.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duration, printTable } from "../support/report.js";
import { LOADS, type Waits } from "./loads.js";

/** Each setting needs a process of its own, since libuv reads its pool's size once. */
export function benchBusyServer(): void {
  const copy = mkdtempSync(join(tmpdir(), "mots-copy-"));
  for (const name of ["dist", "npm", "package.json"])
    cpSync(name, join(copy, name), { recursive: true });
  const settings: [string, NodeJS.ProcessEnv][] = [
    ["Defaults", {}],
    ["`UV_THREADPOOL_SIZE=1`", { UV_THREADPOOL_SIZE: "1" }],
    ["Two copies", { MOTS_COPY: copy }],
  ];
  const rows = settings.flatMap(([setting, env]) =>
    Object.keys(LOADS).map((load) => {
      const flags = ["--import", "tsx", join(import.meta.dirname, "under-load.ts"), load];
      const options = { env: { ...process.env, ...env }, encoding: "utf8" } as const;
      const { call, stat, batch, late } = JSON.parse(
        execFileSync(process.execPath, flags, options),
      ) as Waits;
      return [load, setting, ...[call, stat, batch].map(duration), String(late)];
    }),
  );
  rmSync(copy, { recursive: true });
  const header = [
    "Load",
    "Setting",
    "Small call, p99",
    "`fs.stat`, p99",
    "Two-puzzle batch, worst",
    "Batches over 200 ms",
  ];
  printTable("A busy server", header, rows);
}
