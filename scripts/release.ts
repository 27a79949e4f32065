// Packs the tarball that is published, around the seven binaries staged in `npm/`.
import { buildForRelease } from "./build/release.js";
import { fail, output, run } from "./run.js";

// Before 11, npm runs `prepare` whatever it is told, which would replace this machine's binary.
if (Number.parseInt(output("npm --version") ?? "") < 11) fail("A release needs npm 11 or later.");
buildForRelease();
run("npm pack --ignore-scripts");
