import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { generateFromSeed } from "@mots/engine/sudoku";
import { scratchFolder } from "../support/folder.js";
import { MOTS, mots, ROOT } from "../support/programs.js";
import { range } from "../support/samples.js";
import { recordsOf } from "./support.js";

const OTHER_FLAGS = { status: 2, stderr: expect.stringContaining("was made with other flags") };

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]),
  );

describe("a folder", () => {
  test.each([
    ["words batch --theme mer", "words batch --theme animaux"],
    [
      "words batch --theme mer --format text",
      "words batch --theme mer --format text --directions vertical",
    ],
    ["words batch --theme mer --format svg", "words batch --theme animaux --format svg"],
    ["words batch chat loup --format pdf --paper letter", "words batch chat loup --format pdf"],
    ["sudoku batch --explain", "sudoku batch"],
    ["sudoku batch --format text", "sudoku batch --format text --explain"],
  ])("begun by `%s` refuses `%s`", (own, other) => {
    const cwd = scratchFolder();
    mots(`${own} --count 2 --output-dir set`, { cwd });
    const before = contentsOf(join(cwd, "set"));
    expect(mots(`${other} --count 3 --output-dir set --resume`, { cwd })).toMatchObject(
      OTHER_FLAGS,
    );
    expect(contentsOf(join(cwd, "set"))).toEqual(before);
    expect(mots(`${own} --count 3 --output-dir set --resume`, { cwd }).stderr).toMatch(
      /^Wrote 1 puzzle in set \(after 2 /,
    );
  });

  test("gets back a file that is missing among the others", () => {
    const cwd = scratchFolder();
    const args = "words batch --theme mer --count 5 --output-dir set --resume";
    mots(args, { cwd });
    const whole = contentsOf(join(cwd, "set"));
    for (const at of [0, 2]) rmSync(join(cwd, "set", Object.keys(whole)[at]));
    expect([mots(args, { cwd }).status, contentsOf(join(cwd, "set"))]).toEqual([0, whole]);
  });
});

test("a file refuses another first seed, whether earlier or later", () => {
  const cwd = scratchFolder();
  const args = "words batch chat loup --output set.jsonl --resume --seed-start";
  mots(`${args} 5 --count 2`, { cwd });
  for (const seed of [3, 6]) expect(mots(`${args} ${seed}`, { cwd })).toMatchObject(OTHER_FLAGS);
});

test("a run that ends on a spare seed goes on as the whole run does", () => {
  const cwd = scratchFolder();
  const args = "sudoku batch --difficulty easy --count 9645 --output set.jsonl --resume";
  const read = () =>
    recordsOf(readFileSync(join(cwd, "set.jsonl"), "utf8")).map(
      ({ index, seed, grid }) => `${index} ${seed} ${grid}`,
    );
  mots(`${args} --seed-start 98`, { cwd });
  const whole = read();
  // Seed 9739 would repeat seed 98.
  expect(whole[9641]).toMatch(/^9641 (?!9739 )/);
  const lines = readFileSync(join(cwd, "set.jsonl"), "utf8").split(/(?<=\n)/);
  writeFileSync(join(cwd, "set.jsonl"), lines.slice(0, 9642).join(""));
  expect([mots(args, { cwd }).status, read()]).toEqual([0, whole]);
});

describe("what version 0.1 began", () => {
  function copy() {
    const cwd = scratchFolder();
    cpSync(join(ROOT, "__test__/fixtures/batches-v1"), cwd, { recursive: true });
    return cwd;
  }

  test.each([
    "sudoku batch --seed-mode random --size 4,9 --difficulty easy,diabolical --explain --language en -o steps.jsonl",
    "sudoku batch --size 4 --explain --format text --output-dir sudoku-text",
    "words batch --theme mer --difficulty difficile -o mer.jsonl",
    "words batch --theme mer --output-dir mer-json",
    "words batch --theme mer --difficulty geant --solution --format text --output-dir mer-text",
    "words batch --theme mer --format pdf --output-dir mer-pdf",
  ])("resumes, and only with its flags: %s", (args) => {
    const cwd = copy();
    const other = args.replace(" --explain", "").replace("--theme mer", "--theme nature");
    expect(mots(`${other} --count 4 --resume`, { cwd })).toMatchObject(OTHER_FLAGS);
    expect(mots(`${args} --count 4 --resume`, { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Wrote \d puzzles? in \S+ \(after \d already there/),
    });
  });

  test("resumes after a repeated sudoku, and keeps it", () => {
    const cwd = copy();
    expect(mots("sudoku batch --count 9643 -o repeat.jsonl --resume", { cwd }).status).toBe(0);
    expect(recordsOf(readFileSync(join(cwd, "repeat.jsonl"), "utf8")).slice(2)).toMatchObject([
      { seed: 9739, grid: generateFromSeed(98).grid },
      { seed: 9740, index: 9642, grid: generateFromSeed(9740).grid },
    ]);
  });
});

describe.skipIf(process.platform === "win32")("beside another run", () => {
  // One slow puzzle at a time, so that the run lives long and writes little.
  const ARGS = "sudoku batch --size 16 --difficulty hard --concurrency 1 --seed-start 1";

  async function start(cwd, place, isStarted) {
    const child = spawn(
      process.execPath,
      [MOTS, ...`${ARGS} --count 1000000 ${place}`.split(" ")],
      { cwd },
    );
    onTestFinished(() => void child.kill("SIGKILL"));
    await vi.waitUntil(isStarted, { timeout: 60_000 });
    return child;
  }

  test("a file is refused while that run lives, and free once it is killed", async () => {
    const cwd = scratchFolder();
    const path = join(cwd, "set.jsonl");
    const child = await start(cwd, "-o set.jsonl", () => existsSync(path));
    expect(mots(`${ARGS} -o set.jsonl --resume`, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("being written by another run"),
    });
    child.kill("SIGKILL");
    await once(child, "exit");
    const count = readFileSync(path, "utf8").split("\n").length + 1;
    expect(mots(`${ARGS} --count ${count} -o set.jsonl --resume`, { cwd }).status).toBe(0);
    expect(recordsOf(readFileSync(path, "utf8")).map(({ index }) => index)).toEqual(range(count));
    expect(readdirSync(cwd)).toEqual(["set.jsonl"]);
  });

  test("a folder is refused too", async () => {
    const cwd = scratchFolder();
    await start(cwd, "--output-dir .", () =>
      readdirSync(cwd).some((name) => name.endsWith(".json")),
    );
    expect(mots(`${ARGS} --output-dir . --resume`, { cwd }).stderr).toContain("another run");
  });
});
