import { checkOptions, mustBe } from "../options.js";

/** The last argument of an async call. */
export type CallOptions = {
  /** Stops the work. The call then rejects with `signal.reason`. */
  signal?: AbortSignal | undefined;
};

type Watchers = { callbacks: Set<() => void>; listener: () => void };

// One listener a signal, however many calls share it: Node warns about an eleventh.
const watched = /* @__PURE__ */ new WeakMap<AbortSignal, Watchers>();

/** A callback for when there is nothing to do. */
function doNothing(): void {}

/** Calls `callback` if `signal` fires, until the returned function is called. */
export function onAbort(signal: AbortSignal | undefined, callback: () => void): () => void {
  if (!signal) return doNothing;
  const { callbacks, listener } = watched.get(signal) ?? watch(signal);
  callbacks.add(callback);
  return () => {
    if (!callbacks.delete(callback) || callbacks.size > 0) return;
    signal.removeEventListener("abort", listener);
    watched.delete(signal);
  };
}

/** Follows `work`, unless `signal` fires first: then it calls `stop` and rejects with the reason. */
export function untilAborted<T>(
  work: Promise<T>,
  signal: AbortSignal,
  stop = doNothing,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const stopListening = onAbort(signal, () => {
      stop();
      reject(signal.reason);
    });
    work.finally(stopListening).then(resolve, reject);
  });
}

function watch(signal: AbortSignal): Watchers {
  const callbacks = new Set<() => void>();
  const watchers = { callbacks, listener: () => callbacks.forEach((callback) => callback()) };
  signal.addEventListener("abort", watchers.listener, { once: true });
  watched.set(signal, watchers);
  return watchers;
}

/** An `AbortSignal` from any realm, or `undefined` if absent. */
export function optionalSignal(signal: AbortSignal | null | undefined): AbortSignal | undefined {
  if (signal == null) return undefined;
  if (typeof signal.throwIfAborted === "function") return signal;
  throw mustBe("signal", "an AbortSignal", signal);
}

/** The signal in the last argument of an async call. */
export function signalOf(options: CallOptions | null | undefined): AbortSignal | undefined {
  return options == null ? undefined : optionalSignal(checkOptions(options, ["signal"]).signal);
}
