import { loadAddon, type NativeLane } from "../../js/facade/addon.js";

let lane: NativeLane | undefined;

/** A libuv task that does nothing, with none of the facade around it. */
export function emptyRoundTrip(): Promise<string> {
  return (lane ??= new (loadAddon().Lane)()).start("", 1, Infinity);
}
