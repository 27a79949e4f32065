// Packs the tarball that is published, around the seven binaries staged in `npm/`.
import { readFileSync, writeFileSync } from "node:fs";
import { buildForRelease } from "./build/release.js";
import { fail, output } from "./run.js";

buildForRelease();
// The scripts need a checkout. Packing would run `prepare`, which replaces this machine's binary,
// and npm 12 warns about a package that ships it.
const manifest = readFileSync("package.json");
const tarball = output("npm pkg delete scripts devDependencies && npm pack --silent");
writeFileSync("package.json", manifest);
console.log(tarball ?? fail("npm could not pack the tarball."));
