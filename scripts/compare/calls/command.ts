// Runs of the command. Its text may be reworded, so they compare its exit status and its JSON.
import { spawnSync } from "node:child_process";
import type { Build } from "../builds.js";
import { call, type CallMaker } from "../call.js";
import type { Random } from "../random.js";
import { GRADES, LEVELS, plainWords, PRESETS, sudoku, wordSearch } from "./inputs.js";

function runCommand({ bin }: Build, [line, input]: unknown[]): unknown {
  const args = [bin, ...String(line).split(" ").filter(Boolean), "--format", "jsonl"];
  const options = { encoding: "utf8", input: input as string | undefined } as const;
  const { status, stdout } = spawnSync(process.execPath, args, options);
  return { status, records: (stdout.match(/.+/g) ?? []).map((record) => JSON.parse(record)) };
}

function command(make: (random: Random, release: Build) => [string, string?]): CallMaker {
  return (random, release) => ({
    ...call("index", "mots", ...make(random, release)),
    run: runCommand,
  });
}

function flags(random: Random, choices: Record<string, unknown>): string {
  const chosen = Object.entries(random.some(0.4, choices));
  return chosen.map(([flag, value]) => `--${flag} ${value}`).join(" ");
}

function wordFlags(random: Random): string {
  return flags(random, {
    difficulty: random.pick([...PRESETS, "dur"]),
    grade: random.pick(GRADES),
    size: random.int(8, 14),
    language: random.pick(["fr", "pt"]),
    "no-simplify-accents": "",
  });
}

function sudokuFlags(random: Random): string {
  return flags(random, { difficulty: random.pick(LEVELS), symmetry: "rotational", size: 4 });
}

const seed = (random: Random): number => random.int(0, 2 ** 32 - 1);

export const COMMAND_CALLS: CallMaker[] = [
  command((r) => [`words generate ${plainWords(r).join(" ")} --seed ${seed(r)} ${wordFlags(r)}`]),
  command((r) => [`words batch --theme all --count 3 --seed-start ${seed(r)} ${wordFlags(r)}`]),
  command((r, release) => ["words validate -", JSON.stringify(wordSearch(r, release))]),
  command((r) => [`sudoku generate --seed ${seed(r)} ${sudokuFlags(r)}`]),
  command((r) => [`puzzle from-seed ${seed(r)} ${sudokuFlags(r)}`]),
  command((r) => [`sudoku batch --count 3 --seed-start ${seed(r)} ${sudokuFlags(r)}`]),
  command((r, release) => [
    `sudoku ${r.pick(["validate", "grade", "solve"])} -`,
    JSON.stringify(sudoku(r, release).grid),
  ]),
];
