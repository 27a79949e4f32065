/** How far a batch has come. */
export type BatchProgress = {
  /** How many puzzles are done, failures included. */
  current: number;
  total: number;
  successful: number;
  failed: number;
  /** The mean time that the engine spent on each. */
  averageTimeMs: number;
};

/** Counts a batch's outcomes. */
export class Tally {
  private readonly total: number;
  private current = 0;
  private successful = 0;
  private workMs = 0;

  constructor(total: number) {
    this.total = total;
  }

  add(isSuccess: boolean, elapsedMs: number): void {
    this.current++;
    if (isSuccess) this.successful++;
    this.workMs += elapsedMs;
  }

  progress(): BatchProgress {
    const { current, total, successful, workMs } = this;
    const averageTimeMs = current === 0 ? 0 : workMs / current;
    return { current, total, successful, failed: current - successful, averageTimeMs };
  }
}
