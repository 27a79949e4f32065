// A libuv task costs more than a word search. So calls made in one turn of the event loop cross
// together, as a batch does. One that proves slow is sent again alone, and holds up no other.
import { untilAborted } from "./abort.js";
import type { Binding, Engine, Lines, Packed } from "./binding.js";
import { linesOf } from "./long-request.js";
import { isStopped, openReply, Reply } from "./reply.js";
import { prepareRequest } from "./request.js";

const MAX_GROUP_CALLS = 64;
const MAX_GROUPED_UNITS = 4096;
const MS_EACH = 1;

type Caller = {
  signal: AbortSignal | undefined;
  /** Reads a successful reply to its end. */
  unpack(reply: Reply): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
};

type Waiting = { request: string; caller: Caller };

let group: Waiting[] = [];

/** Like `callAsync`, for an operation that usually takes microseconds. */
export function callGrouped<T>(
  engine: Engine,
  operation: string,
  body: unknown,
  signal: AbortSignal | undefined,
  unpack: (reply: Reply) => T,
): Promise<T> {
  const result = new Promise<T>((resolve, reject) => {
    signal?.throwIfAborted();
    const request = prepareRequest(operation, body);
    const binding = engine();
    const isShort = typeof request === "string" && request.length <= MAX_GROUPED_UNITS;
    const caller: Caller = { signal, unpack, resolve, reject };
    if (!isShort || !("name" in binding) || binding.name !== "native")
      Promise.all([binding, linesOf(request)]).then(
        ([loaded, lines]) => sendAlone(loaded, lines, caller),
        reject,
      );
    else if (group.push({ request, caller }) === 1) void Promise.resolve(binding).then(sendGroup);
    else if (group.length === MAX_GROUP_CALLS) sendGroup(binding);
  });
  return signal ? untilAborted(result, signal) : result;
}

function sendAlone(
  binding: Binding,
  request: Lines,
  { signal, unpack, resolve, reject }: Caller,
): void {
  const read = (packed: Packed): void => resolve(unpack(openReply(packed)));
  binding.call(request, signal).then(read).catch(reject);
}

function sendGroup(binding: Binding): void {
  const calls = group;
  group = [];
  if (calls.length <= 1)
    return calls.forEach(({ request, caller }) => sendAlone(binding, request, caller));
  const lines = calls.map(({ request }) => request).join("\n");
  const limits = { threads: binding.threadCount(), stopAt: Infinity, msEach: MS_EACH };
  binding
    .batch(lines, limits, undefined)
    .then((packed) => settle(binding, calls, new Reply(packed)))
    .catch((error) => calls.forEach(({ caller }) => caller.reject(error)));
}

function settle(binding: Binding, calls: Waiting[], reply: Reply): void {
  for (const { request, caller } of calls) {
    const error = reply.open();
    if (!error) caller.resolve(caller.unpack(reply));
    else if (isStopped(error)) sendAlone(binding, request, caller);
    else caller.reject(error);
  }
}
