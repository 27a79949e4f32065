import type { Engine, Inputs, SyncEngine } from "./binding.js";
import { openReply, type Reply } from "./reply.js";
import { encodeRequest } from "./request.js";

/** Runs one operation on the calling thread. */
export function callSync(
  engine: SyncEngine,
  operation: string,
  body: unknown,
  inputs?: Inputs,
): Reply {
  return openReply(engine().callSync(encodeRequest(operation, body), inputs));
}

/** Runs one operation on a libuv thread. `body` and `inputs.data` are read before this returns. */
export async function callAsync(
  engine: Engine,
  operation: string,
  body: unknown,
  signal: AbortSignal | undefined,
  inputs?: Inputs,
): Promise<Reply> {
  signal?.throwIfAborted();
  const request = encodeRequest(operation, body);
  const binding = engine();
  if ("name" in binding) return openReply(await binding.call(request, signal, inputs));
  const kept = { ...inputs, data: inputs?.data?.slice() };
  return openReply(await (await binding).call(request, signal, kept));
}
