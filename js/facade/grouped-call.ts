// A libuv task costs more than a word search. So calls made in one turn of the event loop cross
// together. Those that one task has no time for are sent again, and alone if one proves slow.
import { untilAborted } from "./abort.js";
import type { Binding, Engine, Lines, Packed } from "./binding.js";
import { linesOf } from "./long-request.js";
import { isStopped, openReply, Reply } from "./reply.js";
import { prepareRequest } from "./request.js";

const MAX_GROUP_CALLS = 64;
const MAX_GROUPED_UNITS = 4096;
const ON_LIBUV = { threads: 0, stopAt: Infinity };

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
  send(binding, calls, calls.length > 1);
}

function send(binding: Binding, calls: Waiting[], isTogether: boolean): void {
  if (!isTogether)
    return calls.forEach(({ request, caller }) => sendAlone(binding, request, caller));
  const lines = calls.map(({ request }) => request).join("\n");
  binding
    .batch(lines, ON_LIBUV, undefined)
    .then((packed) => settle(binding, calls, new Reply(packed)))
    .catch((error) => calls.forEach(({ caller }) => caller.reject(error)));
}

function settle(binding: Binding, calls: Waiting[], reply: Reply): void {
  const stopped: Waiting[] = [];
  for (const call of calls) {
    const { caller } = call;
    const error = reply.open();
    if (!error) caller.resolve(caller.unpack(reply));
    else if (isStopped(error)) stopped.push(call);
    else caller.reject(error);
  }
  send(binding, stopped, stopped.length > 1 && stopped.length < calls.length);
}
