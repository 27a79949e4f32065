// The names that programs and scripts rely on: exports, tables, commands and flags.
import { execFileSync } from "node:child_process";
import { ENTRIES, type Build, type Builds } from "./builds.js";
import { agree } from "./difference.js";

type Survey = { checked: number; missing: string[] };

/** A function stays a function. A table keeps its values, and a list of names may gain members. */
function isKept(before: unknown, after: unknown): boolean {
  if (typeof before === "function") return typeof after === "function";
  if (!Array.isArray(before) || !Array.isArray(after)) return agree(before, after);
  const kept = after.filter((member) => before.includes(member));
  return agree(before, kept);
}

export function missingExports({ release, current }: Builds): Survey {
  const all = ENTRIES.flatMap((entry) =>
    Object.entries(release.exports[entry]).map(([name, value]) => ({
      name: `${name} of ${entry}`,
      kept: isKept(value, current.exports[entry][name]),
    })),
  );
  return { checked: all.length, missing: all.filter(({ kept }) => !kept).map(({ name }) => name) };
}

/** Every command and flag that the help names, as `words generate --seed <>`. */
function commandLines(build: Build, only?: string[], path: string[] = []): string[] {
  const help = execFileSync(process.execPath, [build.bin, ...path, "--help"], { encoding: "utf8" });
  const flags = [...help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)( <)?/gm)].flatMap(
    ([, short, long, value]) => [short, long].flatMap((f) => (f ? [value ? `${f} <>` : f] : [])),
  );
  const listed = /^Commands:\n([^]*?)(\n\n|$(?![^]))/m.exec(help)?.[1] ?? "";
  const commands = [...listed.matchAll(/^ {2}([\w|-]+)/gm)].map(([, names = ""]) =>
    names.split("|"),
  );
  const line = (last: string): string => [...path, last].join(" ");
  const below = commands.flatMap(([name = ""]) =>
    name === "help" || only?.includes(line(name)) === false
      ? []
      : commandLines(build, only, [...path, name]),
  );
  return [...flags.map(line), ...commands.flat().map(line), ...below];
}

export function missingFlags({ release, current }: Builds): Survey {
  const before = commandLines(release);
  const after = commandLines(current, before);
  return { checked: before.length, missing: before.filter((line) => !after.includes(line)) };
}
