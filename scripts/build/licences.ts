import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { RolldownOutput } from "rolldown";

/** Writes beside a bundle the licence of each package that went into it. */
export function writeLicences(folder: string, ...bundles: RolldownOutput[]): void {
  const modules = bundles
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  const packages = modules.flatMap(
    (id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [],
  );
  writeFileSync(`${folder}/LICENSES.txt`, [...new Set(packages)].sort().map(noticeOf).join("\n\n"));
}

function noticeOf(folder: string): string {
  const manifest = readFileSync(`${folder}/package.json`, "utf8");
  const { name, license } = JSON.parse(manifest) as Record<string, string>;
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
}
