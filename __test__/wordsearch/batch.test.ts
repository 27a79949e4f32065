import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import {
  generatePuzzleBatch,
  generatePuzzleBatchSync,
  generatePuzzleStream,
  generatePuzzleSync,
  summarizeBatch,
} from "@mots/engine";
import { rejectionOf } from "../support/errors.js";
import { ANIMALS, collect, ENDLESS, range } from "../support/samples.js";

const requestsOf = (count) =>
  range(count).map((index) => ({
    id: `p${index}`,
    options: { words: ANIMALS, difficulty: index % 2 ? "moyen" : "facile" },
  }));

describe.each([
  ["awaited", generatePuzzleBatch],
  ["sync", async (...given) => generatePuzzleBatchSync(...given)],
])("a batch, %s", (_, batch) => {
  test.each([1, 2, undefined])(
    "gives each seed's own puzzle, in order, on %s threads",
    async (concurrency) => {
      const requests = requestsOf(1000);
      requests[5].options.seed = "77";
      const { successes, stats } = await batch(requests, { seedBase: 1000, concurrency });
      expect(stats).toEqual({ requested: 1000, succeeded: 1000, failed: 0, aborted: false });
      expect(successes.map(({ id, result }) => [id, result])).toEqual(
        requests.map(({ id, options }, index) => [
          id,
          generatePuzzleSync({ seed: 1000 + index, ...options }),
        ]),
      );
      expect(successes.every(({ elapsedMs }) => elapsedMs > 0)).toBe(true);
    },
  );

  test("makes one failure of each bad request, with the seed for a retry", async () => {
    const bad = [
      { id: "empty", options: { words: [] } },
      null,
      { id: 4, options: {} },
      { id: "nan", options: { words: ANIMALS, size: NaN } },
      { id: "none" },
    ];
    const result = await batch([...bad, ...requestsOf(2)], { seedBase: 10 });
    expect(result.failures.map(({ id }) => id)).toEqual(["empty", "1", "2", "nan", "none"]);
    expect(result.failures[0]).toMatchObject({
      code: "EMPTY_WORD_LIST",
      options: { words: [], seed: 10 },
    });
    expect(result.successes.map(({ result: { seed } }) => seed)).toEqual([15, 16]);
    expect(summarizeBatch(result)).toMatchObject({
      stats: { requested: 7, succeeded: 2, failed: 5, aborted: false },
      failureCodes: ["EMPTY_WORD_LIST", ...range(4).fill("INVALID_OPTIONS")],
    });
  });

  test("lists every request that a time-out cut short or never started", async () => {
    const slow = range(30).map((index) => ({ id: String(index), options: ENDLESS }));
    const { stats, failures } = await batch(slow, { globalTimeBudgetMs: 30 });
    expect(stats).toEqual({ requested: 30, succeeded: 0, failed: 30, aborted: true });
    expect(new Set(failures.map(({ code }) => code))).toEqual(new Set(["TIME_BUDGET_EXCEEDED"]));
  });

  test("caps each puzzle's time", async () => {
    const { stats, failures } = await batch([{ id: "slow", options: ENDLESS }, ...requestsOf(1)], {
      perPuzzleTimeBudgetMs: 200,
    });
    expect(stats).toMatchObject({ succeeded: 1, aborted: false });
    expect(failures).toMatchObject([
      { code: "TIME_BUDGET_EXCEEDED", options: { timeBudgetMs: 200 } },
    ]);
  });

  test("stops on the first failure, with what came before", async () => {
    const requests = requestsOf(300).with(200, { id: "bad", options: { words: ["a"] } });
    const { code, details } = await rejectionOf(batch(requests, { stopOnFirstFailure: true }));
    expect([code, details.id]).toEqual(["INVALID_WORD", "bad"]);
    expect(details.partial.stats).toEqual({
      requested: 300,
      succeeded: 200,
      failed: 1,
      aborted: true,
    });
  });

  test("reports progress, and fails as its callback does", async () => {
    const seen = [];
    await batch(requestsOf(50), { onProgress: (progress) => seen.push(progress) });
    expect(seen.map(({ current }) => current)).toEqual(range(50, 1));
    expect(seen[49]).toEqual({
      current: 50,
      total: 50,
      successful: 50,
      failed: 0,
      averageTimeMs: expect.any(Number),
    });
    const failure = new Error("the caller's own");
    await expect(
      batch(requestsOf(50), {
        onProgress() {
          throw failure;
        },
      }),
    ).rejects.toBe(failure);
  });

  test("stops when its signal fires", async () => {
    const stop = new AbortController();
    let last = 0;
    const onProgress = ({ current }) => (last = current) === 10 && stop.abort("enough");
    await expect(batch(requestsOf(2000), { signal: stop.signal, onProgress })).rejects.toBe(
      "enough",
    );
    expect(last).toBe(10);
  });

  test("checks its arguments", async () => {
    expect((await batch([])).stats.requested).toBe(0);
    expect((await rejectionOf(batch(requestsOf(2001)))).code).toBe("BATCH_SIZE_EXCEEDED");
    expect((await rejectionOf(batch(requestsOf(3), { maxBatchSize: 2 }))).details.limit).toBe(2);
    for (const options of [
      { concurrency: 0 },
      { seedbase: 1 },
      { onProgress: 1 },
      { signal: {} },
      { stopOnFirstFailure: "yes" },
    ]) {
      expect((await rejectionOf(batch([], options))).details.field).toBe(Object.keys(options)[0]);
    }
    expect((await rejectionOf(batch("requests"))).code).toBe("INVALID_OPTIONS");
  });
});

