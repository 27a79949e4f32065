import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MOTS = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Whether a test that needs this program may be skipped. In CI it never may. */
export function lacks(program: string): boolean {
  return !process.env.CI && spawnSync(program, ["--version"]).error !== undefined;
}

/** Runs a program to its end. */
export function run(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** Runs the command. A string is split at its spaces. */
export function mots(args, options = {}) {
  return run(
    process.execPath,
    [MOTS, ...(typeof args === "string" ? args.split(" ") : args)],
    options,
  );
}

/** Runs an ES module in a process of its own, in which the package can be imported by name. */
export function script(source, options = {}) {
  return run(process.execPath, ["--expose-gc", "--input-type=module", "--eval", source], {
    cwd: ROOT,
    ...options,
  });
}
