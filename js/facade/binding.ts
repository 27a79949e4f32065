/** Which build of the engine is running. */
export type BackendName = "native" | "wasm";

/** How to run a group of requests. */
export type RunLimits = {
  threads: number;
  /** The `performance.now()` at which unfinished requests are stopped. May be `Infinity`. */
  stopAt: number;
};

/** The limits of a single call. */
export const ALONE: RunLimits = { threads: 1, stopAt: Infinity };

/** The engine, native or WebAssembly. Requests go in as lines; packed replies come out. */
export type Binding = {
  readonly name: BackendName;
  /** How many threads a batch can use. */
  threadCount(): number;
  /** Answers one request on the calling thread. */
  call(request: string): string;
  /** Answers one request a line, and blocks until all are done. */
  callMany(lines: string, limits: RunLimits): string;
  /** The same without blocking. Rejects with `signal.reason` as soon as the signal fires. */
  start(lines: string, limits: RunLimits, signal: AbortSignal | undefined): Promise<string>;
};
