// Vitest cannot start on an emulated Node, so its files run there as one plain script.
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { build, type Plugin } from "rolldown";

/** Writes the vector tests and the worker test as `file`, and gives its path from the project. */
export async function bundleTests(file: string): Promise<string> {
  const tests = readdirSync("__test__", { recursive: true, encoding: "utf8" })
    .filter((name) => /(vectors|worker)\.test\.ts$/.test(name))
    // The worker goes first, so that it is the addon's only holder.
    .sort((a, b) => Number(b.includes("worker")) - Number(a.includes("worker")))
    .map((name) => `import ${JSON.stringify(resolve("__test__", name))};`);
  writeFileSync(
    `${file}.entry.js`,
    `${tests.join("\n")}\nimport { runAll } from "vitest";\nawait runAll();`,
  );
  const keepAddresses: Plugin = {
    name: "keep-addresses",
    transform(code, id) {
      const address = `new URL(${JSON.stringify(relative(dirname(file), id))}, import.meta.url).href`;
      return id.includes("__test__") ? code.replaceAll("import.meta.url", address) : null;
    },
  };
  await build({
    input: `${file}.entry.js`,
    platform: "node",
    external: /^@mots\/engine/,
    resolve: { alias: { vitest: resolve("scripts/platform/runner.ts") } },
    treeshake: false,
    plugins: [keepAddresses],
    output: { file },
  });
  return relative(".", file);
}
