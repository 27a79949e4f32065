// The engine as a guest: it must never crash, hang or starve the process that loads it.
import { getEventListeners, once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import * as engine from "@mots/engine";
import { callAsync, callSync } from "../../dist/facade/call.js";
import { engine as words } from "../../dist/engines/words.node.js";
import { WASM } from "../../dist/engines/words.wasm.js";
import { scratchFolder } from "../support/folder.js";
import { ROOT, script } from "../support/programs.js";
import { ANIMALS, ENDLESS, range } from "../support/samples.js";

const { backend, generatePuzzle, generatePuzzleBatch, generatePuzzleSync } = engine;
const FOREVER = { ...ENDLESS, timeBudgetMs: 1e9 };
const ENDLESS_BATCH = `generatePuzzleBatch(Array(50).fill({ id: "x", options: ${JSON.stringify(FOREVER)} }), { globalTimeBudgetMs: 1e9 })`;

test("the suite runs on the backend that was asked for", () => {
  expect(backend()).toBe(process.env.MOTS_BACKEND ?? "native");
});

test("require and import see the same classes", () => {
  const require = createRequire(import.meta.url);
  for (const entry of ["", "/sudoku", "/compat", "/print"])
    expect(require(`@mots/engine${entry}`).PuzzleGenerationError).toBe(
      engine.PuzzleGenerationError,
    );
});

test("a panic is INTERNAL, and the next call works", async () => {
  const before = generatePuzzleSync({ words: ANIMALS, seed: 1 });
  const internal = expect.objectContaining({ code: "INTERNAL" });
  expect(() => callSync(words, "probe.panic", null)).toThrow(internal);
  await expect(callAsync(words, "probe.panic", null)).rejects.toThrow(internal);
  expect(await generatePuzzle({ words: ANIMALS, seed: 1 })).toEqual(before);
});

test("of 10,000 calls at once, those aborted reject and the others resolve, leaving no listener", async () => {
  const shared = new AbortController();
  const own = range(10_000).map(
    (index) => (Math.imul(index, 0x9e3779b1) >>> 0) % 3 === 0 && new AbortController(),
  );
  const calls = own.map((stop, seed) =>
    generatePuzzle({ words: ANIMALS, seed }, { signal: (stop || shared).signal }).then(
      (puzzle) => puzzle.seed,
      String,
    ),
  );
  own.forEach((stop) => stop && stop.abort("stopped"));
  expect(await Promise.all(calls)).toEqual(own.map((stop, seed) => (stop ? "stopped" : seed)));
  expect(
    [shared, ...own].flatMap((stop) => (stop ? getEventListeners(stop.signal, "abort") : [])),
  ).toEqual([]);
});

test("such calls leave no memory behind", () => {
  const { stdout } = script(`
    import { generatePuzzle } from "@mots/engine";
    const heaps = [];
    for (let round = 0; round < 5; round++) {
      await Promise.allSettled(Array.from({ length: 10000 }, (_, seed) => {
        const stop = new AbortController();
        if (seed % 3 === 0) setImmediate(() => stop.abort(0));
        return generatePuzzle({ words: ["chat"], seed }, { signal: stop.signal }).then(() => {});
      }));
      await new Promise((resolve) => setTimeout(resolve));
      gc();
      heaps.push(process.memoryUsage().heapUsed);
    }
    console.log(heaps[4] - heaps[1]);`);
  expect(Number.parseInt(stdout)).toBeLessThan(1e6);
});

test("timers run during a batch", async () => {
  await expect(
    engine.generateSudokuBatch({ count: 100_000, signal: AbortSignal.timeout(10) }),
  ).rejects.toMatchObject({ name: "TimeoutError" });
});

describe.runIf(backend() === "native")("on threads", () => {
  test("a signal stops work that is running, and frees its thread", async () => {
    // With a thread lost each time, the last calls would never start.
    for (const _ of range(8))
      await expect(
        generatePuzzle(FOREVER, { signal: AbortSignal.timeout(5) }),
      ).rejects.toMatchObject({ name: "TimeoutError" });
    expect((await generatePuzzle({ words: ANIMALS })).size).toBe(8);
  });

  test("files can be read while long work holds every lane", async () => {
    const stop = new AbortController();
    const requests = range(9).map(() => ({ id: "slow", options: FOREVER }));
    const work = Promise.allSettled(
      range(8).map(() => generatePuzzleBatch(requests, { signal: stop.signal })),
    );
    expect(await readFile(join(ROOT, "LICENSE"), "utf8")).toContain("MIT");
    stop.abort();
    expect((await work).map(({ status }) => status)).toEqual(range(8).fill("rejected"));
  });

  test("a time budget starts with the work, not with the wait for a thread", async () => {
    const blockers = range(6).map(() =>
      generatePuzzle({ ...ENDLESS, timeBudgetMs: 400 }).catch(() => {}),
    );
    expect(
      (await engine.generateSudoku({ size: 16, difficulty: "easy", timeBudgetMs: 390 })).size,
    ).toBe(16);
    await Promise.all(blockers);
  });

  test("the process can exit in mid-batch", () => {
    const { status } = script(
      `import { generatePuzzleBatch } from "@mots/engine"; ${ENDLESS_BATCH}; setTimeout(() => process.exit(7), 50);`,
      { timeout: 60_000 },
    );
    expect(status).toBe(7);
  });

  test("a worker can run a batch, and be terminated in the middle of another", async () => {
    const source = `
      const { generatePuzzleBatch } = require(${JSON.stringify(join(ROOT, "dist/node/index.cjs"))});
      generatePuzzleBatch([{ id: "a", options: { words: ["chat"] } }]).then(({ stats }) => {
        ${ENDLESS_BATCH};
        setTimeout(() => require("node:worker_threads").parentPort.postMessage(stats.succeeded), 50);
      });`;
    const worker = new Worker(source, { eval: true });
    expect(await once(worker, "message")).toEqual([1]);
    await worker.terminate();
    expect(
      (await generatePuzzleBatch([{ id: "b", options: { words: ANIMALS } }])).stats.succeeded,
    ).toBe(1);
  });

  test("a worker that is too busy to renew its task still gets the answer", async () => {
    const source = `
      const { generatePuzzle } = require(${JSON.stringify(join(ROOT, "dist/node/index.cjs"))});
      generatePuzzle(${JSON.stringify({ ...ENDLESS, timeBudgetMs: 700 })}).catch(({ code }) => require("node:worker_threads").parentPort.postMessage(code));
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900);`;
    expect(await once(new Worker(source, { eval: true }), "message")).toEqual([
      "TIME_BUDGET_EXCEEDED",
    ]);
  });

  test.runIf(WASM)(
    "without a binary, WebAssembly takes over with one warning that keeps the cause",
    () => {
      const folder = scratchFolder();
      for (const name of ["dist", "package.json"])
        cpSync(join(ROOT, name), join(folder, name), { recursive: true });
      symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
      const { stdout, stderr } = script(
        `import { backend, generatePuzzleSync, generateSudoku } from "@mots/engine";
      import { renderSvg } from "@mots/engine/print";
      await renderSvg(await generateSudoku());
      console.log(backend(), generatePuzzleSync({ words: ["chat"] }).size);`,
        { cwd: folder },
      );
      expect(stdout).toBe("wasm 8\n");
      expect(stderr.match(/MOTS_WASM_FALLBACK.*ENOENT.*mots\.node/g)).toHaveLength(1);
    },
  );
});
