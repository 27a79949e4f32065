// npm runs this before it packs or publishes, and when it installs a checkout or a git URL.
import { buildForPacking, buildForRelease } from "./build/release.js";
import { run } from "./run.js";

if (process.env.npm_command === "publish") buildForRelease();
else if (process.env.npm_command === "pack") buildForPacking();
else run("tsx scripts/build.ts");
