/** One thing to time. `run` is given a counter, to pick its input. */
export type Contender = (index: number) => unknown;

/** The value that a `share` (0 to 1) of the samples do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** How long `work` takes, in milliseconds. */
export async function timeMs(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The time of each of `count` synchronous calls, in milliseconds. */
export function timeEach(count: number, call: Contender): number[] {
  return Array.from({ length: count }, (_, index) => {
    const started = performance.now();
    call(index);
    return performance.now() - started;
  });
}

/**
 * The median time of each contender's round, in milliseconds. After a warm-up they take turns, so
 * that a noisy moment falls on them all.
 */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  rounds = 9,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => unknown>(contenders).map(([name, round]) => ({
    name,
    round,
    times: [] as number[],
  }));
  for (let turn = 0; turn <= rounds; turn++) {
    for (const { round, times } of entries) times.push(await timeMs(round));
  }
  const medians = entries.map(({ name, times }) => [name, percentile(times.slice(1), 0.5)]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** A round of `count` synchronous calls. */
export function repeat(count: number, call: Contender): () => void {
  return () => {
    for (let index = 0; index < count; index++) call(index);
  };
}

/** A round of `count` calls, each awaited. */
export function repeatAwaited(
  count: number,
  call: (index: number) => Promise<unknown>,
): () => Promise<void> {
  return async () => {
    for (let index = 0; index < count; index++) await call(index);
  };
}

/** The bytes of live JavaScript objects, after a full collection. */
export function liveHeap(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

/** The longest time that the event loop went without a turn while `work` ran, in milliseconds. */
export async function longestStallMs(work: () => Promise<unknown>): Promise<number> {
  let longest = 0;
  let lastTurn = performance.now();
  const turn = (): void => {
    longest = Math.max(longest, performance.now() - lastTurn);
    lastTurn = performance.now();
  };
  const timer = setInterval(turn, 1);
  await work().finally(() => clearInterval(timer));
  turn();
  return longest;
}
