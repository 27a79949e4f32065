// Batches and streams of either puzzle. While one chunk is unpacked here, the next is generated.
import { binding } from "#backend";
import type { PuzzleGenerationError } from "../errors.js";
import { onAbort } from "./abort.js";
import type { RunLimits } from "./binding.js";
import { Chunker, keepEngineFault, type BatchPlan, type Chunk } from "./chunk.js";
import type { Intake } from "./intake.js";

/** How a batch or stream runs. */
export type PipelineOptions = {
  /** The most puzzles generated at once. Every core by default. */
  concurrency?: number | undefined;
  /** The `performance.now()` after which jobs go to the plan's `expire`. */
  stopAt?: number | undefined;
  signal?: AbortSignal | undefined;
};

type Trip<Job> = { chunk: Chunk<Job>; packed: Promise<string | PuzzleGenerationError> };

function prepare<Job, Outcome>(plan: BatchPlan<Job, Outcome>, options: PipelineOptions) {
  const engine = binding();
  const available = engine.threadCount();
  const threads = Math.min(options.concurrency ?? available, available);
  const limits: RunLimits = { threads, stopAt: options.stopAt ?? Infinity };
  // WebAssembly blocks its thread, so it must come up for air after each puzzle.
  const chunker = new Chunker(plan, threads, engine.name === "wasm");
  // A second trip keeps the pool busy while the first ends, but would break a lower cap.
  const maxTrips = threads > 1 && threads === available ? 2 : 1;
  return { engine, limits, chunker, maxTrips };
}

/** Yields the outcomes in order, a chunk at a time. Leaving the loop stops the work. */
export async function* runChunks<Job, Outcome>(
  intake: Intake<Job>,
  plan: BatchPlan<Job, Outcome>,
  options: PipelineOptions,
): AsyncGenerator<Outcome[], void, undefined> {
  const { signal } = options;
  const { engine, limits, chunker, maxTrips } = prepare(plan, options);
  const trips: Trip<Job>[] = [];
  const work = new AbortController();
  let wake: (() => void) | undefined;
  const stopListening = onAbort(signal, () => {
    work.abort(signal?.reason);
    wake?.();
  });

  function depart(): void {
    while (trips.length < maxTrips) {
      const chunk = chunker.pack(intake);
      if (!chunk) return;
      const packed = engine.start(chunk.lines, limits, work.signal).catch(keepEngineFault);
      // A trip is never awaited if the loop is left first.
      packed.catch(() => {});
      trips.push({ chunk, packed });
    }
  }

  function waitForSource(): Promise<boolean> {
    return new Promise((resolve, reject) => {
      wake = () => resolve(true);
      Promise.resolve(intake.more()).then(resolve, reject);
    });
  }

  try {
    for (;;) {
      signal?.throwIfAborted();
      depart();
      const trip = trips.shift();
      if (trip) {
        const packed = await trip.packed;
        if (engine.name === "native") depart();
        yield chunker.unpack(trip.chunk, packed);
      } else if (!(await waitForSource())) return;
    }
  } finally {
    stopListening();
    if (trips.length > 0) work.abort();
    intake.close();
  }
}

/** Like `runChunks`, blocking the calling thread. */
export function* runChunksSync<Job, Outcome>(
  intake: Intake<Job>,
  plan: BatchPlan<Job, Outcome>,
  options: PipelineOptions,
): Generator<Outcome[], void, undefined> {
  const { engine, limits, chunker } = prepare(plan, options);
  for (let chunk = chunker.pack(intake); chunk; chunk = chunker.pack(intake)) {
    options.signal?.throwIfAborted();
    let packed: string | PuzzleGenerationError;
    try {
      packed = engine.callMany(chunk.lines, limits);
    } catch (error) {
      packed = keepEngineFault(error);
    }
    yield chunker.unpack(chunk, packed);
  }
}
