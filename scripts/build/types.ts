import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { ENTRIES } from "./js.js";

const HEADER = "// Generated from js/ by `npm run build`. Do not edit.\n\n";

/** Rolls each entry's declarations into one file, which serves `import` and `require` alike. */
export function buildTypes(): void {
  mkdirSync("target/rollup", { recursive: true });
  for (const entry of ENTRIES) {
    const file = entry === "index" ? "index.d.ts" : `dist/${entry}.d.ts`;
    writeFileSync(file, HEADER + rollUp(entry));
    copyFileSync(file, `dist/${entry}.d.cts`);
  }
}

function rollUp(entry: string): string {
  const rolledUp = resolve(`target/rollup/${entry}.d.ts`);
  const source = resolve(`target/types/${entry}.d.ts`);
  const compilerOptions = { module: "nodenext", target: "es2022", types: [], skipLibCheck: true };
  const quiet = { default: { logLevel: ExtractorLogLevel.None } };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: source,
      compiler: { overrideTsconfig: { compilerOptions, files: [source] } },
      dtsRollup: { enabled: true, untrimmedFilePath: rolledUp },
      newlineKind: "lf",
      messages: { extractorMessageReporting: quiet, tsdocMessageReporting: quiet },
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve("package.json"),
  });
  const { succeeded } = Extractor.invoke(config, {
    messageCallback: (message) => void (message.handled = message.category === "console"),
  });
  if (!succeeded) throw new Error(`The declarations of ${entry} could not be rolled up.`);
  return readFileSync(rolledUp, "utf8");
}
