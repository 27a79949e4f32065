// A libuv task costs more than a word search. So calls made in one turn of the event loop cross
// together, as a batch does. One that proves slow is sent again alone, and holds up no other.
import { untilAborted } from "./abort.js";
import type { Binding, Engine, Packed } from "./binding.js";
import { isStopped, openReply, Reply } from "./reply.js";
import { encodeRequest } from "./request.js";

const MAX_GROUP_CALLS = 64;
const MAX_GROUPED_UNITS = 4096;
const MS_EACH = 1;

type Waiting = {
  request: string;
  signal: AbortSignal | undefined;
  /** Reads a successful reply to its end. */
  unpack(reply: Reply): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
};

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
    const call: Waiting = {
      request: encodeRequest(operation, body),
      signal,
      unpack,
      resolve,
      reject,
    };
    const binding = engine();
    if (!("name" in binding)) binding.then((loaded) => sendAlone(loaded, call), reject);
    else if (binding.name !== "native" || call.request.length > MAX_GROUPED_UNITS)
      sendAlone(binding, call);
    else if (group.push(call) === 1) void Promise.resolve(binding).then(sendGroup);
    else if (group.length === MAX_GROUP_CALLS) sendGroup(binding);
  });
  return signal ? untilAborted(result, signal) : result;
}

function sendAlone(binding: Binding, { request, signal, unpack, resolve, reject }: Waiting): void {
  const read = (packed: Packed): void => resolve(unpack(openReply(packed)));
  binding.call(request, signal).then(read).catch(reject);
}

function sendGroup(binding: Binding): void {
  const calls = group;
  group = [];
  if (calls.length <= 1) return calls.forEach((call) => sendAlone(binding, call));
  const lines = calls.map(({ request }) => request).join("\n");
  const limits = { threads: binding.threadCount(), stopAt: Infinity, msEach: MS_EACH };
  binding
    .batch(lines, limits, undefined)
    .then((packed) => settle(binding, calls, new Reply(packed)))
    .catch((error) => calls.forEach(({ reject }) => reject(error)));
}

function settle(binding: Binding, calls: Waiting[], reply: Reply): void {
  for (const call of calls) {
    const error = reply.open();
    if (!error) call.resolve(call.unpack(reply));
    else if (isStopped(error)) sendAlone(binding, call);
    else call.reject(error);
  }
}
