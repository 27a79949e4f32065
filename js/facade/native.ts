import type { Addon } from "./addon.js";
import type { Binding } from "./binding.js";
import { runOnLane } from "./lanes.js";

/** The facade's view of the addon. */
export function nativeBinding(addon: Addon): Binding {
  return {
    name: "native",
    threadCount: addon.threadCount,
    call: addon.call,
    callMany: (lines, { threads, stopAt }) => addon.callMany(lines, threads, timeUntil(stopAt)),
    start: (lines, { threads, stopAt }, signal) =>
      runOnLane(addon, (lane) => lane.start(lines, threads, timeUntil(stopAt)), signal),
  };
}

function timeUntil(moment: number): number {
  return moment === Infinity ? Infinity : moment - performance.now();
}
