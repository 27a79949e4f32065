import { existsSync, readFileSync, writeFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { run } from "../run.js";

/** The package's entry points, by file name. */
export const ENTRIES: string[] = Object.keys(manifest.exports)
  .map((entry) => (entry === "." ? "index" : entry.slice("./".length)))
  .filter((entry) => existsSync(`js/${entry}.ts`));

/** Whether to write source maps, which only the coverage report reads. */
export const IS_MAPPED = Boolean(process.env.MOTS_SOURCE_MAPS);

/** Compiles one module a source file, so that bundlers can drop the ones that a page never uses. */
export function buildJs(): void {
  run(`tsc --project tsconfig.build.json --sourceMap ${IS_MAPPED}`);
  writeBase64Module("dist/print/font-bytes.js", {
    REGULAR_BASE64: "assets/fonts/AtkinsonHyperlegible-Regular.ttf",
    BOLD_BASE64: "assets/fonts/AtkinsonHyperlegible-Bold.ttf",
  });
}

/** Writes a module that exports each of `files` in base 64, under its key. */
function writeBase64Module(module: string, files: Record<string, string>): void {
  const lines = Object.entries(files).map(
    ([name, file]) => `export const ${name} = "${readFileSync(file, "base64")}";\n`,
  );
  writeFileSync(module, lines.join(""));
}
