// Turns whatever went wrong into one message and an exit code.
import { PuzzleGenerationError } from "@mots/engine";
import { printable } from "./text/printable.js";

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** A failure whose message is ready to show. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT.usage) {
    super(message);
    this.exitCode = exitCode;
  }
}

const SYSTEM_CAUSES: Record<string, [cause: string, exitCode: number]> = {
  ENOENT: ["no such file or folder", EXIT.usage],
  EISDIR: ["this is a folder, not a file", EXIT.usage],
  ENOTDIR: ["part of this path is a file, not a folder", EXIT.usage],
  EEXIST: ["part of this path is a file, not a folder", EXIT.usage],
  EACCES: ["permission denied", EXIT.failed],
  ENOSPC: ["the disk is full", EXIT.failed],
  EDQUOT: ["the disk quota is used up", EXIT.failed],
  EFBIG: ["the file has reached the largest size allowed", EXIT.failed],
};

/** Quoted text, which is the user's own, or the name of an option. */
const OPTION_NAME =
  /"[^"]*"|(?<=Set (?:the )?)(?:column|alphabet|font)\b|^(?:size|rows|cols|seed|shape|count|alphabet|directions|language|paper)\b(?! \d)|\b(?:max(?:Size|Retries|AttemptsPerWord)|timeBudgetMs|(?:extra|forbidden)Words|mysteryWord|directionWeights|seedStart|sudokuPerPage|insideMarginMm|boldFont)\b/g;

/** The library's message, with flags in place of option names. */
export function withFlags(message: string): string {
  return message.replace(OPTION_NAME, (name) =>
    name.startsWith('"')
      ? name
      : `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`,
  );
}

function systemCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Any error as a `Failure`. `file` is what was being read or written. */
export function toFailure(error: unknown, file?: string): Failure {
  if (error instanceof Failure) return error;
  if (systemCode(error) === "EPIPE") return new Failure("", EXIT.done);
  const place = file === undefined ? "" : `${file}: `;
  if (error instanceof PuzzleGenerationError) {
    return new Failure(
      place + withFlags(error.message),
      error.code === "INVALID_OPTIONS" ? EXIT.usage : EXIT.failed,
    );
  }
  const known = SYSTEM_CAUSES[systemCode(error)];
  if (known) return new Failure(`${place}${known[0]}.`, known[1]);
  return new Failure(place + (error instanceof Error ? error.message : String(error)), EXIT.failed);
}

/** Runs `work`, and names `file` in any error. */
export async function about<T>(file: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw toFailure(error, file);
  }
}

/** Writes a message to standard error. */
export function say(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Shows an error, and gives the exit code. */
export function reportFailure(error: unknown): number {
  const { message, exitCode } = toFailure(error);
  if (message) say(`mots: ${message}`);
  return exitCode;
}
