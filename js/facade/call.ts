import { binding } from "#backend";
import { ALONE, type BackendName } from "./binding.js";
import { openReply, type Reply } from "./reply.js";
import { encodeRequest } from "./request.js";

/** Which build of the engine is running: `"native"`, or `"wasm"` in browsers and as a fallback. */
export function backend(): BackendName {
  return binding().name;
}

/** Runs one operation on the calling thread. */
export function callSync(operation: string, body: unknown): Reply {
  return openReply(binding().call(encodeRequest(operation, body)));
}

/** Runs one operation on a libuv thread. */
export async function callAsync(
  operation: string,
  body: unknown,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  signal?.throwIfAborted();
  return openReply(await binding().start(encodeRequest(operation, body), ALONE, signal));
}
