// Runs the property tests for longer, from a new seed: `npm run fuzz -- [RUNS] [SEED]`.
import { randomInt } from "node:crypto";
import { run } from "./run.js";

const [runs = "100000", seed = String(randomInt(2 ** 31))] = process.argv.slice(2);
console.log(`${runs} cases for each property, and a hundredth of that in Rust, from seed ${seed}.`);
run("vitest run .fuzz. guarantees --testTimeout 0", {
  MOTS_FUZZ_RUNS: runs,
  MOTS_FUZZ_SEED: seed,
});
// A case in Rust makes whole puzzles, up to the hardest, so there are fewer.
run("cargo test --package mots-engine --locked --quiet", {
  PROPTEST_CASES: String(Math.ceil(Number(runs) / 100)),
  PROPTEST_RNG_SEED: seed,
});
