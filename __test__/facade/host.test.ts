// The engine as a guest: it must never crash, hang or starve the process that loads it.
import { getEventListeners } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { join } from "node:path";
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

test("calls made together each get their own result or error", async () => {
  const options = range(200).map((seed) => ({ words: seed % 7 ? ANIMALS : ["x"], seed }));
  options[3] = { ...ENDLESS, timeBudgetMs: 20 };
  const outcomes = await Promise.all(
    options.map((one) => generatePuzzle(one).catch(({ code }) => code)),
  );
  const expected = (one, index) =>
    index === 3 ? "TIME_BUDGET_EXCEEDED" : index % 7 ? generatePuzzleSync(one) : "INVALID_WORD";
  expect(outcomes).toEqual(options.map(expected));
});

test.runIf(backend() === "native")("calls made together need no thread of the pool", async () => {
  const stop = new AbortController();
  const endless = { ...ENDLESS, timeBudgetMs: Infinity };
  const start = () => generatePuzzleBatch([{ id: "", options: endless }], { signal: stop.signal });
  const long = Promise.allSettled(range(availableParallelism() + 30).map(start));
  const options = range(2).map((seed) => ({ words: ["chat"], seed }));
  const puzzles = await Promise.all(options.map((one) => generatePuzzle(one)));
  stop.abort();
  expect(puzzles).toEqual(options.map((one) => generatePuzzleSync(one)));
  expect(new Set((await long).map(({ reason }) => reason))).toEqual(new Set([stop.signal.reason]));
});

test("aborted calls leave no memory behind", () => {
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

test("a request too long to encode at once gives the same puzzle, whatever the caller does next", async () => {
  const forbiddenWords = range(9000).map((index) =>
    `œ"${"kw".repeat(2 + (index % 9))}`.padEnd(200, "-"),
  );
  const options = { words: ANIMALS, forbiddenWords: [...forbiddenWords, "ee"], size: 20, seed: 1 };
  const expected = generatePuzzleSync(options);
  const small = { id: "small", options: { words: ANIMALS } };
  const { successes } = await generatePuzzleBatch([small, { id: "long", options }, small]);
  const alone = generatePuzzle(options);
  options.forbiddenWords.length = 0;
  expect([await alone, successes[1].result]).toEqual([expected, expected]);
  expect(generatePuzzleSync(options)).not.toEqual(expected);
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

  test("files can be read while long work holds every core", async () => {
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

  test("endless calls and batches hold up neither a small call, a small batch nor a file", () => {
    const { stdout } = script(
      `import { stat } from "node:fs/promises";
      import { generatePuzzle, generatePuzzleBatch, generateSudoku } from "@mots/engine";
      for (let call = 0; call < 6; call++) generatePuzzle(${JSON.stringify(FOREVER)});
      for (let batch = 0; batch < 3; batch++) ${ENDLESS_BATCH};
      const small = { words: ["chat"] };
      const done = await Promise.all([
        generatePuzzle(small).then(({ size }) => size),
        generateSudoku({ size: 16 }).then(({ size }) => size),
        generatePuzzleBatch([{ id: "a", options: small }]).then(({ stats }) => stats.succeeded),
        stat(".").then((folder) => folder.isDirectory()),
      ]);
      console.log(done.join());
      process.exit();`,
      { timeout: 60_000, env: { ...process.env, UV_THREADPOOL_SIZE: "1" } },
    );
    expect(stdout).toBe("8,16,1,true\n");
  });

  test("the package's functions call the addon's exports of the same names", () => {
    const { stdout } = script(`
      const called = [];
      const { dlopen } = process;
      process.dlopen = (module, file) => {
        dlopen(module, file);
        for (const [name, run] of Object.entries(module.exports))
          if (/^(generate|validate)/.test(name))
            module.exports[name] = (...given) => (called.push(name), run(...given));
      };
      const engine = await import("@mots/engine");
      await engine.validatePuzzle(await engine.generatePuzzle({ words: ["chat"] }));
      await engine.generatePuzzleBatch([{ id: "a", options: { words: ["chat"] } }]);
      await engine.generateSudoku();
      console.log(called.join());`);
    expect(stdout).toBe("generatePuzzle,validatePuzzle,generatePuzzleBatch,generateSudoku\n");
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
