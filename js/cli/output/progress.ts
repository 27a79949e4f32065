const REDRAW_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1B[K";

function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A bar and the time left, on standard error if that is a terminal that the data is not using. */
export class ProgressBar {
  private readonly total: number;
  private readonly first: number;
  private readonly isShown: boolean;
  private readonly startedAt = performance.now();
  private drawnAt = -Infinity;

  /** `first` puzzles of `total` were done before this run. */
  constructor(first: number, total: number, writesToStdout: boolean) {
    this.first = first;
    this.total = total;
    this.isShown =
      process.stderr.isTTY &&
      process.env.TERM !== "dumb" &&
      !(writesToStdout && process.stdout.isTTY);
  }

  update(done: number): void {
    if (!this.isShown) return;
    const now = performance.now();
    if (now - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = now;
    const share = done / this.total;
    const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const left = clock(((now - this.startedAt) * (this.total - done)) / (done - this.first));
    const line = `${bar} ${Math.floor(100 * share)}% ${done}/${this.total}, ${left} left`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  /** Rubs the bar out, before a message or at the end. */
  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
  }
}
