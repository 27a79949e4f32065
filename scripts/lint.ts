// Every static check. It needs a build, whose `index.d.ts` must be the committed one.
import { run } from "./run.js";

run("cargo fmt --all --check");
run("cargo clippy --workspace --all-targets --locked -- --deny warnings");
run("oxfmt --check");
run("oxlint --deny-warnings");
run("tsc");
run("git diff --exit-code -- index.d.ts");