test("an async progress callback has finished before the batch settles", async () => {
  let finished = 0;
  await generatePuzzleBatch(requestsOf(3), { onProgress: () => sleep(5).then(() => finished++) });
  expect(finished).toBe(3);
});

describe("a stream", () => {
  test("yields what a batch would, from any iterable", async () => {
    const requests = requestsOf(400).with(3, { id: "bad", options: { words: [] } });
    const { successes } = await generatePuzzleBatch(requests, { seedBase: 5 });
    async function* slowly() {
      for (const [index, request] of requests.entries())
        yield index % 100 ? request : sleep(2, request);
    }
    for (const source of [requests, new Set(requests), slowly()]) {
      const items = await collect(generatePuzzleStream(source, { seedBase: 5 }));
      expect(items[3]).toMatchObject({ ok: false, id: "bad", code: "EMPTY_WORD_LIST" });
      expect(items.filter(({ ok }) => ok).map(({ result }) => result)).toEqual(
        successes.map(({ result }) => result),
      );
    }
  });

  test("reads little ahead, and closes its source when the loop is left", async () => {
    let [read, isClosed] = [0, false];
    function* endless() {
      try {
        for (;;) yield { id: String(read++), options: { words: ANIMALS } };
      } finally {
        isClosed = true;
      }
    }
    for await (const { id } of generatePuzzleStream(endless())) {
      if (id === "3000") break;
      if (id === "2999") await sleep(50);
    }
    expect(isClosed).toBe(true);
    expect(read).toBeLessThan(4000);
  });

  test("gives what is finished while its source waits, and can be aborted there", async () => {
    async function* stuck() {
      yield* requestsOf(1);
      await new Promise(() => {});
    }
    const stop = new AbortController();
    const stream = generatePuzzleStream(stuck(), { signal: stop.signal });
    expect((await stream.next()).value.id).toBe("p0");
    const waiting = stream.next();
    stop.abort("enough");
    await expect(waiting).rejects.toBe("enough");
  });

  test("passes on its source's error, after the items before it", async () => {
    function* failing() {
      yield* requestsOf(2);
      throw new Error("the database is gone");
    }
    for (const source of [
      failing(),
      (async function* () {
        yield* failing();
      })(),
    ]) {
      const stream = generatePuzzleStream(source);
      expect([(await stream.next()).value.id, (await stream.next()).value.id]).toEqual([
        "p0",
        "p1",
      ]);
      await expect(stream.next()).rejects.toThrow("the database is gone");
    }
    expect((await rejectionOf(generatePuzzleStream(7).next())).details.field).toBe("requests");
  });
});
