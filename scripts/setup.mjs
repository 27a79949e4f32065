// Installs the development dependencies if they are missing or older than the lock file.
// Plain JavaScript, because nothing that runs TypeScript is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(file: string) => number} */
const modifiedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  execSync("npm ci --ignore-scripts --include=dev --no-dry-run", { stdio: ["ignore", 2, 2] });
}
