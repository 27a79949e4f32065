import { isMainThread } from "node:worker_threads";
import type { Addon, NativeLane } from "./addon.js";
import type { Binding, RunLimits } from "./binding.js";
import { runOnLane } from "./lanes.js";

const FIRST_LEASE_MS = 500;

/** The facade's view of the addon. */
export function nativeBinding(addon: Addon): Binding {
  return {
    name: "native",
    threadCount: addon.threadCount,
    call: addon.call,
    callMany: (lines, { threads, stopAt }) => addon.callMany(lines, threads, timeUntil(stopAt)),
    start(lines, limits, signal) {
      const task = (lane: NativeLane): Promise<string> =>
        isMainThread
          ? lane.start(lines, limits.threads, timeUntil(limits.stopAt))
          : startOnLease(lane, lines, limits, signal);
      return runOnLane(addon, task, signal);
    },
  };
}

function timeUntil(moment: number): number {
  return moment === Infinity ? Infinity : moment - performance.now();
}

/**
 * A terminated worker waits for its tasks, and runs no code that could stop them. So they stop by
 * themselves unless a timer keeps renewing them. One that lapsed because the worker was only busy
 * runs again, on a longer lease.
 */
async function startOnLease(
  lane: NativeLane,
  lines: string,
  { threads, stopAt }: RunLimits,
  signal: AbortSignal | undefined,
): Promise<string> {
  for (let lease = FIRST_LEASE_MS; ; lease *= 2) {
    const allowed = (): number => (signal?.aborted ? 0 : Math.min(lease, timeUntil(stopAt)));
    const timer = setInterval(() => lane.stopIn(allowed()), FIRST_LEASE_MS / 5);
    const packed = await lane.start(lines, threads, allowed());
    clearInterval(timer);
    // A millisecond's grace, since the two sides read different clocks.
    if (!lane.takeStopped() || allowed() < 1) return packed;
  }
}
