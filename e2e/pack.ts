// Packs the tarball once, in a folder outside the checkout where every consumer is then made.
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function pack({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), "mots-e2e-"));
  execSync(`npm pack --silent --pack-destination "${folder}"`, { stdio: "inherit" });
  renameSync(join(folder, readdirSync(folder)[0]), join(folder, "mots-engine.tgz"));
  provide("folder", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
