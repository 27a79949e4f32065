// Builds the prebuilt binaries and stages them in `npm/`. With no argument it builds every one
// that this machine's tools can; a platform that is named must be built.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { stage } from "./build/native.js";
import {
  MAX_BINARY_BYTES,
  PLATFORM_NAMES,
  PLATFORMS,
  stagedBytes,
  type Platform,
} from "./build/platforms.js";
import { crossToolchain } from "./build/wasm.js";
import { fail, hasRustTarget, output, run } from "./run.js";

const OLDEST_GLIBC = "2.17";
const OLDEST_MACOS = "11.0";
const TARGET_DIR = "target/binaries";

const toolchain = crossToolchain();

/** Zig links against an old glibc, against musl, and against another system than its own. */
function needsZig(platform: Platform): boolean {
  return platform.startsWith("linux") || !platform.startsWith(process.platform);
}

/** MSVC runs only on Windows. Elsewhere Zig brings MinGW. */
function targetOf(platform: Platform): string {
  const target = PLATFORMS[platform];
  return needsZig(platform) ? target.replace("windows-msvc", "windows-gnu") : target;
}

/** napi's build script asks MinGW builds for a library of Node's, of which nothing is used. */
function emptyNodeLibrary(): string {
  const folder = resolve(TARGET_DIR, "libnode");
  mkdirSync(folder, { recursive: true });
  for (const name of ["libnode.dll", "libnode.a"]) writeFileSync(`${folder}/${name}`, "!<arch>\n");
  return folder;
}

/** What this machine lacks to build for `platform`, if anything. */
function obstacle(platform: Platform): string | undefined {
  const target = targetOf(platform);
  if (!hasRustTarget(target, toolchain)) return `needs \`rustup target add ${target}\``;
  if (needsZig(platform) && !output("cargo-zigbuild --version")) {
    return "needs `pip install cargo-zigbuild ziglang`";
  }
  return undefined;
}

/** Adds to the flags in `.cargo/config.toml`, which `RUSTFLAGS` would replace. */
function withFeature(platform: Platform, feature: string): NodeJS.ProcessEnv {
  const target = targetOf(platform).toUpperCase().replaceAll("-", "_");
  return { [`CARGO_TARGET_${target}_RUSTFLAGS`]: `-C target-feature=${feature}` };
}

function environment(platform: Platform): NodeJS.ProcessEnv {
  if (platform.startsWith("darwin")) return { MACOSX_DEPLOYMENT_TARGET: OLDEST_MACOS };
  // Rust links musl statically by default, which a shared library cannot do.
  if (platform.endsWith("musl")) return withFeature(platform, "-crt-static");
  if (targetOf(platform).endsWith("windows-gnu")) return { LIBNODE_PATH: emptyNodeLibrary() };
  // Otherwise the host would need the Visual C++ redistributable.
  if (platform.startsWith("win32")) return withFeature(platform, "+crt-static");
  return {};
}

function build(platform: Platform): string {
  const target = targetOf(platform);
  const command = needsZig(platform) ? "cargo zigbuild" : "cargo build";
  const versioned = platform.endsWith("gnu") ? `${target}.${OLDEST_GLIBC}` : target;
  const flags = `--release --locked --package mots-node --target-dir ${TARGET_DIR}`;
  run(`${command} ${flags} --target ${versioned}`, { ...toolchain, ...environment(platform) });
  stage(`${TARGET_DIR}/${target}/release`, platform);
  const bytes = stagedBytes(platform) ?? 0;
  if (bytes > MAX_BINARY_BYTES) fail(`${platform} is ${bytes} bytes, over ${MAX_BINARY_BYTES}.`);
  return `${(bytes / 1e6).toFixed(2)} MB`;
}

function checked(name: string): Platform {
  const platform = PLATFORM_NAMES.find((known) => known === name);
  if (!platform) fail(`No platform ${name}. The platforms are ${PLATFORM_NAMES.join(", ")}.`);
  const lack = obstacle(platform);
  return lack ? fail(`${platform} ${lack}.`) : platform;
}

const asked = process.argv.slice(2).map(checked);
const report = (asked.length > 0 ? asked : PLATFORM_NAMES).map((platform) => {
  const lack = obstacle(platform);
  return `${platform.padEnd(18)}${lack ? `skipped: ${lack}` : build(platform)}`;
});
console.log(report.join("\n"));
