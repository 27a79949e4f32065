// The two builds, loaded side by side through their packages' export maps.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "../run.js";

export const RELEASE = "903bfcf";

/** The release's entry points. */
export const ENTRIES = ["index", "sudoku", "compat", "play", "print", "themes"] as const;
export type Entry = (typeof ENTRIES)[number];

export type Build = {
  root: string;
  /** The file behind the `mots` command. */
  bin: string;
  /** The address of the main entry. */
  main: string;
  exports: Record<Entry, Record<string, unknown>>;
  /** Calls an export. The two builds' types differ, so the caller says what comes back. */
  call<Result = unknown>(entry: Entry, name: string, ...args: unknown[]): Result;
};

export type Builds = { release: Build; current: Build };

type Target = string | { [condition: string]: Target };

/** The file that Node's `import` takes from an export map. */
function importedFile(target: Target | undefined): string {
  if (typeof target === "string") return target;
  const match = Object.keys(target ?? {}).find((name) => /^(node|import|default)$/.test(name));
  if (!target || !match) throw new Error("An entry point of the release is no longer exported.");
  return importedFile(target[match]);
}

export async function loadBuild(folder: string): Promise<Build> {
  const root = resolve(folder);
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8")) as {
    exports: Record<string, Target>;
    bin: { mots: string };
  };
  const address = (entry: Entry): string => {
    const file = importedFile(manifest.exports[entry === "index" ? "." : `./${entry}`]);
    return pathToFileURL(join(root, file)).href;
  };
  const exports = {} as Build["exports"];
  for (const entry of ENTRIES) exports[entry] = await import(address(entry));
  return {
    root,
    bin: join(root, manifest.bin.mots),
    main: address("index"),
    exports,
    call: <Result>(entry: Entry, name: string, ...args: unknown[]) =>
      (exports[entry][name] as (...given: unknown[]) => Result)(...args),
  };
}

/** Builds the release from git, once, and returns its folder. */
export function buildRelease(): string {
  const folder = `target/release-${RELEASE}`;
  const mark = join(folder, "built");
  if (existsSync(mark)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(`git archive --output ${folder}/source.tar ${RELEASE}`);
  run(`cd ${folder} && tar -xf source.tar && npm ci --ignore-scripts && npm run build`, {
    CARGO_TARGET_DIR: resolve(folder, "target"),
  });
  writeFileSync(mark, "");
  return folder;
}
