import { loadAddon } from "../../js/facade/addon.js";

/** A libuv task that does nothing: the least that an awaited call can cost. */
export function emptyRoundTrip(): Promise<unknown> {
  return loadAddon().callAsync("");
}
