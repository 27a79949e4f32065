// Every static check, on all the code. With `--format`, it rewrites the layout instead,
// and with `--clippy` it runs only that.
// It follows a build, whose `index.d.ts` must be the committed one.
import { crossToolchain } from "./build/wasm.js";
import { hasRustTarget, output, run } from "./run.js";

const CLIPPY = "cargo clippy --locked";
const DENY_WARNINGS = "-- --deny warnings";
const WASM_TARGET = "wasm32-unknown-unknown";

const manifests = tracked("*Cargo.toml");
const shellScripts = tracked("*.sh", ".ci/run").join(" ");

function tracked(...patterns: string[]): string[] {
  const quoted = patterns.map((pattern) => `"${pattern}"`).join(" ");
  const files = output(`git ls-files --cached --others --exclude-standard -- ${quoted}`);
  if (!files) throw new Error(`Git lists no file like ${quoted}.`);
  return files.split("\n");
}

/** Runs a check that needs more than Rust and Node. Only CI insists on having it. */
function runIf(isInstalled: boolean, command: string, env: NodeJS.ProcessEnv = {}): void {
  if (isInstalled || process.env.CI) run(command, env);
  else console.error(`Skipped, for want of its tool: ${command}`);
}

function has(program: string): boolean {
  return output(`${program} --version`) !== undefined;
}

function format(mode: "check" | "write"): void {
  const check = mode === "check" ? "--check" : "";
  // One by one, because the benchmark's crate is outside the workspace.
  for (const manifest of manifests) run(`cargo fmt --manifest-path ${manifest} ${check}`);
  run(`oxfmt ${check}`);
  runIf(has("shfmt"), `shfmt --indent 2 ${check ? "--diff" : "--write"} ${shellScripts}`);
}

function clippy(): void {
  run(`${CLIPPY} --workspace --all-targets ${DENY_WARNINGS}`);
  run(`${CLIPPY} --manifest-path bench/probe/Cargo.toml --target-dir target ${DENY_WARNINGS}`);
  // The WebAssembly builds hold code that no other target compiles.
  const toolchain = crossToolchain();
  const flags = `--target ${WASM_TARGET} --target-dir target/wasm ${DENY_WARNINGS}`;
  runIf(hasRustTarget(WASM_TARGET, toolchain), `${CLIPPY} --package mots-wasm ${flags}`, toolchain);
}

if (process.argv.includes("--format")) {
  format("write");
} else if (process.argv.includes("--clippy")) {
  clippy();
} else {
  format("check");
  run("oxlint --deny-warnings");
  run("tsc");
  run("git diff --exit-code -- index.d.ts");
  runIf(has("shellcheck"), `shellcheck --external-sources ${shellScripts}`);
  runIf(has("actionlint"), `actionlint ${tracked(".github/workflows/*").join(" ")}`);
  clippy();
}
