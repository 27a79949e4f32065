// A libuv task costs more than a word search. So after the first call of a turn, which leaves at
// once, the others cross together. Those that a task has no time for are sent again.
import { untilAborted } from "./abort.js";
import type { Binding, Engine, Inputs, Lines, Packed } from "./binding.js";
import { linesOf } from "./long-request.js";
import { isStopped, openReply, Reply } from "./reply.js";
import { prepareRequest } from "./request.js";

const MAX_GROUP_CALLS = 64;
const MAX_GROUPED_UNITS = 4096;
const ON_LIBUV = { threads: 0, stopAt: Infinity };

/** An operation that usually takes microseconds. */
export type QuickOperation<Body, Result> = {
  name: string;
  /** The body as bytes, if it has such a form. */
  pack(body: Body): Uint8Array | undefined;
  /** Reads a successful reply to its end. */
  unpack(reply: Reply, body: Body): Result;
};

type Call = {
  operation: QuickOperation<unknown, unknown>;
  body: unknown;
  /** Its line, once it has joined a group. */
  line: string;
  signal: AbortSignal | undefined;
  resolve(result: unknown): void;
  reject(error: unknown): void;
};

/** Absent until the first call of a turn. */
let group: Call[] | undefined;

/** Like `callAsync`, for a quick operation. */
export function callGrouped<Body, Result>(
  engine: Engine,
  operation: QuickOperation<Body, Result>,
  body: Body,
  signal: AbortSignal | undefined,
): Promise<Result> {
  const result = new Promise<Result>((resolve, reject) => {
    signal?.throwIfAborted();
    start(engine(), { operation, body, line: "", signal, resolve, reject });
  });
  return signal ? untilAborted(result, signal) : result;
}

function start(binding: ReturnType<Engine>, call: Call): void {
  const { operation, body } = call;
  const isLoaded = "name" in binding;
  const joined = isLoaded && binding.name === "native" ? groupOfTurn(binding) : undefined;
  const data = isLoaded && !joined && operation.pack(body);
  if (data) return sendAlone(binding, `${operation.name} `, call, { data });
  const request = prepareRequest(operation.name, body);
  if (isLoaded && joined && typeof request === "string" && request.length <= MAX_GROUPED_UNITS) {
    call.line = request;
    if (joined.push(call) === MAX_GROUP_CALLS) sendTogether(binding, joined.splice(0));
  } else {
    const ready = Promise.all([binding, linesOf(request)]);
    ready.then(([loaded, lines]) => sendAlone(loaded, lines, call)).catch(call.reject);
  }
}

/** The group that a call may join. The first of a turn starts it, and gets none. */
function groupOfTurn(binding: Binding): Call[] | undefined {
  if (group) return group;
  const calls = (group = []);
  void Promise.resolve().then(() => {
    group = undefined;
    sendTogether(binding, calls);
  });
  return undefined;
}

function sendAlone(binding: Binding, request: Lines, call: Call, inputs?: Inputs): void {
  const read = (packed: Packed): void =>
    call.resolve(call.operation.unpack(openReply(packed), call.body));
  binding.call(request, call.signal, inputs).then(read).catch(call.reject);
}

function sendTogether(binding: Binding, calls: Call[]): void {
  if (calls.length <= 1) return sendApart(binding, calls);
  binding
    .batch(calls.map(({ line }) => line).join("\n"), ON_LIBUV, undefined)
    .then((packed) => settle(binding, calls, new Reply(packed)))
    .catch((error) => calls.forEach(({ reject }) => reject(error)));
}

function sendApart(binding: Binding, calls: Call[]): void {
  for (const call of calls) sendAlone(binding, call.line, call);
}

function settle(binding: Binding, calls: Call[], reply: Reply): void {
  const stopped: Call[] = [];
  for (const call of calls) {
    const error = reply.open();
    if (!error) call.resolve(call.operation.unpack(reply, call.body));
    else if (isStopped(error)) stopped.push(call);
    else call.reject(error);
  }
  // If none ended, the first is slow, and would hold up the others again.
  (stopped.length < calls.length ? sendTogether : sendApart)(binding, stopped);
}
