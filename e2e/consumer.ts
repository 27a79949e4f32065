import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { inject } from "vitest";

export const FOLDER = inject("folder");
export const TARBALL = join(FOLDER, "mots-engine.tgz");

/** A tool of this project, to run in a consumer's folder. */
export const tool = (name: string) => resolve("node_modules/.bin", name);

/** A user's environment: nothing of the npm script or the test run around it. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|MOTS_|VITEST|NODE_ENV$)/.test(name),
  ),
);

export const WITHOUT_RUST = {
  ...USER_ENV,
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !existsSync(join(folder, "cargo")))
    .join(delimiter),
};

/** Runs a command and gives what it printed. It throws, with all the output, if that fails. */
export function sh(command: string, cwd: string, env = WITHOUT_RUST): string {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${command} ended with ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** A new, empty project. */
export function newProject(name: string): string {
  return writeFiles(join(FOLDER, name), {
    "package.json": '{ "private": true, "type": "module" }',
  });
}
