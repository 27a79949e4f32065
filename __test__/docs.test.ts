// Runs the examples of the README and the docs, as a project that has installed the package.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "./support/folder.js";
import { mots, ROOT, run } from "./support/programs.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const { scripts } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const TSC = join(ROOT, "node_modules/typescript/bin/tsc");

function project(files) {
  const folder = scratchFolder({ "package.json": '{ "type": "module" }', ...files });
  mkdirSync(join(folder, "node_modules/@mots"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/@mots/engine"), "junction");
  symlinkSync(join(ROOT, "node_modules/@types"), join(folder, "node_modules/@types"), "junction");
  return folder;
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const blocks = (language) =>
    Array.from(
      text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm")),
      ([, code]) => code,
    );
  const commands = blocks("sh").flatMap((block) => block.trim().split("\n"));

  test.runIf(blocks("ts").length > 0)("has programs that compile and run", () => {
    const files = Object.fromEntries(
      blocks("ts").map((code, index) => [`example-${index}.ts`, code]),
    );
    const cwd = project(files);
    const flags = "--strict --skipLibCheck --module nodenext --target es2022 --types node".split(
      " ",
    );
    expect(run(process.execPath, [TSC, ...flags, ...Object.keys(files)], { cwd })).toMatchObject({
      status: 0,
      stdout: "",
    });
    for (const name of Object.keys(files))
      expect(run(process.execPath, [name.replace(".ts", ".js")], { cwd })).toMatchObject({
        status: 0,
        stderr: "",
      });
  });

  test.runIf(commands.length > 0)(
    "has commands that succeed, or name a script of the project",
    () => {
      const cwd = scratchFolder();
      const works = (command) =>
        command.startsWith("mots ")
          ? mots(command.slice(5), { cwd }).status === 0
          : /npm (?:run )?(\S+)/.exec(command)?.[1] in scripts;
      expect(commands.filter((command) => !works(command))).toEqual([]);
    },
  );

  test("links to files that exist", () => {
    const targets = Array.from(text.matchAll(/\]\(([^)#]+)/g), ([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});
