import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { IS_MAPPED } from "./js.js";

const FOLDER = "dist/cli";

/** Bundles the `mots` command with its dependencies, so that installing it brings in no React. */
export async function buildCli(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const { output } = await build({
    input: "js/cli/main.ts",
    platform: "node",
    // Ink asks for the second only when DEV is set.
    external: [/^@mots\/engine/, "react-devtools-core"],
    transform: { define: { "process.env.NODE_ENV": '"production"', "process.env.DEV": '"false"' } },
    // c8 counts every line of a bundle as covered, so it gets a file for each module.
    output: IS_MAPPED
      ? { dir: FOLDER, sourcemap: true, preserveModules: true, preserveModulesRoot: "js/cli" }
      : { dir: FOLDER, minify: true },
  });
  chmodSync(`${FOLDER}/main.js`, 0o755);
  const modules = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  writeFileSync(`${FOLDER}/LICENSES.txt`, licencesOf(modules));
}

/** The licence of each package that these modules come from. */
function licencesOf(modules: string[]): string {
  const folders = modules.flatMap(
    (id) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll("\\", "/")) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) as Record<
      string,
      string
    >;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : ""}`;
  });
  return notices.join("\n\n");
}
