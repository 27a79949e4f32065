// This file must not load the addon before its worker does: the worker is then its only holder.
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { describe, expect, test } from "vitest";
import { ENDLESS } from "../support/samples.js";

const ENTRY = JSON.stringify(fileURLToPath(new URL("../../dist/node/index.cjs", import.meta.url)));
const FOREVER = JSON.stringify({ ...ENDLESS, timeBudgetMs: 1e9 });

function workerThat(code) {
  const source = `
    const { generatePuzzle, generatePuzzleBatch } = require(${ENTRY});
    const { parentPort } = require("node:worker_threads");
    const small = () => generatePuzzleBatch([{ id: "a", options: { words: ["chat"] } }]);
    const endless = () => generatePuzzleBatch(Array(50).fill({ id: "x", options: ${FOREVER} }), { globalTimeBudgetMs: 1e9 });
    ${code}`;
  return new Worker(source, { eval: true });
}

describe.runIf(process.env.MOTS_BACKEND !== "wasm")("a worker", () => {
  test("can exit in mid-batch", async () => {
    const worker = workerThat("endless(); setTimeout(() => process.exit(7), 100);");
    expect(await once(worker, "exit")).toEqual([7]);
  });

  // If a terminated worker's jobs went on, these would use up the pool and the last would not start.
  test("can be terminated in mid-batch, and its work ends with it", async () => {
    for (let round = 0; round < 10; round++) {
      const worker = workerThat(`small().then(({ stats }) => {
        endless();
        setTimeout(() => parentPort.postMessage(stats.succeeded), 50);
      });`);
      expect(await once(worker, "message")).toEqual([1]);
      await worker.terminate();
    }
  });

  test("that is blocked while its call runs still gets the answer", async () => {
    const worker = workerThat(`
      generatePuzzle({ ...${FOREVER}, timeBudgetMs: 200 }).catch(({ code }) => parentPort.postMessage(code));
      setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500));`);
    expect(await once(worker, "message")).toEqual(["TIME_BUDGET_EXCEEDED"]);
  });
});
