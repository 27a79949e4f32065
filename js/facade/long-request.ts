import { isRecord } from "../options.js";
import { yieldToEventLoop } from "./event-loop.js";

const ITEMS_PER_PIECE = 256;

/** A checked request that would take too long to encode in one turn of the event loop. */
export class LongRequest {
  private readonly operation: string;
  private readonly body: unknown;

  constructor(operation: string, body: unknown) {
    this.operation = operation;
    this.body = copyOf(body);
  }

  /** The line, at once. */
  toString(): string {
    return `${this.operation} ${JSON.stringify(this.body)}`;
  }

  /** `before`, then the line, in UTF-8. A string would be converted in one go as it crossed. */
  async encode(before = ""): Promise<Uint8Array[]> {
    const encoder = new TextEncoder();
    const parts = [encoder.encode(`${before}${this.operation} `)];
    for (const piece of piecesOf(this.body)) {
      parts.push(encoder.encode(piece));
      await yieldToEventLoop();
    }
    return parts;
  }
}

/** A request as a binding takes it. */
export function linesOf(request: string | LongRequest): string | Promise<Uint8Array[]> {
  return typeof request === "string" ? request : request.encode();
}

/** The caller may go on to change their own lists while these are read. */
function copyOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.slice();
  if (!isRecord(value)) return value;
  const members = Object.entries(value).filter(([, member]) => member != null);
  return Object.fromEntries(members.map(([name, member]) => [name, copyOf(member)]));
}

function* piecesOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    yield "[";
    for (let at = 0; at < value.length; at += ITEMS_PER_PIECE)
      yield (at ? "," : "") + JSON.stringify(value.slice(at, at + ITEMS_PER_PIECE)).slice(1, -1);
    yield "]";
  } else if (isRecord(value)) {
    yield "{";
    for (const [index, [name, member]] of Object.entries(value).entries()) {
      yield `${index ? "," : ""}${JSON.stringify(name)}:`;
      yield* piecesOf(member);
    }
    yield "}";
  } else yield JSON.stringify(value);
}
