// Tasks wait here and not in libuv's queue. That leaves a libuv thread free for the host's files
// and DNS, and lets a call that is aborted while it waits cost nothing.
import { onAbort } from "./abort.js";
import type { Addon, NativeLane } from "./addon.js";

type Waiter = { begin: (lane: NativeLane) => void; next?: Waiter };

const DEFAULT_LIBUV_THREADS = 4;

let idle: NativeLane[] | undefined;
let first: Waiter | undefined;
let last: Waiter | undefined;

function openLanes(addon: Addon): NativeLane[] {
  const libuvThreads = Number(process.env.UV_THREADPOOL_SIZE) || DEFAULT_LIBUV_THREADS;
  const lanes = Array.from({ length: Math.max(1, libuvThreads - 1) }, () => new addon.Lane());
  // `process.exit()` waits for running tasks.
  process.once("exit", () => lanes.forEach((lane) => lane.stopIn(0)));
  return [...lanes];
}

function acquire(addon: Addon, begin: Waiter["begin"]): void {
  const lane = (idle ??= openLanes(addon)).pop();
  if (lane) return begin(lane);
  const waiter = { begin };
  if (last) last.next = waiter;
  else first = waiter;
  last = waiter;
}

function release(lane: NativeLane): void {
  const waiter = first;
  if (!waiter) return void idle?.push(lane);
  first = waiter.next;
  if (!first) last = undefined;
  waiter.begin(lane);
}

/** Runs `task` when a lane is free. An abort rejects at once, and stops the task if it began. */
export function runOnLane<T>(
  addon: Addon,
  task: (lane: NativeLane) => Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let running: NativeLane | undefined;
    const stopListening = onAbort(signal, () => {
      running?.stopIn(0);
      reject(signal?.reason);
    });
    acquire(addon, async (lane) => {
      try {
        running = lane;
        // A skipped task awaits too, so that a long run of them does not recurse.
        resolve(await (signal?.aborted ? Promise.reject(signal.reason) : task(lane)));
      } catch (error) {
        reject(error);
      } finally {
        stopListening();
        release(lane);
      }
    });
  });
}
