import { PuzzleGenerationError } from "../errors.js";
import type { Intake } from "./intake.js";
import type { LongRequest } from "./long-request.js";
import { isStopped, Reply } from "./reply.js";

/** How one kind of puzzle crosses the boundary in bulk. */
export type BatchPlan<Job, Outcome> = {
  /** The request line. A `PuzzleGenerationError` thrown here fails this job alone. */
  encode(job: Job): string | LongRequest;
  /** Reads a successful reply. */
  succeed(job: Job, reply: Reply): Outcome;
  /** Records a failure. */
  fail(job: Job, error: PuzzleGenerationError, elapsedMs: number): Outcome;
  /** Records a job that the batch's own deadline cut short or never started. */
  expire?(job: Job, elapsedMs: number): Outcome;
};

/** Jobs that cross the boundary together. */
export type Chunk<Job> = {
  jobs: Job[];
  lines: string;
  /** A last request, which follows `lines` once it is encoded. */
  long?: LongRequest;
  /** The jobs that never left JavaScript, by position. */
  refusals: Map<number, PuzzleGenerationError>;
};

/** The engine looks at the time before it looks at a request, so any line will do for a late one. */
const EXPIRED = "expired";
const TARGET_CHUNK_MS = 8;
const MAX_CHUNK_JOBS = 128;
const MAX_CHUNK_UNITS = 2 ** 20;

/** Cuts a source into chunks that are long enough to pay for crossing and short enough to stop. */
export class Chunker<Job, Outcome> {
  private readonly plan: BatchPlan<Job, Outcome>;
  private readonly minJobs: number;
  private readonly maxJobs: number;
  private size: number;

  /** With `oneByOne`, each chunk is a single job. */
  constructor(plan: BatchPlan<Job, Outcome>, threads: number, oneByOne: boolean) {
    this.plan = plan;
    this.minJobs = this.size = oneByOne ? 1 : 2 * threads;
    this.maxJobs = oneByOne ? 1 : Math.max(MAX_CHUNK_JOBS, this.minJobs);
  }

  /** The next chunk, if the source has a job ready. After `stopAt`, jobs are no longer encoded. */
  pack(intake: Intake<Job>, stopAt: number): Chunk<Job> | undefined {
    const chunk: Chunk<Job> = { jobs: [], lines: "", refusals: new Map() };
    const isLate = stopAt !== Infinity && performance.now() >= stopAt;
    const size = isLate ? MAX_CHUNK_JOBS : this.size;
    while (chunk.jobs.length < size && chunk.lines.length < MAX_CHUNK_UNITS && !chunk.long) {
      const next = intake.take();
      if (!next) break;
      try {
        const request = isLate ? EXPIRED : this.plan.encode(next.value);
        chunk.lines += chunk.lines && "\n";
        if (typeof request === "string") chunk.lines += request;
        else chunk.long = request;
      } catch (error) {
        if (!(error instanceof PuzzleGenerationError)) throw error;
        chunk.refusals.set(chunk.jobs.length, error);
      }
      chunk.jobs.push(next.value);
    }
    return chunk.jobs.length > 0 ? chunk : undefined;
  }

  /** The outcome of each job, in order. `packed` is an error where the whole chunk failed. */
  unpack({ jobs, refusals }: Chunk<Job>, packed: string | PuzzleGenerationError): Outcome[] {
    const { plan } = this;
    if (typeof packed !== "string") return jobs.map((job) => plan.fail(job, packed, 0));
    const reply = new Reply(packed);
    let workMs = 0;
    const outcomes = jobs.map((job, position) => {
      const refusal = refusals.size > 0 && refusals.get(position);
      if (refusal) return plan.fail(job, refusal, 0);
      const error = reply.open();
      const elapsedMs = reply.elapsedMs();
      workMs += elapsedMs;
      if (!error) return plan.succeed(job, reply);
      return isStopped(error) && plan.expire
        ? plan.expire(job, elapsedMs)
        : plan.fail(job, error, elapsedMs);
    });
    const fitting = Math.floor((TARGET_CHUNK_MS * this.minJobs * jobs.length) / (2 * workMs));
    this.size = Math.max(this.minJobs, Math.min(fitting, 4 * this.size, this.maxJobs));
    return outcomes;
  }
}

/** Keeps the error of a chunk that failed whole (a WebAssembly trap), and throws anything else. */
export function keepEngineFault(error: unknown): PuzzleGenerationError {
  if (error instanceof PuzzleGenerationError && error.code === "INTERNAL") return error;
  throw error;
}
