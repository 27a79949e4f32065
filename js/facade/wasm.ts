import { PuzzleGenerationError } from "../errors.js";
import type { Binding, RunLimits } from "./binding.js";
import { breathe } from "./breathe.js";

/** What `crates/wasm` exports. */
type Engine = {
  memory: WebAssembly.Memory;
  reserve_request(capacity: number): number;
  answer(length: number, stopAtMs: number): number;
  reply_address(): number;
};

const MAX_UTF8_BYTES_PER_UNIT = 3;
/** Memory never shrinks, so an instance that served a huge request is dropped. */
const MAX_KEPT_BYTES = 64 * 2 ** 20;
/** How many arguments `String.fromCharCode` safely takes. */
const UNITS_PER_CALL = 8192;

/** The facade's view of a WebAssembly build, given in base 64. It runs on the calling thread. */
export function wasmBinding(base64: string): Binding {
  const module = compile(base64);
  const encoder = new TextEncoder();
  let engine: Engine | undefined;

  function call(request: string, stopAt = Infinity): string {
    try {
      const { memory, reserve_request, answer, reply_address } = (engine ??= instantiate(module));
      const capacity = request.length * MAX_UTF8_BYTES_PER_UNIT;
      const address = reserve_request(capacity);
      const room = new Uint8Array(memory.buffer, address, capacity);
      const length = answer(encoder.encodeInto(request, room).written, stopAt);
      const { buffer } = memory;
      const reply = decode(new Uint16Array(buffer, reply_address(), length));
      if (buffer.byteLength > MAX_KEPT_BYTES) engine = undefined;
      return reply;
    } catch (trap) {
      engine = undefined;
      const message = `The engine hit a fault of its own, please report it: ${String(trap)}`;
      throw new PuzzleGenerationError("INTERNAL", message);
    }
  }

  function callMany(lines: string, { stopAt }: RunLimits): string {
    return lines === ""
      ? ""
      : lines
          .split("\n")
          .map((line) => call(line, stopAt))
          .join("");
  }

  return {
    name: "wasm",
    threadCount: () => 1,
    call,
    callMany,
    async start(lines, limits, signal) {
      await breathe();
      signal?.throwIfAborted();
      return callMany(lines, limits);
    },
  };
}

function compile(base64: string): WebAssembly.Module {
  if (base64 === "") {
    const fix = "Run `rustup target add wasm32-unknown-unknown`, then build again.";
    throw new PuzzleGenerationError("INTERNAL", `This build has no WebAssembly engine. ${fix}`);
  }
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return new WebAssembly.Module(bytes);
}

function instantiate(module: WebAssembly.Module): Engine {
  const clock = performance;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const encoder = new TextEncoder();
  const bytes = (address: number, length: number) =>
    new Uint8Array(engine.memory.buffer, address, length);
  const host = {
    now_ms: () => clock.now(),
    normalize(text: number, length: number, composes: number, out: number, room: number): number {
      const normal = decoder.decode(bytes(text, length)).normalize(composes ? "NFC" : "NFD");
      return encoder.encodeInto(normal, bytes(out, room)).written;
    },
  };
  const engine = new WebAssembly.Instance(module, { host }).exports as Engine;
  return engine;
}

function decode(units: Uint16Array): string {
  let text = "";
  for (let at = 0; at < units.length; at += UNITS_PER_CALL) {
    const part = units.length > UNITS_PER_CALL ? units.subarray(at, at + UNITS_PER_CALL) : units;
    text += Reflect.apply(String.fromCharCode, undefined, part);
  }
  return text;
}
